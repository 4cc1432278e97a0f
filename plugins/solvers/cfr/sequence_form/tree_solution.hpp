#pragma once

#include "cfr/solving/solution.hpp"
#include "tree.hpp"

namespace agon::solvers::cfr {

/// A policy with a line for every information set, as a table shows it and a file holds it.
class TreeSolution : public Solution {
 public:
  TreeSolution(const AnyGame& game, Tree tree, Policy policy = {})
      : Solution(game), tree_(std::move(tree)), policy_(std::move(policy)) {}

  const Tree& tree() const { return tree_; }
  const Policy& lines() const { return policy_; }

  void weigh(const Situation& situation, Weights& weights) const override {
    const SeatTree& own = tree_.seats[situation.seat];
    const std::uint32_t index = own.logs.find_set(situation.log.view());
    if (index == none) fail_on_strange_log();
    for (auto i = own.sets[index].first; i < own.sets[index].end; ++i) {
      weights.add(own.moves[i], policy_[situation.seat][i]);
    }
  }
  Size size() const override {
    return {static_cast<double>(tree_.set_count()), static_cast<double>(tree_.histories)};
  }

 protected:
  Tree tree_;
  Policy policy_;
};

}  // namespace agon::solvers::cfr
