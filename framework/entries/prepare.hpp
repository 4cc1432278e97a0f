// From an entry's files to something that can take a seat. build/ does it, or without_sandbox.cpp
// refuses to.
#pragma once

#include "base/context.hpp"
#include "model/ready_entry.hpp"

namespace agon::entries {

struct Setup {
  const Context& context;
  Terms terms{};
  bool sandbox = true;
  /// Files and folders that stay hidden even if they lie among the system's libraries.
  std::vector<fs::path> secrets{};
};

/// Builds the entry and tries its start. A broken entry comes back with a `problem`. Error is
/// thrown when the machine is at fault or cannot isolate, and Refusal when `setup` cannot work.
/// Safe on any thread.
std::shared_ptr<const ReadyEntry> prepare(const Entry& entry, const AnyGame& game,
                                          const Setup& setup);

}  // namespace agon::entries
