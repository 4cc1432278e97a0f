#pragma once

#include <sys/types.h>

#include <cstdint>

namespace agon::warden {

inline constexpr std::int64_t most_threads = 512;
inline constexpr std::int64_t stack_bytes = 8 << 20;
/// With their guard pages.
inline constexpr std::int64_t most_stacks_bytes = most_threads * (stack_bytes + (64 << 10));

/// Denies this process, for good, the system calls that reach past the sandbox or its limits.
/// `shares_machine`: no namespaces hide other processes, sockets and files from it.
void install_filter(bool may_fork, bool shares_machine);

std::int64_t threads_of(pid_t process);

/// The kernel counts a thread's whole stack as memory, used or not. So a process that maps one
/// waits until the warden has raised its limit by as much. Make this before starting the job.
class StackAllowance {
 public:
  /// With `counts_threads` it also refuses one too many, where RLIMIT_NPROC would count the user's.
  StackAllowance(std::int64_t memory_bytes, bool counts_threads);
  /// Readable when a process waits. It is -1 where a container has taken the one such listener.
  int descriptor() const { return descriptor_; }
  void grant();

 private:
  int descriptor_ = -1;
  std::int64_t memory_bytes_;
  std::int64_t granted_ = 0;
};

}  // namespace agon::warden
