// Strategies that go by the odds of the dice.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

namespace agon::bluff {

/// Lays open the dice that back its own bid, or else its lowest, and rolls the others again.
Move reroll_for_bid(const View& view);

class Threshold {
 public:
  static constexpr auto name = "bluff.threshold";
  static constexpr auto about =
      "Doubts a bid whose chance is under `doubt_below`. Otherwise it makes the raise that is "
      "most likely to be true, the lowest of equals.";
  using View = bluff::View;

  explicit Threshold(Params& params);
  Move choose(const Decision<View>& decision) const;

 private:
  double doubt_below_;
  bool counts_own_dice_;
};

class Weigh {
 public:
  static constexpr auto name = "bluff.weigh";
  static constexpr auto about =
      "Compares the dice that it expects to lose by doubting with those that it expects to lose "
      "by each raise, and takes the cheapest. It reckons that a raise is doubted with the chance "
      "`doubt_rate`, and costs nothing otherwise.";
  using View = bluff::View;

  explicit Weigh(Params& params);
  Move choose(const Decision<View>& decision) const;

 private:
  double doubt_rate_;
};

}  // namespace agon::bluff
