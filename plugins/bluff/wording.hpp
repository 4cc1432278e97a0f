// Bluff in words for people, and in fields for bots.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

#include "settings.hpp"

namespace agon::bluff {

/// "9x5", "2x*"
std::string bid_name(Bid bid);
/// "2 3 5 5 *"
std::string hand_name(Hand hand);

/// The part of the rules that only describes.
struct Wording {
  static constexpr auto moves_about =
      "`bid 9x5` claims at least nine dice with a 5 or a star, `bid 2x*` at least two stars. "
      "`doubt` has the dice counted. With `reroll`, a bidder then plays `keep`, or `show 5 *` to "
      "lay those dice open and roll the others again.";

  static std::string move_name(Move move);
  static void describe_move(Move move, Fields& fields);

  static void describe(const View& view, Fields& fields);
  static std::string draw(const View& view);
  static void picture(const Decision<View>& seen, Picture& table);
  static std::string rules_in_words(const Settings& settings);

  static void describe(const RoundBegan& event, Fields& fields);
  static void describe(const Rolled& event, Fields& fields);
  static void describe(const Revealed& event, Fields& fields);
  static void describe(const Counted& event, Fields& fields);
  static void describe(const Lost& event, Fields& fields);

  static std::string narrate(const RoundBegan& event);
  static std::string narrate(const Rolled& event);
  static std::string narrate(const Revealed& event);
  static std::string narrate(const Counted& event);
  static std::string narrate(const Lost& event);
};

}  // namespace agon::bluff
