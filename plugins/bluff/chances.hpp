// How likely a bid is, given the dice that one can see.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

namespace agon::bluff {

inline constexpr int most_dice_in_play = most_players * most_dice;

/// How many of a die's six faces count towards a bid on `face`.
constexpr int matching_faces(int face) { return face == star ? 1 : 2; }

/// The chance that at least `needed` of `unseen` dice count towards a bid on `face`.
double chance_of_at_least(int needed, int unseen, int face);

/// Reads `doubt_below`.
Ratio read_doubt_below(Params& params);

/// The dice that a seat counts on, and how many others there are.
class KnownDice {
 public:
  /// All open dice, and `hand`.
  KnownDice(const View& view, Hand hand);

  /// The chance that at least `quantity` of all dice in play count towards `face`.
  double chance(int quantity, int face) const {
    return chance_of_at_least(quantity - matching_[face], unseen_, face);
  }
  double chance(Bid bid) const { return chance(bid.quantity, bid.face); }

 private:
  std::array<int, star + 1> matching_{};
  int unseen_;
};

}  // namespace agon::bluff
