// The time that is an entry's own doing. Waiting for a core or the disk is not.
#pragma once

#include <sys/types.h>

#include <chrono>

namespace agon::entries {

struct Spent {
  double working = 0;  ///< Seconds of processor time, of all threads.
  double asleep = 0;   ///< Seconds in which no thread wanted a core. Sampled, so less exact.

  double total() const { return working + asleep; }
  bool exceeds(double limit) const {
    return working > limit || working + asleep > 1.1 * limit + 0.05;
  }
  Spent operator+(const Spent& other) const {
    return {working + other.working, asleep + other.asleep};
  }
};

class Stopwatch {
 public:
  enum class Of : std::uint8_t { process, group };
  Stopwatch(pid_t id, Of scope);

  /// Starts from nothing. Work done since the last `read` is still charged, but sleep is not: the
  /// process was waiting for its turn.
  void start_lap();
  /// Sees whether the process is asleep. Call it often, but only while an answer is awaited.
  void look();
  /// The lap so far.
  Spent read();

 private:
  using Clock = std::chrono::steady_clock;

  pid_t id_;
  Of scope_;
  clockid_t processor_clock_ = 0;
  double worked_ = 0;
  double worked_before_lap_ = 0;
  double asleep_ = 0;
  bool was_asleep_ = false;
  Clock::time_point last_look_ = Clock::now();
};

}  // namespace agon::entries
