#pragma once

#include "cfr/sequence_form/tree_solution.hpp"
#include "cfr/solving/regret.hpp"
#include "part.hpp"

namespace agon::solvers::cfr {

/// Regret minimisation over all histories, spread over the threads part by part. The parts follow
/// from the tree alone, so the threads cannot change a result.
class TreeLearner final : public TreeSolution, public Learner {
 public:
  /// It uses up the tree's leaves, which are most of its memory.
  TreeLearner(const AnyGame& game, Tree tree, const Lab& lab);

  void iterate(int stage, std::int64_t iteration) override;
  std::optional<Assessment<double>> measure(int stage) override;
  std::int64_t next_check(std::int64_t done, double times_the_target) const override;
  double share_spent(int stage, std::int64_t done) const override;
  void keep(Archive& archive) override;
  void finish() override;

 private:
  /// Where a sequence of the tree has gone.
  struct Home {
    std::uint32_t part = 0;
    std::uint32_t sequence = 0;
  };
  struct Side {
    std::vector<Home> homes;
    std::vector<Part> parts;
    std::uint32_t first_chance = 0;
  };
  struct Layout;

  Others others_of(std::size_t seat) const;
  void spread(const Side& side, bool average);

  Lab lab_;
  std::vector<Side> sides_;
  std::vector<double> chances_;
};

}  // namespace agon::solvers::cfr
