#pragma once

#include "base/stop.hpp"

namespace agon::cli {

/// While it lasts, SIGINT and SIGTERM ask for a stop. Work that has not stopped after a few
/// seconds, or at a second Ctrl-C, is ended at once.
class StopSignals {
 public:
  explicit StopSignals(Stop& stop);
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();
};

}  // namespace agon::cli
