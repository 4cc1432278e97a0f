#pragma once

#include <deque>

#include "worker.hpp"

namespace agon::solvers {

/// Exact expected payoffs, worked out backwards from the ends of a game. Each seat either follows
/// a strategy or, seeing the whole position, makes the first of its best moves.
class Induction {
 public:
  Induction(const AnyGame& game, const Lab& lab, InductionTask task);
  Induction(const Induction&) = delete;

  /// Throws Refusal if the game is cyclic or too large, and is of no use after that.
  Worth work_out(const Position& position);
  /// The same, but first it works out where each choice at `position` leads, on several threads.
  /// It must be the first call.
  Worth work_out_all_choices(const Position& position);
  /// `none` unless it has been worked out.
  Worth find(const Position& position) const { return memo_.find(position); }

  Exact payoff(Worth worth, Seat seat) const;
  std::vector<Exact> payoffs(Worth worth) const;
  bool same(Worth a, Worth b) const { return memo_.same(a, b); }

  std::int64_t positions() const { return totals().positions; }
  /// Whether a seat had best moves that were not all the same to the other seats.
  bool ties_matter() const;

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
  InductionTask task_;
  std::deque<Worker> workers_;
};

}  // namespace agon::solvers
