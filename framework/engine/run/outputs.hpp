#pragma once

#include "engine/run/runner.hpp"

namespace agon::run {

/// Writes all that the output folder receives, and names the chief files in `outcome`.
void write_outputs(const LoadedScenario& loaded, const fs::path& folder, Outcome& outcome);

}  // namespace agon::run
