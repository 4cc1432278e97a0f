// What a strategy for Connect Four sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::connect_four {

/// Columns count from 1.
constexpr Move drop(int column) { return column; }

/// Nothing is hidden, so the view is the whole position.
struct View {
  static constexpr auto name = "connect_four";
  static constexpr int revision = 1;

  std::uint8_t columns = 0;
  std::uint8_t rows = 0;
  std::uint8_t connect = 0;
  std::uint8_t mover = 0;
  std::int16_t winner = no_seat;
  std::int16_t free_cells = 0;
  /// Each seat's discs: the first 64 bits, and then the next. Bits run up each column in turn, and
  /// one more above it stays empty, so that no line runs on into the next column.
  std::array<std::array<std::uint64_t, 2>, 2> words{};

  /// Columns count from 1 at the left, and rows from 1 at the bottom.
  constexpr int bit_of(int column, int row) const { return (column - 1) * (rows + 1) + row - 1; }
  /// Whose disc lies there, or `no_seat`.
  constexpr Seat owner(int column, int row) const {
    const int bit = bit_of(column, row);
    for (const Seat seat : {0, 1}) {
      if ((words[bit / 64][seat] >> bit % 64 & 1) != 0) return seat;
    }
    return no_seat;
  }
};

}  // namespace agon::connect_four
