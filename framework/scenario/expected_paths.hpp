// Finds, before anything is played, the paths of `expect` that no result can have.
#pragma once

#include "scenario/scenario.hpp"

namespace agon::scenario {

/// What a sweep's cells will give between them. Cells may be added on many threads at once.
class SweptPaths {
 public:
  void add(const ReadyTournament& cell);
  void add(const ReadyAnalysis& cell);
  void check(const Sweep& sweep, const std::vector<Expectation>& expectations,
             config::Problems& problems) const;

 private:
  std::mutex mutex_;
  std::set<std::string> patterns_;
  bool is_of_tournament_ = false;
};

void check_expected_paths(const ReadyTournament& tournament,
                          const std::vector<Expectation>& expectations, config::Problems& problems);
/// An analyzer that does not state what it gives may give anything.
void check_expected_paths(const ReadyAnalysis& analysis,
                          const std::vector<Expectation>& expectations, config::Problems& problems);

}  // namespace agon::scenario
