// The strategy that learnt Coup by playing it, and its training. training.yaml made network.txt.
#pragma once

#include <agon/games/coup.hpp>
#include <agon/learning.hpp>

namespace agon::coup {

class Trained {
 public:
  static constexpr auto name = "coup.trained";
  static constexpr auto about =
      "A small network that learnt by playing, mostly against itself. It bluffs and challenges "
      "at odds that go by the cards, the coins, and what each seat has claimed and forgone.";
  static constexpr bool reads_log = true;
  using View = coup::View;

  explicit Trained(Params& params);
  void policy(const Decision<View>& decision, Weights& weights) const;

 private:
  Network network_;
};

struct Train : Training {
  static constexpr auto name = "coup.train";
  static constexpr auto about = "Trains a network for `coup.trained`.";
  explicit Train(Params& params);
};

}  // namespace agon::coup
