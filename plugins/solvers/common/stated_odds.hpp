#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

/// Asks strategies for their odds, and holds them to the legal moves.
class StatedOdds {
 public:
  explicit StatedOdds(const AnyGame& game) : stated_(game.weight_buffer()) {}
  /// One weight for each of `situation.moves`, in their order. They hold until the next call.
  std::span<const WeightedMove> read(const AnyStrategy& strategy, const Situation& situation);

 private:
  WeightBuffer stated_;
  std::vector<WeightedMove> by_move_;
};

/// Refuses a strategy that only picks moves, without saying how likely each is.
void require_policy(const AnyStrategy& strategy, std::string_view analyzer);

}  // namespace agon::solvers
