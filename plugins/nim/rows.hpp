// Quick ways with Nim's rows. Up to eight fit one word, which is read and written whole.
#pragma once

#include <agon/games/nim.hpp>
#include <bit>
#include <cstring>

namespace agon::nim {

inline bool rows_fit_a_word(const View& view) {
  return std::endian::native == std::endian::little && view.row_count <= sizeof(std::uint64_t);
}

inline std::uint64_t word_of_rows(const View& view) {
  std::uint64_t word = 0;
  std::memcpy(&word, view.coins.data(), sizeof word);
  return word;
}

inline void shorten_row(View& view, int row, int coins) {
  if (rows_fit_a_word(view)) {
    const std::uint64_t word = word_of_rows(view) - (static_cast<std::uint64_t>(coins) << 8 * row);
    std::memcpy(view.coins.data(), &word, sizeof word);
  } else {
    view.coins[row] -= coins;
  }
}

/// The move at `index`, from 0, when each row offers `moves_in(row)`.
Move nth_move(const View& view, unsigned index, auto moves_in) {
  int rows_before = 0;
  unsigned moves_before = 0;
  unsigned moves = 0;
  // Going on past the move's row is faster than a jump that the processor cannot foresee.
  for (int row = 0; row + 1 < view.row_count; ++row) {
    moves += moves_in(row);
    const bool is_before = moves <= index;
    rows_before += is_before;
    moves_before += is_before * moves_in(row);
  }
  return take(static_cast<int>(index - moves_before) + 1, rows_before);
}

/// The same when a move may take any number of coins.
inline Move nth_move(const View& view, unsigned index) {
  constexpr unsigned top_bit = 128;
  if (!rows_fit_a_word(view) || view.coins_left >= top_bit) {
    return nth_move(view, index, [&](int row) { return view.coins[row]; });
  }
  // The product holds a running sum in each byte, and the sums past `index` reach their top bit.
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const std::uint64_t rows = word_of_rows(view);
  const std::uint64_t sums = rows * each_byte;
  const std::uint64_t past = (sums + (top_bit - 1 - index) * each_byte) & top_bit * each_byte;
  const int row = std::countr_zero(past) / 8;
  const auto moves_before = static_cast<std::uint8_t>((sums - rows) >> 8 * row);
  return take(static_cast<int>(index - moves_before) + 1, row);
}

}  // namespace agon::nim
