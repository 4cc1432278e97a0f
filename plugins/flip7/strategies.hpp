// Three ways to decide when to stay. All give action cards away alike, so that a tournament among
// them measures that decision alone.
#pragma once

#include <agon/agon.hpp>

#include "outlook.hpp"

namespace agon::flip7 {

/// Keeps the card only if nobody else can take it. Among equals, the next to the left gets it.
Move best_gift(const View& view, Seat seat, std::span<const Move> gifts);

struct StayAt {
  static constexpr auto name = "flip7.stay_at";
  static constexpr auto about = "Hits until its score in the round is high enough, then stays.";
  using View = flip7::View;

  explicit StayAt(Params& params)
      : points(params.integer("points", 25, {0, 1000}, "The score at which it stays")) {}
  Move choose(const Decision<View>& decision) const;

  int points;
};

struct Expectation {
  static constexpr auto name = "flip7.expectation";
  static constexpr auto about =
      "Counts the cards left in the deck, and hits while one more card gains more points than it "
      "risks. It never looks at the totals.";
  using View = flip7::View;

  Move choose(const Decision<View>& decision) const;
};

class CatchUp {
 public:
  static constexpr auto name = "flip7.catch_up";
  static constexpr auto about =
      "Counts the cards, and hits when that raises its computed chance of winning the match. So "
      "it risks more when behind and less when ahead.";
  using View = flip7::View;

  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& decision) const;

 private:
  std::optional<Goal> goal_;
};

}  // namespace agon::flip7
