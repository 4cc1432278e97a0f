// What a strategy for Guess Who sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::guess_who {

/// Only the number of candidates matters, so nothing is hidden and the view is the whole position.
struct View {
  static constexpr auto name = "guess_who";
  static constexpr int revision = 1;

  enum class Stage : std::uint8_t { choosing, answering, over };

  std::array<std::uint16_t, 2> candidates{};  ///< By seat.
  std::uint16_t pending = 0;                  ///< The move that awaits its answer.
  std::uint8_t mover = 0;                     ///< At the end, the winner.
  Stage stage = Stage::choosing;

  int mine() const { return candidates[mover]; }
  int theirs() const { return candidates[1 - mover]; }
  void describe(Fields& fields) const {
    fields.add("candidates", candidates, "How many each seat has left");
  }
};

constexpr Move ask(int named) { return named; }
inline constexpr Move guess = 0;

struct Answered {
  static constexpr auto name = "answer";
  std::uint16_t yes = 0;
  std::uint16_t left = 0;
  void describe(Fields& fields) const {
    fields.add("yes", yes != 0, "Whether the person is among those named");
    fields.add("left", left, "The asker's candidates afterwards");
  }
};

struct Guessed {
  static constexpr auto name = "guess";
  bool right = false;
  void describe(Fields& fields) const { fields.add("right", right, "Whether the guess wins"); }
};

}  // namespace agon::guess_who
