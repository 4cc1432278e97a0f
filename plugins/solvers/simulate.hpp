#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Simulate {
 public:
  static constexpr auto name = "simulate";
  static constexpr auto about =
      "Plays a game many times with fixed seats, and gives each seat's mean payoff, the mean "
      "length of a match and the game's own measures, each with a 95% interval.";

  explicit Simulate(Params& params);
  std::vector<std::string> gives() const;
  void run(Lab& lab, Findings& findings) const;

 private:
  std::string conclusion(const Simulation& simulation) const;
  std::string sample_match(const Lab& lab) const;

  AnyGame game_;
  std::vector<AnyStrategy> strategies_;
  std::int64_t matches_;
  bool shows_sample_;
};

}  // namespace agon::solvers
