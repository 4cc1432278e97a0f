#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

struct Random {
  static constexpr auto name = "random";
  static constexpr auto about = "Makes every legal move with the same chance.";
  static constexpr bool uniform = true;

  void policy(const Decision<>& decision, Weights& weights) const {
    for (const Move move : decision.moves()) weights.add(move);
  }
  Move choose(const Decision<>& decision, Rng& rng) const { return rng.pick(decision.moves()); }
};

}  // namespace agon::solvers
