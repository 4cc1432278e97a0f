// What a strategy for Pig sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::pig {

inline constexpr int most_players = 10;

inline constexpr Move roll = 0;
inline constexpr Move hold = 1;

/// Nothing is hidden, so the view is the whole position.
struct View {
  static constexpr auto name = "pig";
  static constexpr int revision = 1;

  enum class Stage : std::uint8_t { choosing, rolling, over };

  Stage stage = Stage::choosing;
  std::uint8_t mover = 0;  ///< At the end, the winner.
  std::uint16_t turn_total = 0;
  std::array<std::uint16_t, most_players> totals{};  ///< What each seat has banked.
};

struct Rolled {
  static constexpr auto name = "roll";
  std::uint16_t face = 0;
  std::uint16_t turn_total = 0;
  void describe(Fields& fields) const {
    fields.add("face", face, "What the die shows, from 1 to 6");
    fields.add("turn_total", turn_total, "The turn's total afterwards; 0 after a 1");
  }
};

struct Banked {
  static constexpr auto name = "bank", says = "banks {points} and has {total}";
  std::uint16_t points = 0;
  std::uint16_t total = 0;
  void describe(Fields& fields) const {
    fields.add("points", points, "The turn's total");
    fields.add("total", total, "All that the seat has banked");
  }
};

}  // namespace agon::pig
