#include "simulate.hpp"

#include <agon/measures.hpp>

namespace agon::solvers {
namespace {

constexpr std::size_t most_seats_in_a_sentence = 4;
// Limit (Report): lines of `simulate`'s sample match
constexpr std::size_t most_sample_lines = 400;

std::string with_interval(const Estimate& estimate) {
  return concat(decimal(estimate.mean), " (", decimal(estimate.low), " to ", decimal(estimate.high),
                ")");
}

/// The places of the measures that are of the whole match.
std::vector<std::size_t> match_measures(const GameInfo& game) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < game.measures.size(); ++i) {
    if (game.measures[i].name != forfeit_measure) places.push_back(i);
  }
  for (const SeatMeasure& measure : seat_measures(game)) {
    for (int seat = 0; seat < game.seats; ++seat) std::erase(places, measure.first + seat);
  }
  return places;
}

}  // namespace

Simulate::Simulate(Params& params)
    : game_(params.game("game", "The game to play")),
      strategies_(params.strategies("strategies", "random", "One per seat, or one for all")),
      matches_(params.count("matches", 10'000, {1, 1'000'000'000'000}, "How many to play")),
      shows_sample_(params.flag("sample", false, "Also show the first match, move by move")) {}

std::vector<std::string> Simulate::gives() const {
  std::vector<std::string> paths;
  for (const char* end : {"", "_low", "_high"}) {
    paths.insert(paths.end(),
                 {concat("payoffs", end, ".#", game_.seats()), concat("mean_moves", end)});
    for (const Measure& measure : game_.info().measures) {
      if (measure.name != forfeit_measure) paths.push_back(measure.name + end);
    }
  }
  return paths;
}

void Simulate::run(Lab& lab, Findings& findings) const {
  const Simulation simulation = lab.simulate(game_, strategies_, matches_);
  findings.conclude(conclusion(simulation));
  findings.estimates("payoffs", simulation.payoffs, "Mean payoff by seat");
  findings.estimate("mean_moves", simulation.moves, "Moves in a match, not counting chance's");
  const std::vector<Measure>& measures = game_.info().measures;
  for (std::size_t i = 0; i < measures.size(); ++i) {
    if (measures[i].name == forfeit_measure) continue;
    findings.estimate(measures[i].name, simulation.measures[i], measures[i].help);
  }
  if (shows_sample_) findings.working("The first match", sample_match(lab));
}

std::string Simulate::conclusion(const Simulation& simulation) const {
  std::vector<std::string> parts;
  const std::vector<Measure>& measures = game_.info().measures;
  for (const std::size_t i : match_measures(game_.info())) {
    parts.push_back(concat(measures[i].name, " is ", with_interval(simulation.measures[i])));
  }
  const std::size_t seats = strategies_.size();
  const std::size_t named = seats <= most_seats_in_a_sentence ? seats : (parts.empty() ? 1 : 0);
  for (std::size_t seat = 0; seat < named; ++seat) {
    parts.push_back(concat(strategies_[seat].name(), " in seat ", seat, " averages ",
                           with_interval(simulation.payoffs[seat])));
  }
  return concat("Over ", counted(matches_, "match", "matches"), " of ", game_.name(), ", ",
                listed(parts), ".");
}

std::string Simulate::sample_match(const Lab& lab) const {
  std::string text;
  lab.observe(
      game_, strategies_, 1, 0, [&](auto, const Match& match, const Transcript& told, auto) {
        for (std::size_t i = 0; i < std::min(told.lines.size(), most_sample_lines); ++i) {
          const auto& [event, audience] = told.lines[i];
          if (event.seat != no_seat)
            text += concat("Seat ", event.seat, event.is<Moved>() ? ": " : " ");
          text += game_.narrate_event(event) + (audience == everyone ? "\n" : " (in secret)\n");
        }
        if (told.lines.size() > most_sample_lines) text += "…\n";
        text += concat("Payoffs: ", match.payoffs());
      });
  return text;
}

}  // namespace agon::solvers
