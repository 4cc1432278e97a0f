#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/stop.hpp"

namespace agon {

/// The threads of a run. They live as long as the pool.
class Pool {
 public:
  /// The calling thread counts as one of `jobs`.
  Pool(int jobs, const Stop& stop);
  ~Pool();

  int jobs() const;
  /// Runs `work` for 0 to `count` - 1, handed out in order, and rethrows the first exception.
  /// It throws Interrupted once the user stops. Calls may nest; a waiting thread helps only with
  /// work nested in its own, so holding a lock across a call is safe.
  void for_each(std::int64_t count, const std::function<void(std::int64_t)>& work);

 private:
  class Threads;
  std::unique_ptr<Threads> threads_;
};

/// The cores that this process may use.
int available_cores();

}  // namespace agon
