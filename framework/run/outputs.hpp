#pragma once

#include "run/runner.hpp"

namespace agon::run {

/// Writes all that the output folder receives, and returns lines that say where to look.
std::string write_outputs(const scenario::Scenario& scenario, const results::Run& results,
                          const fs::path& folder);

}  // namespace agon::run
