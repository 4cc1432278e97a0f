// A worker's side of a run.
#pragma once

#include "cluster/link.hpp"
#include "engine/run/loaded_scenario.hpp"

namespace agon::run {

/// Reads the scenario, then plays what the coordinator asks for. False if it was interrupted.
bool serve_scenario(Context& context, const std::vector<fs::path>& plugins, const Source& source,
                    const Options& options);

}  // namespace agon::run
