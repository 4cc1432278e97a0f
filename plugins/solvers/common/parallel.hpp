#pragma once

#include <agon/agon.hpp>
#include <atomic>
#include <exception>
#include <mutex>

namespace agon::solvers {

/// What one thread writes often must not share this many bytes with what another uses.
inline constexpr std::size_t cache_line = 64;

/// As `Lab::parallel`, but of several failures it throws the one that a single thread would meet.
template <class Work>
void in_parallel(const Lab& lab, std::size_t count, const Work& work) {
  std::mutex mutex;
  std::atomic<std::size_t> first_failed = count;
  std::exception_ptr failure;
  lab.parallel(static_cast<std::int64_t>(count), [&](std::size_t index) {
    try {
      if (index < first_failed) work(index);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (index > first_failed) return;
      first_failed = index;
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace agon::solvers
