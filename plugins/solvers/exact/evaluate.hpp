#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Evaluate {
 public:
  static constexpr auto name = "evaluate";
  static constexpr auto about =
      "Gives each seat's exact expected payoff under given strategies, by following every way "
      "that a match can go. The strategies must state their probabilities.";

  explicit Evaluate(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const { return {"payoffs.*", "positions"}; }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  std::vector<AnyStrategy> strategies_;
};

}  // namespace agon::solvers
