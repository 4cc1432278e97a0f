// The iterated elimination of dominated moves.
#pragma once

#include "forms/roles.hpp"

namespace agon::textbook {

enum class Domination { by_one_move, strict, weak };

struct Elimination {
  struct Step {
    int round = 0;
    std::size_t role = 0;
    std::size_t move = 0;
    Mixture better;
    bool is_strict = true;
  };

  std::vector<Step> steps;
  MoveSets survivors;  ///< By role.
};

/// Each round removes all that is dominated at its start, so that no order favours a seat or move.
Elimination eliminate(const Roles& roles, Domination kind, const Lab& lab);

}  // namespace agon::textbook
