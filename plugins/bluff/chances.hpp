// How likely a bid is, given the dice that one can see.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

namespace agon::bluff {

inline constexpr int most_dice_in_play = most_players * most_dice;

/// How many of a die's six faces count towards a bid on `face`.
constexpr int matching_faces(int face) { return face == star ? 1 : 2; }

/// By dice, then by matches needed; 0 where those are more than the dice.
using ChanceTable = std::array<std::array<double, most_dice_in_play + 1>, most_dice_in_play + 1>;
extern const ChanceTable number_chances;
extern const ChanceTable star_chances;

/// The chance that at least `needed` of `unseen` dice count towards a bid on `face`.
inline double chance_of_at_least(int needed, int unseen, int face) {
  if (needed > most_dice_in_play) return 0;
  return (face == star ? star_chances : number_chances)[unseen][std::max(needed, 0)];
}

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
