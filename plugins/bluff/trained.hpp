// The strategy that learnt Bluff by playing it, and its training. training.yaml made network.txt.
#pragma once

#include <agon/games/bluff.hpp>
#include <agon/learning.hpp>

#include "endgame.hpp"

namespace agon::bluff {

class Trained {
 public:
  static constexpr auto name = "bluff.trained";
  static constexpr auto about =
      "A small network that learnt by playing, mostly against itself. It takes the round's bids as "
      "signs of the bidders' dice, and bluffs so that its own give little away. With one die "
      "each it plays as `bluff.endgame`.";
  static constexpr bool reads_log = true;
  static constexpr bool forgets_rounds = true;
  using View = bluff::View;

  explicit Trained(Params& params);
  void prepare(const AnyGame& game, Lab& lab) { ending_ = lab.strategy(Endgame::name, game); }
  void policy(const Decision<View>& decision, Weights& weights) const;

 private:
  Network network_;
  AnyStrategy ending_;
};

struct Train : Training {
  static constexpr auto name = "bluff.train";
  static constexpr auto about = "Trains a network for `bluff.trained`.";
  explicit Train(Params& params);
};

}  // namespace agon::bluff
