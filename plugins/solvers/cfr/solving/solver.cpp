#include "solver.hpp"

#include "cfr/learning/learner.hpp"
#include "cfr/public_tree/public_learner.hpp"
#include "cfr/response/true_response.hpp"
#include "cfr/sampling/sampled_learner.hpp"
#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/sequence_form/limits.hpp"

namespace agon::solvers::cfr {
namespace {

const std::vector<std::string>& method_names() {
  static const std::vector<std::string> names{"auto", "histories", "public", "sampled"};
  return names;
}

/// A public tree is solved in single precision.
bool is_too_fine(Ratio target, const AnyGame& game) {
  const double range = (game.info().highest_payoff - game.info().lowest_payoff).to_double();
  return target.to_double() < range * 1e-5;
}

}  // namespace

const std::string& name_of(Method method) { return method_names()[static_cast<int>(method)]; }

Solver::Solver(Params& params, Purpose purpose)
    : purpose_(purpose),
      stop_(params),
      method_(params.choice<Method>(
          "method", method_names(),
          "Whether to go through all histories, the public tree with all hands at once, or sampled "
          "matches; auto takes one of the first two")),
      room_(Room::read(params, purpose == Purpose::to_analyze
                                   ? "The megabytes that it may take; by default half the machine's"
                                   : "The megabytes that it may take; by default 400, or with a "
                                     "checkpoint half the machine's")),
      checkpoint_(params.output_path(
          "checkpoint",
          "A file in which it keeps its work as it goes, and from which it resumes")) {}

Room Solver::room() const {
  if (room_) return *room_;
  return purpose_ == Purpose::to_analyze || checkpoint_ ? Room::of_machine() : Room::fixed();
}

bool Solver::has_defaults() const {
  return stop_.target == StoppingRule::default_target() && !stop_.max_iterations &&
         method_ == Method::automatic && !checkpoint_;
}

void Solver::prepare(const AnyGame& game, const Lab& lab) const {
  require_recall(game, "cfr");
  if (checkpoint_) require_place_for(*checkpoint_, checkpoint_kind);
  if (method_ == Method::sampled || method_ == Method::public_tree) return;
  try {
    require_small_tree(room(), game);
  } catch (const Refusal& too_large) {
    if (method_ == Method::histories) throw;
    try {
      public_graph(game, PublicLearner::most_choices(room()), lab);
    } catch (const Refusal& unfit) {
      if (game.info().round_event.empty() || game.seats() != 2) throw too_large;
      throw Refusal(concat(unfit.what(), "; and ", too_large.what()));
    }
  }
}

template <class Some>
Solved Solver::run(std::unique_ptr<Some> learner, Method method, const AnyGame& game,
                   const Lab& lab) const {
  std::optional<CheckpointFile> file;
  if (checkpoint_) {
    file = {*checkpoint_,
            Value::map({{"game", identity_of(game.spec())}, {"method", name_of(method)}})};
  }
  Course course = minimise_regret(*learner, stop_, file, lab);
  return {std::move(learner), std::move(course), method};
}

Solved Solver::solve(const AnyGame& game, const Lab& lab) const {
  const Room room = this->room();
  if (method_ == Method::sampled) {
    const auto gauge = [game, lab](const AnyStrategy& policy) {
      return true_response(game, policy, Room::fixed(), Haste::often, lab).rounded;
    };
    return run(std::make_unique<SampledLearner>(game, gauge, room, lab), method_, game, lab);
  }
  Graph graph;
  try {
    if (method_ != Method::histories) {
      graph = public_graph(game, PublicLearner::most_choices(room), lab);
    }
  } catch (const Refusal&) {
    if (method_ == Method::public_tree) throw;
  }
  const bool likes_histories =
      method_ == Method::automatic &&
      ((purpose_ == Purpose::to_play && !checkpoint_) || is_too_fine(stop_.target, game));
  std::optional<Tree> tree;
  try {
    if (graph.empty() || (likes_histories && graph.back().histories <= Room::fixed().histories())) {
      tree = compile(game, lab, room);
    }
  } catch (const Refusal&) {
    if (graph.empty()) throw;
  }
  if (tree) {
    return run(std::make_unique<TreeLearner>(game, std::move(*tree), lab), Method::histories, game,
               lab);
  }
  return run(std::make_unique<PublicLearner>(game, std::move(graph), stop_.target, room, lab),
             Method::public_tree, game, lab);
}

}  // namespace agon::solvers::cfr
