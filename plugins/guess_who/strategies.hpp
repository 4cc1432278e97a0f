#pragma once

#include <agon/decision.hpp>
#include <agon/games/guess_who.hpp>
#include <bit>

namespace agon::guess_who {

/// The largest power of two below `candidates`, which must be at least 2.
inline int power_below(int candidates) { return static_cast<int>(std::bit_floor(candidates - 1U)); }

/// Whether halving would take the mover more questions than it takes the other.
inline bool in_the_weeds(int mine, int theirs) { return mine > 2 * power_below(theirs); }

inline Move halve(const View& view) { return view.mine() == 1 ? guess : ask(view.mine() / 2); }

struct Halving {
  static constexpr auto name = "guess_who.halving";
  static constexpr auto about =
      "Binary search: it names half of its candidates, rounded down, and guesses only when sure.";
  using View = guess_who::View;

  Move choose(const Decision<View>& decision) const { return halve(decision.view()); }
};

struct HailMary {
  static constexpr auto name = "guess_who.hail_mary";
  static constexpr auto about =
      "It halves, but stakes all on one candidate when the other is sure to finish next turn.";
  using View = guess_who::View;

  Move choose(const Decision<View>& decision) const {
    const View& view = decision.view();
    if (decision.moves().front() == guess) return view.theirs() == 1 ? guess : halve(view);
    return view.theirs() == 2 ? ask(1) : halve(view);
  }
};

struct Bold {
  static constexpr auto name = "guess_who.bold";
  static constexpr auto about =
      "Nica's optimum for the game without `final_guess`. When halving would leave it a question "
      "behind, it names the largest power of two below the other's candidates; else it halves.";
  using View = guess_who::View;

  Move choose(const Decision<View>& decision) const {
    const View& view = decision.view();
    if (view.theirs() == 1) return guess;
    return in_the_weeds(view.mine(), view.theirs()) ? ask(power_below(view.theirs())) : halve(view);
  }
};

}  // namespace agon::guess_who
