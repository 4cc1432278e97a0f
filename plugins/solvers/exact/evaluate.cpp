#include "evaluate.hpp"

#include "common/number_words.hpp"
#include "common/stated_odds.hpp"
#include "induction/solver.hpp"

namespace agon::solvers {

Evaluate::Evaluate(Params& params)
    : game_(params.game("game", "The game to play")),
      strategies_(params.strategies("strategies", "random", "One per seat, or one for all")) {}

void Evaluate::prepare(Lab&) const {
  for (const AnyStrategy& strategy : strategies_) require_policy(strategy, name);
}

void Evaluate::run(Lab& lab, Findings& findings) const {
  constexpr int most_seats_named = 4;
  Worth worth = 0;
  const auto solver =
      with_solver(game_, lab, {.strategies = strategies_, .advice = "use simulate for an estimate"},
                  [&](Solver& tried) { worth = tried.work_out_all_choices(game_.start()); });

  std::vector<std::string> parts;
  for (Seat seat = 0; seat < (game_.seats() > most_seats_named ? 1 : game_.seats()); ++seat) {
    parts.push_back(concat(strategies_[seat].name(), " in seat ", seat, " expects ",
                           in_words(solver->payoff(worth, seat))));
  }
  findings.conclude(concat("In ", game_.name(), ", ", listed(parts), "."));
  findings.value("payoffs", solver->numbers(worth, game_.seats()), "Expected payoff by seat");
  findings.value("positions", solver->positions(), "The positions that had to be looked at");
  if (const std::string caveat = solver->caveat(); !caveat.empty()) findings.note(caveat);
}

}  // namespace agon::solvers
