// How long a match of one repeated turn lasts.
#pragma once

#include <agon/agon.hpp>

namespace agon::matrix {

struct Length {
  /// Reads `end_chance` and `rounds`.
  Length(Params& params, int usual_rounds);

  /// The draw after a round, which is 1 to end the match. It is named by the round alone, so that
  /// a deal has one length whoever plays it.
  static Turn draw_after(int round) { return Turn::chance(round, 0, 1); }
  void odds(Weights& outcomes) const {
    outcomes.add(0, end_chance.denominator() - end_chance.numerator());
    outcomes.add(1, end_chance.numerator());
  }
  Move sample(Rng& rng) const {
    return rng.below(end_chance.denominator()) < end_chance.numerator() ? 1 : 0;
  }

  /// Widens the facts of a match of all `rounds` to one that may end after any. A round pays from
  /// `lowest` to `highest`. It adds a last measure: the lowest payoff of a match of that length.
  void allow_for_any(Facts& facts, Ratio lowest, Ratio highest) const;

  Ratio end_chance;
  int rounds;
};

}  // namespace agon::matrix
