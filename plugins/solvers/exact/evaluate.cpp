#include "evaluate.hpp"

#include "common/number_words.hpp"
#include "common/stated_odds.hpp"
#include "induction/induction.hpp"

namespace agon::solvers {

Evaluate::Evaluate(Params& params)
    : game_(params.game("game", "The game to play")),
      strategies_(params.strategies("strategies", "random", "One per seat, or one for all")) {}

void Evaluate::prepare(Lab&) const {
  for (const AnyStrategy& strategy : strategies_) require_policy(strategy, name);
}

void Evaluate::run(Lab& lab, Findings& findings) const {
  constexpr std::size_t most_seats_named = 4;
  Induction induction(game_, lab,
                      {.strategies = strategies_, .advice = "use simulate for an estimate"});
  const std::vector<Exact> payoffs =
      induction.payoffs(induction.work_out_all_choices(game_.start()));

  std::vector<std::string> parts;
  for (std::size_t seat = 0; seat < (payoffs.size() > most_seats_named ? 1 : payoffs.size());
       ++seat) {
    parts.push_back(
        concat(strategies_[seat].name(), " in seat ", seat, " expects ", in_words(payoffs[seat])));
  }
  findings.conclude(concat("In ", game_.name(), ", ", listed(parts), "."));
  findings.value("payoffs", payoffs, "Expected payoff by seat");
  findings.value("positions", induction.positions(), "The positions that had to be looked at");
}

}  // namespace agon::solvers
