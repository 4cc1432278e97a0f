// `cfr` twice over: as the question of what a game is worth, and as a way to play it.
#pragma once

#include "cfr/solving/solver.hpp"

namespace agon::solvers::cfr {

class Analysis {
 public:
  static constexpr auto name = "cfr";
  static constexpr auto about =
      "Approaches an equilibrium, hidden information or not, by counterfactual regret "
      "minimisation. That is sure to work for two seats with a constant sum, and often does for "
      "others. Gives the payoffs and how exploitable the policy still is, and can save it.";

  explicit Analysis(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"value|value_low|value_high|exploitability|nash_conv|reached_target",
            "method|iterations|information_sets|histories", "at_least|at_least_low|at_least_high",
            "payoffs|payoffs_low|payoffs_high|convergence|policy.*",
            "response_payoffs|response_payoffs_low|response_payoffs_high.*"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  void list_policy(const Solved& found, const Lab& lab, Findings& findings) const;

  AnyGame game_;
  Solver solver_;
  std::optional<std::string> save_;
};

class Play {
 public:
  static constexpr auto name = "cfr";
  static constexpr auto about =
      "Plays a near-equilibrium, worked out before the first match or read from a policy that the "
      "cfr analyzer saved.";
  static constexpr bool reads_log = true;
  bool forgets_rounds = false;

  explicit Play(Params& params);
  void prepare(const AnyGame& game, Lab& lab);
  void policy(const Decision<>& decision, Weights& weights) const {
    solution_->weigh(decision.situation(), weights);
  }

 private:
  Solver solver_;
  std::optional<InputFile> saved_;
  std::unique_ptr<Solution> solution_;
};

}  // namespace agon::solvers::cfr
