#include "solver.hpp"

#include "common/game_kinds.hpp"
#include "induction.hpp"
#include "iteration.hpp"
#include "pruning.hpp"

namespace agon::solvers {

Value Solver::number(Worth worth, Seat seat) const {
  const Exact found = payoff(worth, seat);
  return is_exact() ? Value(found) : Value(found.to_double());
}

Value Solver::numbers(Worth worth, int seats) const {
  Value by_seat = Value::list();
  for (Seat seat = 0; seat < seats; ++seat) by_seat.push(number(worth, seat));
  return by_seat;
}

std::unique_ptr<Solver> with_solver(const AnyGame& game, const Lab& lab, const SolverTask& task,
                                    const std::function<void(Solver&)>& use) {
  const auto used = [&](std::unique_ptr<Solver> solver) {
    use(*solver);
    return solver;
  };
  const bool can_prune = is_duel(game) && !game.info().has_chance && task.strategies.empty();
  if (can_prune && !task.visits_all) {
    try {
      return used(std::make_unique<Pruning>(game, lab, task));
    } catch (const Cyclic&) {    // NOLINT(bugprone-empty-catch): the others take any depth.
    } catch (const TooLarge&) {  // NOLINT(bugprone-empty-catch): they look at a position only once.
    }
  }
  try {
    return used(std::make_unique<Induction>(game, lab, task));
  } catch (const Cyclic&) {
    return used(std::make_unique<Iteration>(game, lab, task));
  } catch (const TooLarge&) {
    if (!can_prune || !task.visits_all) throw;
    return used(std::make_unique<Pruning>(game, lab, task));
  }
}

}  // namespace agon::solvers
