// The threads on which a rank works through the batches that it is given.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "base/stop.hpp"

namespace agon::cluster {

/// Apart from the run's Pool, which stays free to help a task that splits itself.
class Lanes {
 public:
  explicit Lanes(int count);
  /// Waits for the work that has begun, and drops the rest.
  ~Lanes();

  /// `work` must not throw.
  void start(std::function<void()> work);
  bool fall_idle_within(std::chrono::milliseconds patience);

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable finished_;
  std::deque<std::function<void()>> waiting_;
  int unfinished_ = 0;
  bool is_closing_ = false;
  std::vector<std::thread> threads_;
};

/// Does tasks from 0 until `count` are done or a batch's time is up, and returns how many: at
/// least one. The rest are handed out anew, so slow tasks cannot pile up on one thread.
std::int64_t work_through(std::int64_t count, const Stop& stop,
                          const std::function<void(std::int64_t)>& task);

}  // namespace agon::cluster
