// For games whose payoffs a user lists. Link agon::exact.
#pragma once

#include <agon/facts.hpp>
#include <span>

namespace agon {

/// No payoff may be further from 0.
inline constexpr std::int64_t payoff_limit = 1'000'000'000'000;

struct SettledPayoffs {
  /// The seats, the bounds and any constant sum, for the totals of all rounds.
  Facts facts;
  /// The payoffs' common denominator, if the totals fit 64 bits over it. With several rounds they
  /// do.
  std::optional<std::int64_t> scale;
};

/// `payoffs` has one for each seat, for each of the ways in which a round can end. Only long
/// decimals are changed: so that endings whose sums differ by a double's rounding have one sum, and
/// so that `rounds` of them can be added. Throws Refusal if that is not enough.
SettledPayoffs settle_payoffs(std::span<Ratio> payoffs, int seats, int rounds = 1);

}  // namespace agon
