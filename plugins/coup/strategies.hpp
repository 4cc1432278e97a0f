#pragma once

#include <agon/agon.hpp>

#include "reading.hpp"

namespace agon::coup {

struct Honest {
  static constexpr auto name = "coup.honest";
  static constexpr auto about =
      "Claims only the cards that it holds. It challenges only when it sees all three copies, or "
      "when its last card is about to be assassinated anyway.";
  using View = coup::View;

  Move choose(const Decision<View>& decision) const;
};

struct Bluffer {
  static constexpr auto name = "coup.bluffer";
  static constexpr auto about =
      "Plays as coup.honest does, but some of the time acts or blocks as if it held every card "
      "that it could still hold.";
  using View = coup::View;

  explicit Bluffer(Params& params)
      : rate(params.number("rate", {3, 10}, {0, 1}, "The chance of bluffing at each opening")) {}
  void policy(const Decision<View>& decision, Weights& moves) const;

  Ratio rate;
};

struct Counter {
  static constexpr auto name = "coup.counter";
  static constexpr auto about =
      "Works out how likely each claim is from the cards that it can see and the claims so far, "
      "and challenges when the odds are worth the stake. It bluffs where it does not expect a "
      "challenge.";
  static constexpr bool reads_log = true;
  using View = coup::View;
  using Memory = Reading;

  Move choose(const Decision<View>& decision, Reading& reading, Rng& rng) const;
};

class Ally {
 public:
  static constexpr auto name = "coup.ally";
  static constexpr auto about =
      "Plays as coup.counter does, but neither attacks, blocks nor challenges its allies while "
      "the pact lasts. It ends at the latest when only allies are left.";
  static constexpr bool reads_log = true;
  using View = coup::View;
  using Memory = Reading;

  explicit Ally(Params& params);
  void prepare(const AnyGame& game, Lab& lab) const;
  Move choose(const Decision<View>& decision, Reading& reading, Rng& rng) const;

 private:
  Seats allies_ = nobody;
  int until_;
  bool retaliates_;
};

}  // namespace agon::coup
