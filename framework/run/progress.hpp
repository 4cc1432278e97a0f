#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace agon::run {

/// "league [#####.....] 50%  12 s left"
std::string progress_line(std::string_view label, double share, double seconds_so_far);

/// The progress bar of one stage of a run. Off a terminal it draws nothing. Safe on any thread.
class Progress {
 public:
  Progress(std::string label, double total, bool is_wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(double amount);

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  double total_;
  bool is_shown_;
  std::mutex mutex_;
  double done_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_drawn_ = start_;
};

}  // namespace agon::run
