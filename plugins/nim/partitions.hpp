// Positions without regard to the order of their rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace agon::nim {

/// Rows that are not empty, longest first.
using Partition = std::vector<std::uint8_t>;

/// Calls `visit` with each way to extend `rows` by `coins` more, with no row longer than its entry
/// in `limits`, which must not rise. It stops, and returns false, once `visit` does.
template <class Visit>
bool visit_partitions(int coins, std::span<const std::uint8_t> limits, Partition& rows,
                      const Visit& visit) {
  if (coins == 0) return visit(rows);
  if (limits.empty()) return true;
  const int longest = std::min<int>({coins, limits.front(), rows.empty() ? coins : rows.back()});
  for (int length = longest; length * std::ssize(limits) >= coins; --length) {
    rows.push_back(static_cast<std::uint8_t>(length));
    const bool goes_on = visit_partitions(coins - length, limits.subspan(1), rows, visit);
    rows.pop_back();
    if (!goes_on) return false;
  }
  return true;
}

}  // namespace agon::nim
