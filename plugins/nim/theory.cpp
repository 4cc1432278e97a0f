#include "theory.hpp"

#include <algorithm>
#include <bitset>

namespace agon::nim {
namespace {

/// A row is worth the least number that none of its moves leads to.
std::vector<int> grundy_values(Variant variant, int longest_row) {
  std::vector<int> values;
  for (int coins = 0; coins <= longest_row; ++coins) {
    std::bitset<most_coins + 1> reached;
    for (int left = std::max(coins - variant.max_take, 0); left < coins; ++left) {
      for (int before = 0; before <= (variant.splits ? left / 2 : 0); ++before) {
        reached.set(values[before] ^ values[left - before]);
      }
    }
    int value = 0;
    while (reached.test(value)) ++value;
    values.push_back(value);
  }
  return values;
}

/// Bouton's misère rule holds without splitting, without a limit that binds, and when single
/// crosses are struck. It fails for the rest, of which Kayles is the simplest.
bool needs_search(Variant variant, int longest_row) {
  return variant.misere && variant.splits && variant.max_take > 1 && variant.max_take < longest_row;
}

}  // namespace

Theory::Extent Theory::Extent::of(const View& position) {
  return {*std::max_element(position.coins.begin(), position.coins.end()), position.coins_left};
}

Theory::Theory(Variant variant, Extent extent)
    : misere_(variant.misere), values_(grundy_values(variant, extent.longest_row)) {
  if (needs_search(variant, extent.longest_row)) {
    search_.emplace(variant.max_take, extent.longest_row, extent.coins);
  }
}

bool Theory::is_safe(std::span<const std::uint8_t> rows) const {
  return search_ ? search_->is_safe(rows) : is_safe(sum_of(rows));
}

Theory::Sum Theory::sum_of(std::span<const std::uint8_t> rows) const {
  Sum sum;
  for (const int coins : rows) sum.add(grundy_value(coins));
  return sum;
}

}  // namespace agon::nim
