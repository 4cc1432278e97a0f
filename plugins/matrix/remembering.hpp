// Strategies of the repeated dilemma that go by more of the past than the view holds.
#pragma once

#include "strategies.hpp"

namespace agon::matrix {

/// As it came out, after any noise.
struct Round {
  int number = 1;
  bool defected = false;
  bool other_defected = false;
};

/// A `Mind` hears of each round with `note(Round)`, and says with `defects()` what it does next.
/// In play it keeps up with the log; a solver's question takes a fresh one through all of it.
template <class Mind>
struct Remembering : DilemmaStrategy {
  static constexpr bool reads_log = true;

  struct Memory {
    Mind mind;
    Round round;
    std::size_t events_read = 0;
  };

  Move choose(const Known& known, Memory& memory, Rng&) const { return follow(known, memory); }
  void policy(const Known& known, Weights& weights) const {
    Memory fresh;
    weights.add(follow(known, fresh));
  }

 private:
  static Move follow(const Known& known, Memory& memory) {
    Round& round = memory.round;
    for (const Event& event : known.log().subspan(memory.events_read)) {
      const auto played = event.as<Played>();
      if (!played) continue;
      bool& defected = played->player == known.seat() ? round.defected : round.other_defected;
      defected |= played->move == defect;
      if (played->player < known.view().players - 1) continue;
      memory.mind.note(round);
      round = {round.number + 1};
    }
    memory.events_read = known.log().size();
    return defect_if(memory.mind.defects());
  }
};

struct Probing {
  Round last{.number = 0};
  bool met_resistance = false;

  void note(Round round) {
    last = round;
    met_resistance |= round.other_defected && (round.number == 2 || round.number == 3);
  }
  bool defects() const {
    if (last.number < 3) return last.number == 0;
    return !met_resistance || last.other_defected;
  }
};

struct Prober : Remembering<Probing> {
  static constexpr auto name = "matrix.prober";
  static constexpr auto about =
      "Defects once and cooperates twice. If the other cooperated in rounds 2 and 3, it defects "
      "for ever; if not, it plays tit for tat.";
};

struct Escalating {
  static constexpr int peace_offerings = 2;
  int wrongs = 0;
  int rounds_planned = 0;  ///< Of punishment and then of peace.

  void note(Round round) {
    wrongs += round.other_defected ? 1 : 0;
    rounds_planned = std::max(0, rounds_planned - 1);
    if (rounds_planned == 0 && round.other_defected) rounds_planned = wrongs + peace_offerings;
  }
  bool defects() const { return rounds_planned > peace_offerings; }
};

/// Beaufils, Delahaye and Mathieu (1996).
struct Gradual : Remembering<Escalating> {
  static constexpr auto name = "matrix.gradual";
  static constexpr auto about =
      "Cooperates until the other defects. Then it defects as many times as the other has in all, "
      "cooperates twice whatever happens, and begins again.";
};

struct Repenting {
  enum class Mood : std::uint8_t { content, provoked, contrite };
  Mood mood = Mood::content;

  void note(Round round) {
    if (mood != Mood::content) {
      const bool culprit_defected = mood == Mood::contrite ? round.defected : round.other_defected;
      if (!culprit_defected) mood = Mood::content;
    } else if (round.defected != round.other_defected) {
      mood = round.defected ? Mood::contrite : Mood::provoked;
    }
  }
  bool defects() const { return mood == Mood::provoked; }
};

/// Wu and Axelrod (1995).
struct ContriteTitForTat : Remembering<Repenting> {
  static constexpr auto name = "matrix.contrite_tit_for_tat";
  static constexpr auto about =
      "Plays tit for tat, but when noise has made it defect, it takes the other's revenge without "
      "hitting back.";
};

}  // namespace agon::matrix
