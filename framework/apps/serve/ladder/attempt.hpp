// One upload's practice, as a worker does it and as pages are told of it.
#pragma once

#include "apps/serve/site/settings.hpp"
#include "base/installation.hpp"
#include "engine/practice.hpp"

namespace agon::serve {

// Limit (Ladder): seconds by the clock for one upload's check and matches
inline constexpr int most_attempt_seconds = 300;

/// For a process of its own, whose temporary files all go into `scratch`. It gives a `summary` with
/// a `status` and a score or null for each tournament, the `details`, and the `replays` as pages.
Value attempt(const Installation& installation, const Settings& settings,
              const engine::Practice& practice, const fs::path& scratch, const std::string& file,
              const std::string& bytes);

/// In its place, when the course or the machine is at fault. The `error` is for the host alone.
Value failed_attempt(const std::string& error);
inline bool has_failed(const Value& summary) { return summary.has("error"); }

}  // namespace agon::serve
