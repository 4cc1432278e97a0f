// `cfr` twice over: as the question of what a game is worth, and as a way to play it.
#pragma once

#include "cfr/learning/regret.hpp"

namespace agon::solvers::cfr {

class Analysis {
 public:
  static constexpr auto name = "cfr";
  static constexpr auto about =
      "Approaches an equilibrium of a two-seat game with a constant sum, hidden information or "
      "not, by counterfactual regret minimisation. Gives its value and how exploitable it still "
      "is, and can save the policy.";

  explicit Analysis(Params& params);
  void prepare(Lab& lab) const;
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  StoppingRule stop_;
  std::optional<std::string> save_;
};

class Play {
 public:
  static constexpr auto name = "cfr";
  static constexpr auto about =
      "Plays a near-equilibrium of a two-seat game with a constant sum, worked out before the "
      "first match or read from a policy that the cfr analyzer saved.";
  static constexpr bool reads_log = true;

  explicit Play(Params& params);
  void prepare(const AnyGame& game, Lab& lab);
  void policy(const Decision<>& decision, Weights& weights) const;

 private:
  StoppingRule stop_;
  std::optional<InputFile> saved_;
  Tree tree_;
  Policy policy_;
};

}  // namespace agon::solvers::cfr
