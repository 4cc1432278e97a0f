#pragma once

#include "cluster/manifest.hpp"
#include "engine/run/loaded_scenario.hpp"

namespace agon::run {

/// The program, plugins, files, entries and options from which this rank's results would come.
cluster::Manifest manifest_of(const LoadedScenario& loaded, const Options& options);

}  // namespace agon::run
