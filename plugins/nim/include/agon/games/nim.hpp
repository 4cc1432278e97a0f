// What a strategy for Nim sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::nim {

inline constexpr int most_rows = 30;
inline constexpr int most_coins = 255;

/// Nothing is hidden, so the view is the whole position.
struct View {
  static constexpr auto name = "nim";
  static constexpr int revision = 1;

  std::uint8_t mover = 0;
  std::uint8_t row_count = 0;
  std::array<std::uint8_t, most_rows> coins{};

  std::span<const std::uint8_t> rows() const { return std::span(coins).first(row_count); }
  void describe(Fields& fields) const {
    fields.add("rows", rows(), "The coins in each row, from row 1; an emptied row stays as 0");
  }
};

/// Rows count from 0 here, and from 1 in a move's name.
constexpr Move take(int coins, int row) { return row << 8 | coins; }
constexpr int coins_of(Move move) { return move & 0xff; }
constexpr int row_of(Move move) { return move >> 8; }

}  // namespace agon::nim
