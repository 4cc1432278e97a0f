#pragma once

#include <agon/choices.hpp>
#include <agon/games/detail/cup.hpp>

namespace agon::cup {

/// Several dice thrown in one chance turn. Their order does not matter, so five dice have 252
/// outcomes instead of 7,776, and take one draw of luck. A single die's outcome is its face.
class Handful {
 public:
  /// The most dice whose rolls are few enough to list.
  static int largest(int sides);

  Handful(int dice, int sides);

  int outcomes() const { return static_cast<int>(hands_.size()); }
  void list(Weights& weights) const;
  Move sample(Rng& rng) const { return rng.pick(outcome_of_roll_); }
  Hand hand(Move outcome) const { return hands_[outcome - 1]; }

 private:
  std::vector<Hand> hands_;
  std::vector<int> rolls_per_hand_;
  std::vector<std::int16_t> outcome_of_roll_;
};

}  // namespace agon::cup
