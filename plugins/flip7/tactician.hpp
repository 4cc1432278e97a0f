#pragma once

#include "strategies.hpp"

namespace agon::flip7 {

class Tactician {
 public:
  static constexpr auto name = "flip7.tactician";
  static constexpr auto about =
      "Hits and stays as flip7.catch_up does. Before it gives an action card away, it plays the "
      "rest of the round many times for each receiver, itself included.";
  using View = flip7::View;

  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& decision) const;

 private:
  double chance_after(const Position& start, Move gift, Seat seat, Rng& rng) const;
  Move quick_move(const Position& position, Seat seat) const;

  AnyGame game_;
  CatchUp catch_up_;
  std::optional<Goal> goal_;
  int target_ = 0;
};

}  // namespace agon::flip7
