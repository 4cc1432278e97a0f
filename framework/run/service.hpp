// A worker's side of a run.
#pragma once

#include "cluster/link.hpp"
#include "scenario/scenario.hpp"

namespace agon::run {

/// Reads the scenario, then plays what the coordinator asks for. False if it was interrupted.
bool serve_scenario(cluster::Link& link, const fs::path& file, const scenario::Overrides& overrides,
                    Pool& pool);

}  // namespace agon::run
