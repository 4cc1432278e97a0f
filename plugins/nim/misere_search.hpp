// Misère play with splitting and a `max_take`, where Grundy values do not tell who wins.
#pragma once

#include <agon/games/nim.hpp>
#include <unordered_set>

namespace agon::nim {

/// Finds every safe position up to a size, from the smallest up.
class MisereSearch {
 public:
  static constexpr int largest_board = 50;

  /// Throws Refusal if `crosses` is more than `largest_board`.
  MisereSearch(int max_take, int longest_row, int crosses);

  bool is_safe(std::span<const std::uint8_t> rows) const { return safe_.contains(key_of(rows)); }
  bool is_safe_after(const View& position, Move move) const;

 private:
  /// Equal for positions that differ only in the order of rows or by pairs of single crosses.
  using Key = std::uint64_t;

  static Key key_of(std::span<const std::uint8_t> rows, int without_row = -1);
  static Key with_row(Key key, int length);
  bool has_winning_move(std::span<const std::uint8_t> rows, int max_take) const;

  std::unordered_set<Key> safe_;
};

}  // namespace agon::nim
