// One round played alone from a fresh deck without action cards, counted out exactly.
#pragma once

#include <agon/exact.hpp>

#include "deck.hpp"

namespace agon::flip7 {

/// The chance of each score from 0, which includes a bust.
using ScoreOdds = std::array<double, highest_score + 1>;

double mean_of(const ScoreOdds& odds);

/// The expected score of the best possible play.
Exact best_lone_score(Deck deck);

/// What comes of the rules "stay once the score is this high", all from one pass over the hands:
/// a score never falls, so each rule follows the same draws up to its own line.
class FixedRules {
 public:
  /// Counted once and then shared. The full deck is taken without its action cards.
  static const FixedRules& of(Deck deck);

  ScoreOdds scores(int stay_at) const;
  double bust_chance(int stay_at) const;
  /// The rule with the highest mean score.
  int steady() const { return steady_; }
  /// Where the steady rule ends from a score, on average over the hands that have that score.
  const ScoreOdds& steady_from(int score) const { return steady_from_[score]; }

 private:
  /// What the next card does at one score, weighted by the chance of ever having that score.
  struct Step {
    ScoreOdds to{};        ///< To a hand that may go on.
    ScoreOdds to_seven{};  ///< To seven numbers.
    double busts = 0;
  };

  explicit FixedRules(Deck deck);
  void follow_steady_rule();

  std::vector<Step> steps_;
  std::vector<ScoreOdds> steady_from_;
  int steady_ = 1;
};

}  // namespace agon::flip7
