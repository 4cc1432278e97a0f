// Bradley-Terry ratings on the Elo scale.
#pragma once

#include "base/stop.hpp"
#include "tournament/ledger.hpp"

namespace agon::tournament {

/// By entrant, averaging 1500; NaN for one that met nobody. Without `with_intervals`, each
/// interval is a point.
std::vector<Estimate> rate(const Ledger& ledger, bool with_intervals, const Stop& stop = {});

}  // namespace agon::tournament
