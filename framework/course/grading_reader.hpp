// The `grading` part of a scenario.
#pragma once

#include "course/grading.hpp"
#include "scenario/scenario.hpp"

namespace agon::course {

/// `scenario` has its tournaments. Nothing after a problem, here or in a tournament that it names.
std::optional<Grading> read_grading(const config::Node& node, const scenario::Scenario& scenario,
                                    config::Problems& problems);

}  // namespace agon::course
