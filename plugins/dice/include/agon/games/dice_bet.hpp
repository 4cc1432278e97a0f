// What a strategy for dice_bet sees and plays.
#pragma once

#include <agon/rules.hpp>

namespace agon::dice_bet {

/// Nothing is hidden, so the view is the whole position.
struct View {
  static constexpr auto name = "dice_bet";
  static constexpr int revision = 1;

  enum class Stage : std::int16_t { offered, played, passed };

  std::int32_t sum = 0;
  std::int16_t rolled = 0;
  Stage stage = Stage::offered;

  void describe(Fields& fields) const {
    fields.add("rolled", rolled, "How many dice have been rolled; 0 when you decide");
    fields.add("sum", sum, "What they add up to");
  }
};

inline constexpr Move pass = 0;
inline constexpr Move play = 1;

struct Rolled {
  static constexpr auto name = "roll", says = "rolls {face}";
  std::int32_t face = 0;
  void describe(Fields& fields) const { fields.add("face", face, "From 1 to `sides`"); }
};

}  // namespace agon::dice_bet
