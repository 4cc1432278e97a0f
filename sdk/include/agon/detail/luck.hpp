// Whether a match leaves anything to chance. If not, its results need no interval.
#pragma once

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <agon/tally.hpp>
#include <span>
#include <vector>

namespace agon::detail {

/// Follows a match until chance has two outcomes or a strategy might make either of two moves.
/// `strategies` is by seat; a seat whose strategy is empty makes its `recorded` moves.
bool draws_luck(const AnyGame& game, std::span<const AnyStrategy> strategies,
                std::span<const std::vector<Move>> recorded = {});

/// For matches that drew no luck: a point, unless the deals differed in who sat where.
Estimate without_luck(const Estimate& estimate);

}  // namespace agon::detail
