// What a strategy for `formula` sees. A move is a number's place among the game's `moves`, from 0.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::formula {

/// In place of a move or a value that there is none of yet.
inline constexpr std::int32_t none = -1;

struct Record {
  Ratio total;       ///< Its payoffs so far.
  Move last = none;  ///< Its move in the round before.
  std::int32_t value =
      none;  ///< A place among the game's `values`. A view has only the seat's own.
};

struct View {
  static constexpr auto name = "formula";
  static constexpr int revision = 1;

  std::int32_t rounds_played = 0;
  std::int32_t players = 0;
  std::array<Record, max_seats> records{};

  std::span<const Record> by_seat() const { return std::span(records).first(players); }
};

/// Told to a seat as a round begins, and to the others as it ends.
struct Valued {
  static constexpr auto name = "value";
  static constexpr auto says = "has the value {value}";
  std::int32_t place = 0;
};

}  // namespace agon::formula
