#pragma once

#include "bluff.hpp"
#include "strategies.hpp"

namespace agon::bluff {

class Endgame {
 public:
  static constexpr auto name = "bluff.endgame";
  static constexpr auto about =
      "Plays a computed equilibrium, bluffs included, once two players have one die each. Until "
      "then it plays as `bluff.weigh`.";
  static constexpr bool reads_log = true;
  using View = bluff::View;

  explicit Endgame(Params& params);
  void prepare(const AnyGame& game, Lab& lab);
  void policy(const Decision<View>& decision, Weights& weights) const;

 private:
  Weigh weigh_;
  Ratio target_;
  /// No other parameter matters to it: a single die is not rolled again, and any loss is the last.
  Bluff ending_{Settings{.dice = {1, 1}}};
  AnyStrategy equilibrium_;
};

}  // namespace agon::bluff
