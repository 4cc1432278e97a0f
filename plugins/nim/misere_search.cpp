#include "misere_search.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <bit>

#include "partitions.hpp"

namespace agon::nim {

MisereSearch::MisereSearch(int max_take, int longest_row, int crosses) {
  if (crosses > largest_board) {
    throw Refusal(concat("misere with max_take on paper has to be searched, which takes boards of ",
                         "up to ", largest_board, " crosses, and this game's have up to ", crosses,
                         "; use a smaller board, or leave out misere or max_take"));
  }
  const Partition limits(crosses, static_cast<std::uint8_t>(longest_row));
  Partition scratch;
  for (int total = 1; total <= crosses; ++total) {
    visit_partitions(total, limits, scratch, [&](const Partition& rows) {
      const bool is_known = rows.size() > 1 && rows[rows.size() - 2] == 1;
      if (!is_known && !has_winning_move(rows, max_take)) safe_.insert(key_of(rows));
      return true;
    });
  }
}

bool MisereSearch::is_safe_after(const View& position, Move move) const {
  const auto [before, after] = position.remains(move);
  return safe_.contains(with_row(with_row(key_of(position.rows(), row_of(move)), before), after));
}

bool MisereSearch::has_winning_move(std::span<const std::uint8_t> rows, int max_take) const {
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (row > 0 && rows[row] == rows[row - 1]) continue;
    const Key others = key_of(rows, row);
    for (int left = std::max(rows[row] - max_take, 0); left < rows[row]; ++left) {
      for (int before = 0; before <= left / 2; ++before) {
        if (safe_.contains(with_row(with_row(others, before), left - before))) return true;
      }
    }
  }
  return false;
}

MisereSearch::Key MisereSearch::key_of(std::span<const std::uint8_t> rows, int without_row) {
  Key key = 0;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (row != without_row) key = with_row(key, rows[row]);
  }
  return key;
}

// A key has a bit for each cross, shortest row first, which is set for the last cross of a row.
MisereSearch::Key MisereSearch::with_row(Key key, int length) {
  if (length == 0) return key;
  // Two single crosses cancel even in misère play: one answers the other.
  if (length == 1 && (key & 1) != 0) return key >> 1;
  int shorter = 0;
  while (key >> shorter != 0 && std::countr_zero(key >> shorter) + 1 < length) {
    shorter += std::countr_zero(key >> shorter) + 1;
  }
  const Key shorter_rows = key & ((Key{1} << shorter) - 1);
  return (key ^ shorter_rows) << length | Key{1} << (shorter + length - 1) | shorter_rows;
}

}  // namespace agon::nim
