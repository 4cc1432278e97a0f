#include "optimal.hpp"

#include <mutex>

#include "induction/induction.hpp"
#include "induction/open_game.hpp"

namespace agon::solvers {

/// Every position that play can reach, solved beforehand so that threads share it without a lock.
class Optimal::Solution {
 public:
  Solution(const AnyGame& game, const Lab& lab)
      : reachable_(game, lab, task()), game_(game), lab_(lab), start_(game.start()) {
    reachable_.work_out_all_choices(start_);
  }

  /// Calls `use(induction, now, index, then)` for each move, with the worth before and after it.
  template <class Use>
  void look_ahead(const Decision<>& decision, Use use) const {
    Position position = start_;
    Rng unused;
    game_.resample(decision.situation(), unused, position);
    if (reachable_.find(position) != none) return look_ahead(reachable_, position, decision, use);

    // A view may leave out what no longer matters, and so stand for a position that is new.
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Induction> others = std::move(others_);
    if (!others) others = std::make_unique<Induction>(game_, lab_, task());
    others->work_out(position);
    others_ = std::move(others);
    look_ahead(*others_, position, decision, use);
  }

 private:
  static InductionTask task() {
    return {.visits_all = true, .advice = "use mcts in place of optimal"};
  }

  template <class Use>
  void look_ahead(const Induction& induction, const Position& position, const Decision<>& decision,
                  Use use) const {
    const Worth now = induction.find(position);
    const Turn turn = game_.turn(position);
    Position next;
    for (std::size_t index = 0; index < decision.moves().size(); ++index) {
      next = position;
      make_move(game_, turn, decision.moves()[index], next);
      const Worth then = induction.find(next);
      if (then == none) {
        throw Error(concat("the resample of ", game_.name(), " does not fit the legal moves"));
      }
      use(induction, now, index, then);
    }
  }

  Induction reachable_;
  AnyGame game_;
  Lab lab_;
  Position start_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Induction> others_;
};

void Optimal::prepare(const AnyGame& game, Lab& lab) {
  require_open_game(game, name);
  reads_log = game.info().resample_reads_log;
  solution_ = std::make_shared<const Solution>(game, lab);
}

void Optimal::policy(const Decision<>& decision, Weights& weights) const {
  solution_->look_ahead(decision, [&](const Induction& induction, auto now, auto index, auto then) {
    if (induction.same(now, then)) weights.add(decision.moves()[index]);
  });
}

void Optimal::move_values(const Decision<>& decision, std::span<double> values) const {
  solution_->look_ahead(decision, [&](const Induction& induction, auto, auto index, auto then) {
    values[index] = induction.payoff(then, decision.seat()).to_double();
  });
}

}  // namespace agon::solvers
