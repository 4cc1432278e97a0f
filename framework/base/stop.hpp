#pragma once

#include <agon/error.hpp>
#include <atomic>

namespace agon {

/// The wish to stop. Long loops check it now and then, and unwind with Interrupted.
class Stop {
 public:
  /// Safe on any thread, and in a signal handler.
  void request() { is_requested_ = true; }
  /// Lets new work start, once the stopped work has returned.
  void withdraw() { is_requested_ = false; }

  bool is_requested() const { return is_requested_.load(std::memory_order_relaxed); }
  void check() const {
    if (is_requested()) throw Interrupted();
  }

 private:
  std::atomic<bool> is_requested_ = false;
};

}  // namespace agon
