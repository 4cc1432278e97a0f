// Who wins a position of any variant, by the theory of Sprague and Grundy.
#pragma once

#include <agon/games/nim.hpp>
#include <optional>

#include "misere_search.hpp"

namespace agon::nim {

/// A position is safe if the player who leaves it wins: the mover loses.
class Theory {
 public:
  /// The positions that will be asked about.
  struct Extent {
    int longest_row = 0;
    int coins = 0;
    static Extent of(const View& position);
  };

  Theory() = default;
  /// Throws Refusal if the variant needs a search, and the positions are too large for it.
  Theory(Variant variant, Extent extent);

  /// The size of the row of plain Nim that this row is worth.
  int grundy_value(int coins) const { return values_[coins]; }
  int nim_sum(std::span<const std::uint8_t> rows) const { return sum_of(rows).nim_sum; }
  bool is_safe(std::span<const std::uint8_t> rows) const;

  /// Tells which moves of one position win, without adding up its rows for each.
  auto winning_test(const View& position) const {
    return [this, &position, all = sum_of(position.rows())](Move move) {
      if (search_) return search_->is_safe_after(position, move);
      Sum sum = all;
      sum.remove(grundy_value(position.coins[row_of(move)]));
      for (const int part : position.remains(move)) sum.add(grundy_value(part));
      return is_safe(sum);
    };
  }

 private:
  struct Sum {
    int nim_sum = 0;
    int large_rows = 0;  ///< Those worth more than 1.

    void add(int value) {
      nim_sum ^= value;
      large_rows += value > 1 ? 1 : 0;
    }
    void remove(int value) {
      nim_sum ^= value;
      large_rows -= value > 1 ? 1 : 0;
    }
  };

  Sum sum_of(std::span<const std::uint8_t> rows) const;
  /// Bouton's rule: misère play differs only once no row is worth more than 1.
  bool is_safe(Sum sum) const { return sum.nim_sum == (misere_ && sum.large_rows == 0 ? 1 : 0); }

  bool misere_ = false;
  std::vector<int> values_;
  std::optional<MisereSearch> search_;
};

}  // namespace agon::nim
