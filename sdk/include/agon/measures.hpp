// Measures that mean more to the host than a number for each match. Their names say so.
#pragma once

#include <agon/facts.hpp>
#include <agon/words.hpp>
#include <algorithm>

namespace agon {

/// A measure of this name gives what a seat that faults is paid, in place of the game's lowest
/// payoff. It is for games whose stakes differ from deal to deal, and is reported nowhere.
inline constexpr std::string_view forfeit_measure = "agon.forfeit";

/// Declares a measure of each seat, as NAME_0, NAME_1 and so on. Tournaments report it by entrant.
inline void add_seat_measure(Facts& facts, const Measure& measure) {
  for (int seat = 0; seat < facts.seats; ++seat) {
    facts.measures.push_back(measure);
    facts.measures.back().name += concat("_", seat);
  }
}

struct SeatMeasure : Measure {
  std::size_t first = 0;  ///< Seat 0's place among the game's measures. The other seats' follow.
};

inline std::vector<SeatMeasure> seat_measures(const Facts& facts) {
  std::vector<SeatMeasure> found;
  for (std::size_t first = 0; first + facts.seats <= facts.measures.size(); ++first) {
    SeatMeasure measure{facts.measures[first], first};
    if (!measure.name.ends_with("_0")) continue;
    measure.name.resize(measure.name.size() - 2);
    int seat = 1;
    while (seat < facts.seats &&
           facts.measures[first + seat].name == concat(measure.name, "_", seat)) {
      ++seat;
    }
    if (seat == facts.seats) found.push_back(std::move(measure));
  }
  return found;
}

}  // namespace agon
