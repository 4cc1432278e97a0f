#pragma once

#include <agon/agon.hpp>
#include <memory>

namespace agon::solvers {

class Optimal {
 public:
  static constexpr auto name = "optimal";
  static constexpr auto about =
      "Solves a game with nothing hidden exactly, then makes one of the best moves, each as "
      "likely as another.";
  bool reads_log = false;

  void prepare(const AnyGame& game, Lab& lab);
  void policy(const Decision<>& decision, Weights& weights) const;
  void move_values(const Decision<>& decision, std::span<double> values) const;

 private:
  class Solution;
  std::shared_ptr<const Solution> solution_;
};

}  // namespace agon::solvers
