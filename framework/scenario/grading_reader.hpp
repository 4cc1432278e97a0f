// The `grading` part of a scenario.
#pragma once

#include "course/grading.hpp"
#include "scenario/scenario.hpp"

namespace agon::scenario {

/// `scenario` has its tournaments. Nothing after a problem, here or in a tournament that it names.
std::optional<course::Grading> read_grading(const input::Node& node, const Scenario& scenario,
                                            input::Problems& problems);

}  // namespace agon::scenario
