// From an entry's files to something that can take a seat.
#pragma once

#include "base/files.hpp"
#include "entries/ready_entry.hpp"

namespace agon::entries {

struct Setup {
  Limits limits{};
  /// The interpreter, as a path or a name on the PATH. Empty means python3.
  std::string python{};
  bool sandbox = true;
  /// Files and folders that stay hidden even if they lie among the system's libraries.
  std::vector<fs::path> secrets{};
  /// Whether what a Python or C++ entry changes in one match lasts into the next.
  bool keeps_globals = false;
};

/// Builds the entry and tries its start. A broken entry comes back with a `problem`. Error is
/// thrown when the machine is at fault or cannot isolate, and Refusal when `setup` cannot work.
/// Safe on any thread.
std::shared_ptr<const ReadyEntry> prepare(const Entry& entry, const AnyGame& game,
                                          const Setup& setup);

/// Changes with the entry's files, language, command or options, but not with its name or student.
/// Stores hold it, so every release must compute it alike.
std::string hash_of(const Entry& entry);

}  // namespace agon::entries
