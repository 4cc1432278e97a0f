#pragma once

#include "registry/factory.hpp"

namespace agon::registry {

/// The first that is loaded and can play the game, of the game's own `best`, its
/// `Facts::strongest`, `optimal`, `cfr` and `last_resort`, a search that backs up proofs if it can.
/// Solving can take seconds. Throws Refusal if none can.
MadeStrategy strongest_strategy(Factory& factory, const AnyGame& game,
                                const Value& last_resort = "mcts");

}  // namespace agon::registry
