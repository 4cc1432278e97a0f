// Strategies that go by the odds of the dice.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

namespace agon::bluff {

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

struct Weigh {
  static constexpr auto name = "bluff.weigh";
  static constexpr auto about =
      "Compares the dice that it expects to lose by doubting with those that it expects to lose "
      "by each raise, should that be doubted, and takes the cheapest.";
  using View = bluff::View;

  Move choose(const Decision<View>& decision) const;
};

}  // namespace agon::bluff
