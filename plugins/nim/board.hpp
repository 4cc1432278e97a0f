// Where the boards of `nim_paper` come from: the user's drawing, or chance.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/nim.hpp>

namespace agon::nim {

/// Reads `board`. The position is empty if none was given.
View read_board(Params& params);
/// "xxx|xx|xxxx"
std::string drawing_of(const std::vector<int>& corridors);

/// Chance adds corridors of 1 to `longest` crosses until there are `enough`.
struct RandomBoards {
  /// The largest `crosses` whose boards all fit `most_crosses`.
  static constexpr int largest_size = 75;

  int longest;
  int enough;

  /// The last corridor overshoots by a third of `longest` on average, so the mean is `crosses`.
  constexpr explicit RandomBoards(int crosses)
      : longest(crosses / 3 + 1), enough(crosses - (longest - 1) / 3) {}
  constexpr int fullest() const { return enough - 1 + longest; }
};
static_assert(RandomBoards(RandomBoards::largest_size).fullest() <= most_crosses);

}  // namespace agon::nim
