#include "cfr.hpp"
#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/sequence_form/limits.hpp"
#include "common/number_words.hpp"
#include "policy_table.hpp"

namespace agon::solvers::cfr {
namespace {

/// With decimals enough that rounding adds nothing to the stated error.
std::string value_in_words(const Checkpoint& last) {
  const std::string error = in_two_digits(2 * last.exploitability);
  return decimal(last.value, std::max(4, static_cast<int>(error.size()) - 2));
}

void show_convergence(const Equilibrium& found, double target, Findings& findings) {
  Table& table = findings.table({.name = "convergence",
                                 .title = "Convergence",
                                 .columns = {"iterations", "exploitability", "value", "target"},
                                 .folded = true});
  for (const Checkpoint& point : found.checkpoints) {
    table.rows.push_back({point.iterations, point.exploitability, point.value, target});
  }
  if (table.rows.size() == 1) return;
  findings.chart({.title = "What a best response still gains",
                  .table = table.name,
                  .x = "iterations",
                  .y = {"exploitability"},
                  .reference = "target",
                  .log_x = true,
                  .log_y = found.checkpoints.back().exploitability > 0});
}

}  // namespace

Analysis::Analysis(Params& params)
    : game_(params.game("game", "A game of two seats with a constant sum")),
      stop_(params),
      save_(params.output_path("save", "A file for the policy, which the cfr strategy can play")) {}

void Analysis::prepare(Lab&) const {
  require_duel(game_, name);
  require_small_tree(game_);
  if (save_) require_room_for_policy(*save_);
}

void Analysis::run(Lab& lab, Findings& findings) const {
  Tree tree = compile(game_, lab);
  const Equilibrium found = minimise_regret(tree, stop_, lab);
  const Checkpoint& last = found.checkpoints.back();
  const double target = stop_.target.to_double();
  if (save_) write_policy(game_, tree, found, *save_, lab);

  findings.conclude(
      concat("In equilibrium, ", game_.name(), " is worth ", value_in_words(last),
             " to seat 0, to within ", in_two_digits(2 * last.exploitability), ". After ",
             counted(last.iterations, "iteration"), " a best response gains ",
             in_two_digits(last.exploitability), " against the policy",
             found.reached_target ? "."
                                  : concat(", which misses the target of ", in_two_digits(target),
                                           "; raise max_iterations.")));
  findings.value("value", last.value, "Seat 0's expected payoff when both seats play the policy");
  findings.value("exploitability", last.exploitability,
                 "What a best response gains, averaged over the seats");
  findings.value("reached_target", found.reached_target, "Whether that is within the target");
  findings.value("iterations", last.iterations);
  findings.value("information_sets", tree.set_count(),
                 "The decisions that the seats can tell apart");
  findings.value("histories", tree.histories, "The nodes of the game's tree");
  show_convergence(found, target, findings);
  show_policy(game_, tree, found.policy, findings);
}

}  // namespace agon::solvers::cfr
