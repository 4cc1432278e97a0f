// The Grundy value of every position of a game, from its rules alone.
#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

struct GrundyPosition {
  /// The position as its mover sees it, or else the moves that lead to it.
  std::string name;
  int value = 0;
  std::string options{};  ///< The values that one move reaches, as "0–2, 5".
};

struct GrundyValues {
  /// Each name once, and the start first.
  std::vector<GrundyPosition> positions;
  /// The first moves, each with the value that it leaves.
  std::vector<std::pair<std::string, int>> first_moves;
};

/// Refuses, at little cost, most games that `grundy_values` would.
void try_as_impartial(const AnyGame& game);

/// Refuses a game that is too large, or not one in which two take turns and the last to move wins.
GrundyValues grundy_values(const AnyGame& game, const Lab& lab);

}  // namespace agon::textbook
