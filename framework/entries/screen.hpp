// A brief trial before play, the same for the lecturer and for a student's own check.
#pragma once

#include <agon/any_strategy.hpp>

#include "entries/ready_entry.hpp"

namespace agon::entries {

/// Copies of it fill the other seats. With neither member set, it moves at random.
struct Opponent {
  AnyStrategy strategy{};
  std::shared_ptr<const ReadyEntry> entry{};
};

struct Screening {
  struct Against {
    std::int64_t matches = 0;
    double mean_payoff = 0;  ///< A fault counts as the game's lowest payoff.
  };

  std::vector<Against> against;  ///< By opponent.
  /// One for each cause, in the order met.
  std::vector<results::EntryRecord::FaultCase> faults;
  std::string log;
  /// A fingerprint of each match that did not run out of time.
  std::vector<std::uint64_t> courses;

  std::int64_t matches() const;
  std::int64_t fault_count() const;
};

/// Plays `matches` matches against each opponent (none means a random one), taking the seats in
/// turn. It stops early at a timeout, or after a few other faults. The deals are always the same,
/// and owe nothing to a scenario's seed. An entry with a problem plays none.
Screening screen(const ReadyEntry& entry, const AnyGame& game, std::vector<Opponent> opponents = {},
                 int matches = 6);

/// One choice between two moves in a match escapes notice once in 4,096 trials of so many.
inline constexpr int matches_to_repeat = 12;

/// Whether a new process makes the same moves as in `first`, which `screen` gave for these
/// arguments. It does not if it draws luck from elsewhere than its seed, or watches a clock.
bool repeats(const ReadyEntry& entry, const AnyGame& game, const Screening& first,
             const std::vector<Opponent>& opponents, int matches);

}  // namespace agon::entries
