#pragma once

#include <deque>

#include "worker.hpp"

namespace agon::solvers {

/// Exact payoffs, worked out backwards from the ends of a game that has no cycles. A seat that
/// plays its best makes the first of its best moves.
class Induction final : public Solver {
 public:
  Induction(const AnyGame& game, const Lab& lab, SolverTask task);

  std::unique_ptr<Solver> blank() const override;
  Worth work_out(const Position& position) override;
  /// On several threads.
  Worth work_out_all_choices(const Position& position) override;
  Worth find(const Position& position) const override { return memo_.find(position); }
  Exact payoff(Worth worth, Seat seat) const override;
  bool is_best_step(Worth from, Worth to) const override { return memo_.same(from, to); }
  std::int64_t positions() const override { return totals().positions; }
  std::string caveat() const override;

 private:
  class Queue;

  void work_through(std::span<const Position> positions);
  void run_round(Queue& queue, std::size_t workers, std::int64_t slices);
  Worker::Counts totals() const;
  bool passes_limits(std::size_t path_bytes) const;
  void check_limits() const;

  Memo memo_;
  AnyGame game_;
  Lab lab_;
  SolverTask task_;
  std::deque<Worker> workers_;
};

}  // namespace agon::solvers
