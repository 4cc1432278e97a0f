// As many of a table's equilibria as can be had.
#pragma once

#include "forms/roles.hpp"

namespace agon::textbook {

struct Equilibria {
  std::vector<Profile> listed;  ///< Those with the fewest moves in play come first.
  Exact pure = 0;               ///< How many there are, listed or not.
  bool has_every_pure = true;
  bool is_complete = false;  ///< Whether any other is a blend of the listed ones.
};

/// Refuses in the rare case that it finds none.
Equilibria find_equilibria(const NormalForm& form, const Lab& lab);

/// Of a symmetric game, each with a mixture for every seat. A pure one is listed once for all the
/// orders of its moves, and in the mixed ones all seats mix alike.
Equilibria find_equilibria(const Role& role, const Lab& lab);

/// Pure ones of a game that is too large for either: where all make the same move, and where best
/// responses come to rest. Perhaps none.
Equilibria find_equilibria(OneShot& game, const Lab& lab);

}  // namespace agon::textbook
