#include "settings.hpp"

#include <agon/games/bluff.hpp>

namespace agon::bluff {

std::vector<int> read_dice(Params& params, int fallback, int most, int most_seats) {
  const Shape count = Shape::integer({1, most});
  const Value given =
      params.value("dice", Shape::either({count, Shape::list(count, {1, most_seats})}), fallback,
                   "Dice for each player, or a list with one count per seat");
  if (!given.is_list()) return {given.as_int()};
  std::vector<int> dice;
  for (const Value& item : given.items()) dice.push_back(item.as_int());
  return dice;
}

Settings Settings::read(Params& params) {
  Settings settings{.dice = read_dice(params, 5, most_dice, most_players)};
  const int counts = static_cast<int>(settings.dice.size());
  const int players = params.integer("players", counts > 1 ? counts : 3, {2, most_players},
                                     "How many play; a list of `dice` sets the default");
  if (counts > 1 && counts != players) {
    params.reject("dice", concat("there are ", counts, " counts of dice for ", players,
                                 " players; give one for each, or one number for all"));
  }
  settings.dice.resize(players, int{settings.dice.front()});
  settings.exact = params.choice<Exactly>(
      "exact", {"others", "doubter"},
      "Who loses a die when a doubted bid is exactly right: all but the bidder, or the doubter");
  settings.opener = params.choice<Opener>("opener", {"winner", "loser"},
                                          "Which side of a challenge opens the next round");
  settings.reroll =
      params.flag("reroll", false, "After a bid, the bidder may lay dice open and roll the others");
  return settings;
}

}  // namespace agon::bluff
