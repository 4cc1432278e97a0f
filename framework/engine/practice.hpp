// One entry against a course's opponents, in the sandbox, on deals that are not the final's.
// Nothing that the scenario says of its seed, hand-ins or grading is read.
#pragma once

#include "engine/entry_check.hpp"

namespace agon::engine {

struct Practice {
  run::Source course;
  /// The same for every entry, so that they can be compared. Whoever knows it knows the deals.
  std::uint64_t seed = 0;
  /// Hidden from the entry, besides all that a run hides.
  std::vector<fs::path> secrets{};
  std::int64_t most_deals = 1000;
  /// By the clock. An entry that would play for longer gets fewer deals.
  double seconds = 60;
};

struct PracticeResult {
  struct Replay {
    std::string opponent;
    double payoff = 0;  ///< The entry's.
    results::MatchRecord match;
  };

  EntryVerdict verdict;
  /// The rest is empty if the verdict has a problem.
  results::Standing standing{};
  std::int64_t deals = 0;
  std::vector<results::HeadToHead> against{};
  std::vector<results::EntryRecord::FaultCase> faults{};
  /// Its worst and its best match against each opponent.
  std::vector<Replay> replays{};
};

}  // namespace agon::engine
