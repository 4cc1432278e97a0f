// A brief trial before play, the same for the lecturer and for a student's own check.
#pragma once

#include <agon/tally.hpp>

#include "base/stop.hpp"
#include "model/plan.hpp"
#include "model/trial.hpp"

namespace agon::tournament {

struct TalliedTrial : results::Trial {
  std::vector<Tally> payoffs{};  ///< For each of `against`.
};

/// A gauntlet of `matches` matches against each opponent (none means a random one), taking the
/// seats in turn. It stops early at a timeout, or after a few other faults. The deals are always
/// the same, and owe nothing to a scenario's seed. An entry with a problem plays none.
TalliedTrial try_entry(const Entrant& entrant, const AnyGame& game, std::vector<Entrant> opponents,
                       int matches, const Stop& stop = {});

/// One choice between two moves in a match escapes notice once in 4,096 trials of so many.
inline constexpr int matches_to_repeat = 12;

/// Whether two trials alike saw the same moves. They do not if the entry draws luck from elsewhere
/// than its seed, or watches a clock.
bool agree(const results::Trial& one, const results::Trial& other);

}  // namespace agon::tournament
