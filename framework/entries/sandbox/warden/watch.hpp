#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>

#include "entries/sandbox/job.hpp"

namespace agon::warden {

inline constexpr std::chrono::milliseconds watch_interval(50);

/// The limits that a process could slip past between two system calls' checks.
class Watch {
 public:
  /// `scratch` is all that the job can write to: a file system in namespaces, else a folder.
  Watch(int memory_mb, entries::Isolation isolation, std::filesystem::path scratch);
  std::optional<entries::Report::Kind> breach(pid_t job);

 private:
  using Clock = std::chrono::steady_clock;
  struct Used {
    std::int64_t files = 0;
    std::int64_t bytes = 0;
  };
  Used used(const std::filesystem::path& process) const;

  int memory_mb_;
  entries::Isolation isolation_;
  std::filesystem::path scratch_;
  Used at_start_;
  Clock::time_point next_count_ = Clock::now() + watch_interval;
};

}  // namespace agon::warden
