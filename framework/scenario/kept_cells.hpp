#pragma once

#include <sys/resource.h>

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace agon::scenario {

/// Checking a sweep makes each cell. The first thousand, and those that were slow to make, as when
/// a strategy solves its game, wait here to be run, while memory allows; the others are made again.
/// Safe on any thread.
template <class Ready>
class KeptCells {
 public:
  using Clock = std::chrono::steady_clock;

  void offer(std::int64_t index, Ready ready, Clock::duration time_to_make) {
    const bool was_slow = time_to_make >= std::chrono::milliseconds(5);
    if (!was_slow && index >= 1000) return;
    const long most_kilobytes = was_slow ? 500'000 : 100'000;
    rusage usage{};
    if (getrusage(RUSAGE_SELF, &usage) != 0 || usage.ru_maxrss > most_kilobytes) return;
    const std::lock_guard lock(mutex_);
    cells_.emplace(index, std::move(ready));
  }

  std::optional<Ready> take(std::int64_t index) {
    const std::lock_guard lock(mutex_);
    auto kept = cells_.extract(index);
    return kept ? std::optional(std::move(kept.mapped())) : std::nullopt;
  }

 private:
  std::mutex mutex_;
  std::map<std::int64_t, Ready> cells_;
};

}  // namespace agon::scenario
