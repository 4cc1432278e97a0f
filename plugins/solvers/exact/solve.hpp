#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Solve {
 public:
  static constexpr auto name = "solve";
  static constexpr auto about =
      "Gives the exact value of a game with nothing hidden when every seat plays its best, and "
      "the best first moves. Chance is allowed, and so are positions that come round again.";

  explicit Solve(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"value|positions", "payoffs|best_moves.*", "moves.*.move|value"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
};

}  // namespace agon::solvers
