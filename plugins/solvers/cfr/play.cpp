#include "cfr.hpp"
#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/sequence_form/limits.hpp"
#include "cfr/sequence_form/tree_solution.hpp"
#include "common/number_words.hpp"

namespace agon::solvers::cfr {

Play::Play(Params& params)
    : solver_(params, Solver::Purpose::to_play),
      saved_(params.file("policy", "A saved policy, in place of solving")) {
  if (saved_ && !solver_.has_defaults()) {
    params.reject("policy",
                  "a saved policy is played as it is; leave out target and max_iterations, method "
                  "and checkpoint");
  }
}

void Play::prepare(const AnyGame& game, Lab& lab) {
  if (saved_) {
    require_policy_of(game, *saved_);
    require_recall(game, name);
    Tree tree = compile(game, lab, solver_.room_for_policy());
    Policy policy = read_policy(game, tree, *std::exchange(saved_, {}), lab);
    tree.leaves.clear();
    solution_ = std::make_unique<TreeSolution>(game, std::move(tree), std::move(policy));
    return;
  }
  solver_.prepare(game, lab);
  Solved found = solver_.solve(game, lab);
  if (found.course.last && !found.course.reached_target) {
    throw Refusal(concat("cfr did not reach its target of ",
                         in_two_digits(solver_.stop().target.to_double()), " in ", game.name(),
                         ": exploitability is ", in_two_digits(found.course.last->exploitability()),
                         " after ", counted(found.course.iterations, "iteration"),
                         "; raise target or max_iterations"));
  }
  solution_ = std::move(found.solution);
  forgets_rounds = solution_->forgets_rounds();
}

}  // namespace agon::solvers::cfr
