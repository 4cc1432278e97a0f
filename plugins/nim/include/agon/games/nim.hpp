// What a strategy for `nim` or `nim_paper` sees and plays. On paper, the coins are crosses and the
// rows are corridors.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::nim {

inline constexpr int most_rows = 100;
inline constexpr int most_coins = 255;   ///< In one row.
inline constexpr int most_crosses = 96;  ///< On a whole board of `nim_paper`.

/// Takes `coins` from `row`, which counts from 0 here and from 1 in a move's name. On paper the
/// stroke may begin after `skipped` crosses, and so split the corridor.
constexpr Move take(int coins, int row, int skipped = 0) {
  return row << 16 | skipped << 8 | coins;
}
constexpr int coins_of(Move move) { return move & 0xff; }
constexpr int skipped_by(Move move) { return move >> 8 & 0xff; }
constexpr int row_of(Move move) { return move >> 16; }

/// Which Nim is being played. It never changes in a match.
struct Variant {
  std::int16_t max_take = most_coins;
  bool misere = false;
  bool splits = false;  ///< Whether a move may take from the middle of a row.
};

/// Nothing is hidden, so the view is the whole position.
struct View {
  static constexpr auto name = "nim";
  static constexpr int revision = 1;

  std::uint16_t coins_left = 0;
  std::int8_t mover = 0;
  std::uint8_t row_count = 0;
  std::array<std::uint8_t, most_rows> coins{};
  Variant variant{};

  std::span<const std::uint8_t> rows() const { return std::span(coins).first(row_count); }
  /// What `move` leaves of its row, before the coins taken and after them.
  std::array<int, 2> remains(Move move) const {
    return {skipped_by(move), coins[row_of(move)] - skipped_by(move) - coins_of(move)};
  }
};

/// `nim_paper` tells it when a board has been drawn, and after every stroke.
struct Board {
  static constexpr auto name = "board";

  /// A bit for each cross, which is set for the last one of a corridor.
  std::array<std::uint8_t, most_crosses / 8> ends{};

  std::vector<int> corridors() const {
    std::vector<int> lengths;
    for (int cross = 0, length = 1; cross < most_crosses; ++cross, ++length) {
      if ((ends[cross / 8] >> cross % 8 & 1) != 0) lengths.push_back(std::exchange(length, 0));
    }
    return lengths;
  }
};

}  // namespace agon::nim
