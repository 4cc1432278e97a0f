#pragma once

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>

namespace agon::engine {

/// What the strategy would do, in words: a move, with its worth or its odds where they are known.
std::string advice(const AnyGame& game, const AnyStrategy& strategy, const Situation& situation);

}  // namespace agon::engine
