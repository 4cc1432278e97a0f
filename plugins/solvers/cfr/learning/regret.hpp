// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019).
#pragma once

#include "cfr/sequence_form/tree.hpp"

namespace agon::solvers::cfr {

/// When to stop.
struct StoppingRule {
  static Ratio default_target() { return {1, 1000}; }
  explicit StoppingRule(Params& params);

  Ratio target;
  std::optional<int> max_iterations;
};

struct Checkpoint {
  std::int64_t iterations = 0;
  double value = 0;
  double exploitability = 0;
};

struct Equilibrium {
  Policy policy;
  std::vector<Checkpoint> checkpoints;  ///< The last one is of `policy`.
  bool reached_target = false;
};

/// Uses up the tree's leaves, which are most of its memory.
Equilibrium minimise_regret(Tree& tree, const StoppingRule& stop, const Lab& lab);

}  // namespace agon::solvers::cfr
