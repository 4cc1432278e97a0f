#pragma once

#include "minimax/alpha_beta.hpp"
#include "solver.hpp"

namespace agon::solvers {

/// For two seats, a constant sum and no chance: it looks only at the moves that could change the
/// result. It keeps no position for good, so whoever asks again searches again.
class Pruning final : public Solver {
 public:
  Pruning(const AnyGame& game, const Lab& lab, SolverTask task);

  std::unique_ptr<Solver> blank() const override;
  Worth work_out(const Position& position) override;
  Worth find(const Position& position) const override;
  Exact payoff(Worth worth, Seat seat) const override;
  bool is_best_step(Worth from, Worth to) const override { return from == to; }
  std::int64_t positions() const override { return search_.positions(); }

 private:
  AnyGame game_;
  Lab lab_;
  SolverTask task_;
  AlphaBeta search_;
  std::vector<Ratio> worths_;  ///< Seat 0's payoffs.
};

}  // namespace agon::solvers
