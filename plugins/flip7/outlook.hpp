// A seat's chance of winning the match, from the middle of a round.
#pragma once

#include "race.hpp"

namespace agon::flip7 {

/// The race as one game's parameters set it.
class Goal {
 public:
  explicit Goal(const Value& game);

  /// Against one rival, once `round` is scored.
  double chance(int round, int total, int rival_total) const;
  const FixedRules& rules() const { return rules_; }

 private:
  Deck deck_;
  const FixedRules& rules_;
  const Race& race_;
  int target_;
  std::optional<int> rounds_;
  double round_score_;
};

/// Made for one decision. It draws from the real deck, and leaves later rounds to the race.
class Outlook {
 public:
  Outlook(const Goal& goal, const View& view, Seat seat);

  /// If the seat's round ends with this score.
  double banking(int score);
  /// With a card now, and the better choice for up to `depth` - 1 more.
  double hitting(const Hand& hand, int depth);

 private:
  /// One way in which a rival's round can end.
  struct Ending {
    Seat rival = no_seat;
    int total = 0;
    double chance = 0;
  };

  void add_endings(Seat rival);
  double holding(const Hand& hand, int depth);
  double flipping_three(const Hand& hand);

  const Goal& goal_;
  const View& view_;
  Seat seat_;
  Pile deck_;
  std::vector<Ending> endings_;
  std::array<double, highest_score + 1> known_;  ///< Of `banking`; negative until asked for.
};

}  // namespace agon::flip7
