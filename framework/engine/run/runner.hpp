// Carries out a scenario: its tournaments first, then its analyses.
#pragma once

#include "cluster/coordinator.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "store/store.hpp"

namespace agon::run {

/// What a run may use besides its own threads.
struct Means {
  store::Store* store = nullptr;
  cluster::Coordinator* coordinator = nullptr;
};

Outcome run_scenario(const LoadedScenario& loaded, const Means& means);

}  // namespace agon::run
