// What a strategy for `matrix` or `prisoners_dilemma` sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::matrix {

inline constexpr int most_players = 16;

/// A move is its place in the seat's list of moves, from 0. These are the dilemma's.
inline constexpr Move cooperate = 0;
inline constexpr Move defect = 1;
/// In place of a move from before the first round.
inline constexpr std::int16_t no_move = -1;

/// What everyone knows of one seat. Moves are as they came out, after any noise.
struct Record {
  std::int64_t score = 0;  ///< Its payoffs so far, times `View::score_scale`.
  std::int16_t last = no_move;
  std::int16_t before_last = no_move;
  /// The rounds in which it did not make its first move, which in the dilemma is to cooperate.
  std::int32_t defections = 0;
};

struct View {
  static constexpr auto name = "matrix";
  static constexpr int revision = 1;

  std::int32_t rounds_played = 0;
  std::int32_t players = 0;
  std::int64_t score_scale = 1;
  std::array<Record, most_players> records{};

  std::span<const Record> by_seat() const { return std::span(records).first(players); }
};

/// Told to all for each seat, at the end of each round.
struct Played {
  static constexpr auto name = "play";
  static constexpr auto says = "plays {move}";
  std::int16_t player = 0;
  std::int16_t move = 0;  ///< As it came out, after any noise.
};

}  // namespace agon::matrix
