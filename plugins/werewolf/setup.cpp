#include "setup.hpp"

#include <agon/words.hpp>
#include <cmath>

namespace agon::werewolf {
namespace {

int read_wolves(Params& params, Range<int> range, int players) {
  const Value wolves = params.value(
      "wolves",
      Shape::either({Shape::integer({range.lowest, range.highest}), Shape::choice({"sqrt"})}), 2,
      "How many players are wolves; sqrt is the root of the players, rounded down");
  return wolves_among(players, wolves);
}

}  // namespace

int wolves_among(int players, const Value& wolves) {
  return wolves.is_text() ? static_cast<int>(std::sqrt(players)) : wolves.as_int();
}

Setup::Setup(Params& params, Range<int> player_range, int fewest_wolves)
    : players(params.integer("players", 8, player_range, "All players, the wolves included")),
      wolves(read_wolves(params, {fewest_wolves, player_range.highest}, players)),
      first(params.choice<First>("first", {"night", "day"}, "What the match begins with")),
      win(params.choice<Win>(
          "win", {"parity", "majority", "last_villager"},
          "The wolves win when they equal the rest, outnumber it, or are alone")) {
  if (params.ok() && wolves > players) {
    params.reject("wolves", concat("there cannot be ", wolves, " wolves among ",
                                   counted(players, "player"), "; players includes the wolves"));
  }
}

}  // namespace agon::werewolf
