#pragma once

#include "cluster/manifest.hpp"
#include "scenario/scenario.hpp"

namespace agon::run {

/// The program, plugins, files, entries and options from which this rank's results would come.
cluster::Manifest manifest_of(const scenario::Scenario& scenario,
                              const scenario::Overrides& overrides);

}  // namespace agon::run
