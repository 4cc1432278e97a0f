// How near an entry has come to its limits. It differs from run to run, so no result holds it.
#pragma once

#include <algorithm>
#include <mutex>

#include "model/ready_entry.hpp"

namespace agon::entries {

/// Seconds, as the limits count them.
struct TimeUsed {
  double move = 0;   ///< By its slowest move.
  double match = 0;  ///< In its slowest match.
  /// The most that it had used of a match's time when it asked for its clock or a search.
  double before_search = 0;
};

/// Of all of an entry's processes. Safe on any thread.
class TimeSheet {
 public:
  void note(const TimeUsed& used) {
    const std::lock_guard lock(mutex_);
    most_ = {std::max(most_.move, used.move), std::max(most_.match, used.match),
             std::max(most_.before_search, used.before_search)};
  }
  TimeUsed most() const {
    const std::lock_guard lock(mutex_);
    return most_;
  }

 private:
  mutable std::mutex mutex_;
  TimeUsed most_;
};

/// What `prepare` makes.
class TimedEntry : public ReadyEntry {
 public:
  virtual TimeUsed time_used() const = 0;
};

}  // namespace agon::entries
