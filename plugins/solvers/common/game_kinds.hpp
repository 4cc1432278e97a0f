// What decides which solver suits a game.
#pragma once

#include <agon/any_game.hpp>

namespace agon::solvers {

/// Two seats and a constant sum.
inline bool is_duel(const AnyGame& game) { return game.seats() == 2 && game.info().constant_sum; }

/// No secrets, and no seats that move at once.
inline bool is_open(const AnyGame& game) {
  return !game.info().hidden_information && !game.info().has_joint_turns;
}

}  // namespace agon::solvers
