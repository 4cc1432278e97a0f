// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019).
#pragma once

#include "tree.hpp"

namespace agon::solvers::cfr {

/// When to stop.
struct Goal {
  static Ratio default_target() { return {1, 1000}; }
  explicit Goal(Params& params);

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
Equilibrium minimise_regret(Tree& tree, const Goal& goal, const Lab& lab);

/// Two significant digits, however small the number: "0.00094".
std::string roughly(double number);

}  // namespace agon::solvers::cfr
