#pragma once

#include <atomic>

#include "store/store.hpp"
#include "support/workbench.hpp"
#include "tournament/tournament.hpp"

namespace agon::tournament {

/// Darts between entrants named "p00", "p01" and so on, which aim as given.
Plan darts_plan(const std::vector<int>& aims, int players = 2, int luck = 20);
Entrant aiming(const Plan& plan, std::string name, int aim);

/// An entry that runs in the test's own process, and counts what is asked of it.
struct FakeEntry {
  struct Counts {
    std::atomic<int> prepared = 0;
    std::atomic<int> started = 0;
    std::atomic<int> timeouts = 0;
  };

  std::string name;
  int aim = 9;
  double fault_chance = 0;
  results::Fault::Kind fault = results::Fault::Kind::crash;
  std::string problem{};
  std::shared_ptr<Counts> counts = std::make_shared<Counts>();

  Entrant entrant() const;
};

/// On one thread unless told otherwise, through the store if there is one.
Outcome play_on(const Plan& plan, const Options& options, int jobs = 1,
                store::Store* store = nullptr);
results::Tournament played(const Plan& plan, int jobs = 2, store::Store* store = nullptr);
const results::Standing& standing(const results::Tournament& results, std::string_view name);
const results::HeadToHead& against(const results::Tournament& results, std::string_view entrant,
                                   std::string_view opponent);
std::string text_of(const results::MatchRecord& match);
/// Every figure and record, for comparing whole results.
std::string text_of(const results::Tournament& results);

}  // namespace agon::tournament
