#pragma once

#include <cmath>

#include "model/results.hpp"

namespace agon::report {

/// Whether other deals might turn the order of two entrants. Luck that both share, such as the
/// length of a match, cannot.
inline bool are_close(const results::Standing& a, const results::Standing& b, std::int64_t deals) {
  if (a.tally.count() > 0 && b.tally.count() > 0) {
    const Estimate lead = estimate_difference(a.tally, b.tally, deals);
    if (std::isfinite(lead.standard_error)) return lead.low < 0 && lead.high > 0;
  }
  return a.payoff.low < b.payoff.high && b.payoff.low < a.payoff.high;
}

}  // namespace agon::report
