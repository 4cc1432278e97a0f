#include <cmath>

#include "cfr.hpp"
#include "cfr/response/learnt_response.hpp"
#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/sequence_form/limits.hpp"
#include "cfr/sequence_form/response.hpp"
#include "cfr/sequence_form/tree_solution.hpp"
#include "common/game_kinds.hpp"
#include "common/number_words.hpp"
#include "policy_table.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr double most_policy_rows = 300;

/// With decimals enough that rounding adds nothing to the stated error.
std::string value_in_words(const Check& last) {
  const std::string error = in_two_digits(2 * last.exploitability);
  return decimal(last.value, std::max(4, static_cast<int>(error.size()) - 2));
}

void show_convergence(const Course& found, double target, Findings& findings) {
  Table& table = findings.table({.name = "convergence",
                                 .title = "Convergence",
                                 .columns = {"iterations", "exploitability", "value", "target"},
                                 .folded = true});
  for (const Check& point : found.checks) {
    table.rows.push_back({point.iterations, point.exploitability, point.value, target});
  }
  if (table.rows.size() == 1) return;
  findings.chart({.title = "What a best response still gains",
                  .table = table.name,
                  .x = "iterations",
                  .y = {"exploitability"},
                  .reference = "target",
                  .log_x = true,
                  .log_y = found.checks.back().exploitability > 0});
}

/// Past 2^53 a count is only roughly known.
Value count_of(double count) {
  return count < 0x1p53 ? Value(static_cast<std::int64_t>(count)) : Value(count);
}

void report_measured(const AnyGame& game, const Course& course, double target, Findings& findings) {
  const Check& last = course.checks.back();
  std::vector<std::string> payoffs;
  for (const double payoff : course.last->payoffs) payoffs.push_back(decimal(payoff, 4));
  findings.conclude(concat(
      is_duel(game)
          ? concat("In equilibrium, ", game.name(), " is worth ", value_in_words(last),
                   " to seat 0, to within ", in_two_digits(2 * last.exploitability))
          : concat("The policy for ", game.name(), " pays ", listed(payoffs),
                   game.seats() > 1 ? " by seat, and other equilibria may pay otherwise" : ""),
      ". After ", counted(last.iterations, "iteration"), " a best response gains ",
      in_two_digits(last.exploitability), " against the policy",
      course.reached_target ? "."
                            : concat(", which misses the target of ", in_two_digits(target),
                                     "; raise max_iterations.")));
  findings.value("value", last.value, "Seat 0's expected payoff when all seats play the policy");
  findings.value("payoffs", course.last->payoffs, "Each seat's, in order");
  findings.value("exploitability", last.exploitability,
                 "What a best response gains, averaged over the seats");
  findings.value("nash_conv", course.last->nash_conv(), "The same, summed over the seats");
  findings.value("reached_target", course.reached_target,
                 "Whether the exploitability is within the target");
  show_convergence(course, target, findings);
}

void report_estimated(const AnyGame& game, const Solved& found, const Lab& lab,
                      Findings& findings) {
  constexpr std::int64_t matches = 20'000;
  const AnyStrategy policy = found.solution->as_strategy();
  const std::vector<Estimate> payoffs = lab.simulate(game, {policy}, matches).payoffs;
  const LearntResponse response = learn_response(game, policy, matches, lab);
  findings.conclude(concat("This ", game.name(),
                           " is too large for a best response, so the policy "
                           "may be far from an equilibrium. After ",
                           counted(found.course.iterations, "iteration"), " it pays seat 0 about ",
                           decimal(payoffs[0].mean), ", and a learnt response gains ",
                           response.gain_in_words(), " against it."));
  findings.estimate("value", payoffs[0], "Seat 0's mean payoff when all seats play the policy");
  findings.estimates("payoffs", payoffs, "Each seat's, in order");
  response.add_to(findings);
}

}  // namespace

Analysis::Analysis(Params& params)
    : game_(params.game("game", "The game to solve")),
      solver_(params, Solver::Purpose::to_analyze),
      save_(params.output_path("save", "A file for the policy, which the cfr strategy can play")) {}

void Analysis::prepare(Lab& lab) const {
  solver_.prepare(game_, lab);
  if (!save_) return;
  require_place_for(*save_, policy_kind);
  try {
    require_small_tree(solver_.room_for_policy(), game_);
  } catch (const Refusal&) {
    throw Refusal(
        concat("this ", game_.name(),
               " has too many information sets to save a line for "
               "each; in place of save, give checkpoint to the analyzer and the strategy"));
  }
}

void Analysis::run(Lab& lab, Findings& findings) const {
  const Solved found = solver_.solve(game_, lab);
  found.course.last
      ? report_measured(game_, found.course, solver_.stop().target.to_double(), findings)
      : report_estimated(game_, found, lab, findings);
  const Solution::Size size = found.solution->size();
  findings.value("method", name_of(found.method));
  findings.value("iterations", found.course.iterations);
  findings.value("information_sets", count_of(size.information_sets),
                 "The decisions that the seats can tell apart");
  if (size.histories) {
    findings.value("histories", count_of(*size.histories), "The nodes of the game's tree");
  }
  list_policy(found, lab, findings);
}

/// In a table and a file, which both go by the tree of histories.
void Analysis::list_policy(const Solved& found, const Lab& lab, Findings& findings) const {
  const Solution::Size size = found.solution->size();
  const Room room = save_ ? solver_.room_for_policy() : Room::fixed();
  const bool may_be_short = size.information_sets <= most_policy_rows && found.course.last;
  const auto* listed = dynamic_cast<const TreeSolution*>(found.solution.get());
  std::optional<TreeSolution> made;
  if (listed == nullptr &&
      (save_ || (may_be_short && size.histories.value_or(0) <= room.histories()))) {
    Tree tree = compile(game_, lab, room, found.solution->as_strategy());
    Policy policy = stated_policy(tree);
    listed = &made.emplace(game_, std::move(tree), std::move(policy));
  }
  if (save_) {
    const auto& last = found.course.last;
    write_policy(game_, listed->tree(), listed->lines(), last ? last->exploitability() : NAN,
                 *save_, lab);
  }
  if (listed != nullptr && listed->size().information_sets <= most_policy_rows) {
    return show_policy(game_, listed->tree(), listed->lines(), findings);
  }
  findings.note("The policy is too long for a table; the parameter save or checkpoint keeps it.");
}

}  // namespace agon::solvers::cfr
