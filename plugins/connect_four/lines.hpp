// Lines of discs, found for a whole board at once.
#pragma once

#include <agon/games/connect_four.hpp>
#include <bit>

namespace agon::connect_four {

__extension__ using WideBits = unsigned __int128;

/// `Bits` has a bit for each cell, as `View::words` does.
template <class Bits>
class Lines {
 public:
  Lines() = default;
  explicit Lines(const View& empty)
      : connect_(empty.connect), steps_{1, empty.rows, empty.rows + 1, empty.rows + 2} {
    for (int column = 1; column <= empty.columns; ++column) {
      floor_ |= Bits{1} << empty.bit_of(column, 1);
      for (int row = 1; row <= empty.rows; ++row) {
        const Bits cell = Bits{1} << empty.bit_of(column, row);
        board_ |= cell;
        if (row % 2 == 1) odd_rows_ |= cell;
      }
    }
  }

  static Bits discs(const View& view, Seat seat) {
    return static_cast<Bits>(WideBits{view.words[1][seat]} << 64 | view.words[0][seat]);
  }
  static Bits taken(const View& view) { return discs(view, 0) | discs(view, 1); }
  static int count(Bits cells) {
    const WideBits wide = cells;
    return std::popcount(static_cast<std::uint64_t>(wide)) +
           (sizeof(Bits) > 8 ? std::popcount(static_cast<std::uint64_t>(wide >> 64)) : 0);
  }

  Bits board() const { return board_; }
  Bits odd_rows() const { return odd_rows_; }
  /// Where a disc would land in each column that has room.
  Bits landings(const View& view) const { return (taken(view) + floor_) & board_; }
  static Bits cells_of(const View& view, int column) {
    return ((Bits{1} << view.rows) - 1) << view.bit_of(column, 1);
  }

  bool has_line(Bits cells) const {
    Bits any = 0;
    for (const int step : steps_) any |= starts(cells, step);
    return any != 0;
  }
  int count_lines(Bits cells) const {
    int lines = 0;
    for (const int step : steps_) lines += count(starts(cells, step));
    return lines;
  }
  /// The cells, empty or not, that would complete a line.
  Bits gaps(Bits cells) const {
    Bits all = 0;
    for (const int step : steps_) {
      // Lines so far by their last cell: those that are whole, and those that lack at most one.
      Bits whole = cells;
      Bits nearly = board_;
      for (int i = 1; i < connect_; ++i) {
        nearly = ((nearly << step) & cells) | ((whole << step) & board_);
        whole = (whole << step) & cells;
      }
      for (int i = 0; i < connect_; ++i, nearly >>= step) all |= nearly;
    }
    return all & ~cells;
  }

 private:
  Bits starts(Bits cells, int step) const {
    for (int i = 1; i < connect_; ++i) cells &= cells >> step;
    return cells;
  }

  int connect_ = 0;
  std::array<int, 4> steps_{};  ///< From a cell to the next: up, falling, across and rising.
  Bits floor_ = 0;
  Bits board_ = 0;
  Bits odd_rows_ = 0;
};

}  // namespace agon::connect_four
