// Carries out a scenario: its tournaments first, then its analyses.
#pragma once

#include "input/problems.hpp"
#include "results/results.hpp"
#include "scenario/scenario.hpp"
#include "store/store.hpp"

namespace agon::cluster {
class Coordinator;
}

namespace agon::run {

struct Options {
  store::Store* store = nullptr;
  bool shows_progress = false;
  cluster::Coordinator* coordinator = nullptr;  ///< With one, the work is spread over its ranks.
};

struct Outcome {
  results::Run results;
  /// Of the parts that refused only once they ran. The others' results are there all the same.
  input::Problems refusals;
  std::vector<std::string> warnings;  ///< The results' warnings, less those that tell of a refusal.

  bool meets_expectations() const;
};

Outcome run_scenario(const scenario::Scenario& scenario, const Options& options);

}  // namespace agon::run
