#include "nash.hpp"

#include "answer.hpp"
#include "best_responses.hpp"
#include "tree_answer.hpp"

namespace agon::textbook {
namespace {

Answer answer_for(Reading& reading, const Lab& lab) {
  if (reading.table) return {find_equilibria(*reading.table, lab), reading.table->moves};
  if (reading.tree) return pure_answer(*reading.tree, lab);
  OneShot& game = *reading.one_shot;
  Answer answer(reading.role ? find_equilibria(*reading.role, lab) : find_equilibria(game, lab),
                game.moves());
  if (answer.rows.empty())
    reading.refuse_as_too_large("nash met no pure equilibrium. For others, ");
  answer.ignores_order = game.is_symmetric();
  return answer;
}

}  // namespace

Nash::Nash(Params& params)
    : game_(params.game("game", "A table, a formula, or a small game of several turns")),
      strategies_(params.strategies("strategies", Value::list(),
                                    "To be checked, in place of a search: one for each seat, or "
                                    "one for all")) {}

void Nash::prepare(Lab&) const {
  if (strategies_.empty()) [[maybe_unused]]
    const Reading fits(game_);
  for (const AnyStrategy& strategy : strategies_) {
    if (strategy.info().states_policy) continue;
    throw Refusal(concat(strategy.name(),
                         " does not state its probabilities, which nash needs; "
                         "use simulate to measure it by playing"));
  }
}

std::vector<std::string> Nash::gives() const {
  if (!strategies_.empty()) {
    return {"is_equilibrium", "regret", "payoffs.*", "best_response_payoffs.*", "best_responses.*"};
  }
  return {
      "count",        "pure",    "complete",        "every_pure",  "value",     "subgame_perfect",
      "equilibria.*", "mixed.*", "probabilities.*", "behaviour.*", "beliefs.*", "best_responses.*"};
}

void Nash::run(Lab& lab, Findings& findings) const {
  if (!strategies_.empty()) return check_strategies(game_, strategies_, lab, findings);
  Reading reading(game_);
  Answer answer = answer_for(reading, lab);
  if (reading.tree) judge_perfection(reading, answer, lab);
  report_answer(reading, answer, findings);
  if (reading.tree) report_plans(*reading.tree, answer, lab, findings);
  if (reading.table) show_best_responses(*reading.table, answer, findings);
}

}  // namespace agon::textbook
