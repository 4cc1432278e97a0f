#pragma once

#include <agon/params.hpp>

namespace agon::werewolf {

/// What the parameter `wolves` comes to.
int wolves_among(int players, const Value& wolves);

/// The parameters that the game and its model share.
struct Setup {
  enum class First : std::uint8_t { night, day };
  enum class Win : std::uint8_t { parity, majority, last_villager };

  int players;
  int wolves;
  First first;
  Win win;

  Setup(Params& params, Range<int> player_range, int fewest_wolves);

  /// `rest` are the living who are no wolves.
  bool wolves_prevail(int living_wolves, int rest) const {
    if (living_wolves == 0) return false;
    if (win == Win::last_villager) return rest == 0;
    return win == Win::parity ? living_wolves >= rest : living_wolves > rest;
  }
};

}  // namespace agon::werewolf
