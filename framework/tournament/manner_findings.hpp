// The tables and charts of how entrants played: on the whole, with whom, and when.
#pragma once

#include "tournament/standings.hpp"

namespace agon::tournament {

/// Adds nothing unless the game measures each seat. `ranks` is by entrant.
void add_manners(const Totals& totals, const std::vector<int>& ranks, Findings& findings);

}  // namespace agon::tournament
