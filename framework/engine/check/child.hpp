// Work in a process of its own, so that a crash or a hang is a finding and not the end.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/stop.hpp"

namespace agon::checking {

/// The child's end.
class Reporter {
 public:
  Reporter(int pipe, int patience_seconds) : pipe_(pipe), patience_seconds_(patience_seconds) {}

  /// Text for the user.
  void say(std::string_view text) const { send('s', text); }
  /// What it is about to do. Each call also starts the time for a hang anew.
  void begin(std::string_view step) const;
  /// More about that step, kept until the next begins.
  void trace(std::string_view line) const { send('t', line); }

 private:
  void send(char kind, std::string_view text) const;

  int pipe_;
  int patience_seconds_;
};

struct ChildResult {
  bool passed = false;
  std::string said;
  std::string accident;  ///< "crashed (Segmentation fault)" or the like; empty if it finished.
  std::string last_step;
  std::vector<std::string> trace;
};

/// `work` says whether all is well. A Refusal that it throws is thrown again here. Call this only
/// while the process has a single thread.
ChildResult in_child(const Stop& stop, int patience_seconds,
                     const std::function<bool(const Reporter&)>& work);

}  // namespace agon::checking
