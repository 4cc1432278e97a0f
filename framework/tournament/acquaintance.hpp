#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>

namespace agon::tournament {

/// How often each two entrants have shared a table.
class Acquaintance {
 public:
  void add(std::span<const int> table) {
    for (std::size_t i = 0; i < table.size(); ++i) {
      for (const int other : table.first(i)) ++meetings_[key(table[i], other)];
    }
  }

  /// The earlier meetings of `entrant` with those at `table`.
  int with(int entrant, std::span<const int> table) const {
    int total = 0;
    for (const int other : table) {
      const auto found = meetings_.find(key(entrant, other));
      if (found != meetings_.end()) total += found->second;
    }
    return total;
  }

 private:
  static std::int64_t key(int a, int b) {
    return std::int64_t{std::min(a, b)} << 32 | std::max(a, b);
  }

  std::unordered_map<std::int64_t, int> meetings_;
};

}  // namespace agon::tournament
