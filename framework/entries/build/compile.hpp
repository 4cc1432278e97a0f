// Compiling an entry, in any language.
#pragma once

#include <functional>

#include "entries/sandbox/process.hpp"

namespace agon::entries {

inline constexpr int build_memory_mb = 2048;

/// Runs a compiler under the limit on time. Throws Error if the machine runs out of memory.
Output run_build(const Launch& launch);
/// What `build` prints, or Broken with its complaint. An entry that plays in several tournaments,
/// or in each cell of a sweep, is compiled once.
std::string built_once(const std::string& key, const std::function<Output()>& build);

}  // namespace agon::entries
