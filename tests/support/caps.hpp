// For tests of limits: input past one must be refused without much memory or time.
#pragma once

#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {

/// Runs a command with 1 GB of memory and 20 seconds of processor time. Sanitizers need far more.
inline Finished within_caps(const Desk& desk, const std::string& command) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  return desk.shell(command);
#else
  // Each thread would otherwise reserve a heap of its own.
  return desk.shell("ulimit -v 1000000 -t 20; export MALLOC_ARENA_MAX=1; " + command);
#endif
}

inline ::testing::AssertionResult refused_within_caps(const Desk& desk, const std::string& command,
                                                      std::string_view cause) {
  const Finished finished = within_caps(desk, command);
  if (finished.status == 2) return mentions(finished.err, cause);
  return ::testing::AssertionFailure() << "exit status " << finished.status << " where \"" << cause
                                       << "\" was due: " << finished.err.substr(0, 300);
}

inline std::string repeated(std::string_view part, std::size_t times) {
  std::string text(part.size() * times, ' ');
  if (text.empty()) return text;
  std::size_t filled = part.copy(text.data(), part.size());
  while (filled < text.size()) {
    filled += text.copy(&text[filled], std::min(filled, text.size() - filled));
  }
  return text;
}

}  // namespace agon::test
