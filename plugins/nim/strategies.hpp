#pragma once

#include <agon/agon.hpp>
#include <agon/games/nim.hpp>

#include "theory.hpp"

namespace agon::nim {

class Perfect {
 public:
  static constexpr auto name = "nim.perfect";
  static constexpr auto about =
      "Wins every position that can be won, by Grundy values. In a lost position it takes one "
      "coin from the longest row, and waits for a mistake.";
  using View = nim::View;

  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& decision) const;
  void move_values(const Decision<View>& decision, std::span<double> values) const;

 private:
  Theory theory_;
};

struct Memorised {
  static constexpr auto name = "nim.memorised";
  static constexpr auto about =
      "Knows five patterns by heart: a-a, a-a-b-b, 1-2-3, 1-4-5 and 2-3-4-5. It leaves one of "
      "them, or the empty board, where it can, and otherwise moves at random.";
  using View = nim::View;

  void policy(const Decision<View>& decision, Weights& weights) const;
};

}  // namespace agon::nim
