// The chance of reaching the target ahead of one rival, by the points that each still needs.
#pragma once

#include "lone_round.hpp"

namespace agon::flip7 {

/// A model of the match as a race of lone rounds. The rival keeps to the steady rule, and we pick
/// for each round the fixed rule that wins most often. It is solved backwards from the target.
class Race {
 public:
  /// The most points needed that the model holds; longer races are scaled down to it.
  static constexpr int longest = 250;

  /// Every round exactly as a lone one goes. `stay_at` lists the rules that we may pick from.
  Race(const FixedRules& rules, const std::vector<int>& stay_at);
  /// With rounds more like those of real play. Solved once and then shared, for every target.
  static const Race& as_played(Deck deck);

  /// Between two rounds. A need of 0 or less is a target reached; a tie counts as half a win.
  double chance(int need, int rival_need) const {
    if (need <= 0 || rival_need <= 0) return need == rival_need ? 0.5 : need < rival_need;
    if (need > longest || rival_need > longest) return scaled_chance(need, rival_need);
    return chances_[need * (longest + 1) + rival_need];
  }
  /// The same, with the scores of the next round as given.
  double chance_after(int need, const ScoreOdds& ours, int rival_need,
                      const ScoreOdds& theirs) const;

 private:
  Race(const std::vector<ScoreOdds>& choices, const ScoreOdds& theirs);
  double scaled_chance(int need, int rival_need) const;

  std::vector<double> chances_;
};

}  // namespace agon::flip7
