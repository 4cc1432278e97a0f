#pragma once

#include "cfr/sequence_form/tree.hpp"

namespace agon::solvers::cfr {

/// Adds the table `policy`.
void show_policy(const AnyGame& game, const Tree& tree, const Policy& policy, Findings& findings);

}  // namespace agon::solvers::cfr
