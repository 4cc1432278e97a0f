#include "cfr.hpp"
#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/sequence_form/limits.hpp"
#include "common/number_words.hpp"

namespace agon::solvers::cfr {

Play::Play(Params& params)
    : stop_(params), saved_(params.file("policy", "A saved policy, in place of solving")) {
  if (saved_ && (stop_.target != StoppingRule::default_target() || stop_.max_iterations)) {
    params.reject("policy",
                  "a saved policy is played as it is; leave out target and max_iterations");
  }
}

void Play::prepare(const AnyGame& game, Lab& lab) {
  if (saved_) require_policy_of(game, *saved_);
  require_duel(game, name);
  require_small_tree(game);
  tree_ = compile(game, lab);
  if (saved_) {
    policy_ = read_policy(game, tree_, *saved_, lab);
    saved_.reset();
    tree_.leaves.clear();
  } else {
    Equilibrium found = minimise_regret(tree_, stop_, lab);
    if (!found.reached_target) {
      const Checkpoint& last = found.checkpoints.back();
      throw Refusal(concat(
          "cfr did not reach its target of ", in_two_digits(stop_.target.to_double()), " in ",
          game.name(), ": exploitability is ", in_two_digits(last.exploitability), " after ",
          counted(last.iterations, "iteration"), "; raise target or max_iterations"));
    }
    policy_ = std::move(found.policy);
  }
}

void Play::policy(const Decision<>& decision, Weights& weights) const {
  const Seat seat = decision.seat();
  const std::uint32_t index = tree_.logs.find_set(seat, decision.log());
  if (index == none) throw Error("cfr was given a log that no match of its game can produce");
  const SeatTree& own = tree_.seats[seat];
  for (auto i = own.sets[index].first; i < own.sets[index].end; ++i) {
    weights.add(own.moves[i], policy_[seat][i]);
  }
}

}  // namespace agon::solvers::cfr
