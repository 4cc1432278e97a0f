#include "optimal.hpp"

#include <mutex>

#include "common/key_table.hpp"
#include "induction/open_game.hpp"
#include "induction/solver.hpp"

namespace agon::solvers {

/// Where every position that play can reach was solved beforehand, threads share it without a lock.
class Optimal::Solution {
 public:
  Solution(const AnyGame& game, const Lab& lab)
      : game_(game),
        start_(game.start()),
        reachable_(with_solver(game, lab,
                               {.visits_all = true, .advice = "use mcts in place of optimal"},
                               [&](Solver& solver) { solver.work_out_all_choices(start_); })) {
    if (reachable_->find(start_) == none) others_ = std::move(reachable_);
  }

  /// Calls `use(solver, now, index, then)` for each move, with the worth before and after it.
  template <class Use>
  void look_ahead(const Decision<>& decision, Use use) const {
    Position position = start_;
    Rng unused;
    game_.resample(decision.situation(), unused, position);
    if (reachable_ && reachable_->find(position) != none) {
      const auto find = [&](const Position& one) { return reachable_->find(one); };
      return look_ahead(*reachable_, find, position, decision, use);
    }

    // A view may leave out what no longer matters, and so stand for a position that is new.
    const std::lock_guard lock(mutex_);
    if (!others_) others_ = reachable_->blank();
    try {
      const auto work_out = [&](const Position& one) { return others_->work_out(one); };
      look_ahead(*others_, work_out, position, decision, use);
    } catch (const Error&) {
      others_ = others_->blank();
      throw;
    }
  }

 private:
  template <class Find, class Use>
  void look_ahead(const Solver& solver, Find find, const Position& position,
                  const Decision<>& decision, Use use) const {
    const Worth now = find(position);
    const Turn turn = game_.turn(position);
    Position next;
    for (std::size_t index = 0; index < decision.moves().size(); ++index) {
      next = position;
      make_move(game_, turn, decision.moves()[index], next);
      const Worth then = find(next);
      if (then == none) {
        throw Error(concat("the resample of ", game_.name(), " does not fit the legal moves"));
      }
      use(solver, now, index, then);
    }
  }

  AnyGame game_;
  Position start_;
  std::unique_ptr<Solver> reachable_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Solver> others_;
};

void Optimal::prepare(const AnyGame& game, Lab& lab) {
  require_open_game(game, name);
  reads_log = game.info().resample_reads_log;
  solution_ = std::make_shared<const Solution>(game, lab);
}

void Optimal::policy(const Decision<>& decision, Weights& weights) const {
  solution_->look_ahead(decision, [&](const Solver& solver, auto now, auto index, auto then) {
    if (solver.is_best_step(now, then)) weights.add(decision.moves()[index]);
  });
}

void Optimal::move_values(const Decision<>& decision, std::span<double> values) const {
  solution_->look_ahead(decision, [&](const Solver& solver, auto, auto index, auto then) {
    values[index] = solver.payoff(then, decision.seat()).to_double();
  });
}

}  // namespace agon::solvers
