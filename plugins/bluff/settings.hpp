#pragma once

#include <agon/agon.hpp>

namespace agon::bluff {

/// Bluff's parameters.
struct Settings {
  /// Who loses a die when a doubted bid is exactly right.
  enum class Exactly { others, doubter };
  /// Which side of a challenge opens the next round.
  enum class Opener { winner, loser };

  std::vector<int> dice;  ///< At the start, by seat.
  Exactly exact = Exactly::others;
  Opener opener = Opener::winner;
  bool reroll = false;

  static Settings read(Params& params);
};

/// Reads `dice`: one count for all seats, or a list with one for each.
std::vector<int> read_dice(Params& params, int fallback, int most, int most_seats);

}  // namespace agon::bluff
