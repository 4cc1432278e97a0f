// Each seat's chance of being a wolf, by Bayes' rule from what was said and how the votes went.
#pragma once

#include <vector>

#include "seats.hpp"

namespace agon::werewolf {

/// What has been said and voted in the open, with how often.
struct Minutes {
  struct Speaker {
    std::array<std::uint8_t, max_seats> attacks{};  ///< Its accusations and votes, by their target.
    Seats accused_as_seer = nobody;
    Seats cleared_as_seer = nobody;
    std::optional<Role> claim;
  };

  std::array<Speaker, max_seats> speakers{};
  std::vector<Seat> seers;  ///< Those who claim it, the first first.
  std::array<std::uint8_t, max_seats> accusations_today{};
  std::uint64_t moves_in_the_open = 0;  ///< A hash of the accusations and votes.
  std::size_t events_read = 0;

  void catch_up(Log log);
};

/// What someone knows for sure.
struct Knowledge {
  Cast cast;
  Seats harmless = nobody;
};

using Suspicion = std::array<double, max_seats>;

/// It samples packs by replacing one wolf at a time, since 64 seats have too many to list.
Suspicion suspicion_of(const Minutes& minutes, const Knowledge& known, int players, int wolves,
                       Rng& rng);

}  // namespace agon::werewolf
