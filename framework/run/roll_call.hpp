#pragma once

#include <string>

#include "run/runner.hpp"

namespace agon::run {

/// Builds each entry and tries it briefly, then lists who is missing, late or broken, and why.
/// Empty for a scenario without entries. What the store remembers is not tried again.
std::string roll_call(const scenario::Scenario& scenario, const Options& options);

}  // namespace agon::run
