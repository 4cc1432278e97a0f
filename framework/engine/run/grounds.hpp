#pragma once

#include "course/changes.hpp"
#include "engine/run/loaded_scenario.hpp"

namespace agon::run {

/// What each grade of a run rests on.
std::vector<course::Grounds> grounds_of(const LoadedScenario& loaded, const results::Run& run);

}  // namespace agon::run
