// What a round of a formula game can pay, found without a table of it.
#pragma once

#include <agon/interval.hpp>

#include "formula/stage.hpp"

namespace agon::formula {

struct Reach {
  Interval payoffs;  ///< In a large game, it may be wider than what can happen.
  /// What a round's payoffs always add up to, where that is known.
  std::optional<Exact> constant_sum{};
  /// A denominator common to all payoffs, where one of 64 bits is known.
  std::optional<Exact> scale{};
};

/// Throws Refusal if a score or a payoff can be undefined.
Reach reach_of(const Stage& stage);

}  // namespace agon::formula
