#include <agon/measures.hpp>
#include <agon/words.hpp>

#include "base/progress.hpp"
#include "engine/engine.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "model/measure_columns.hpp"

namespace agon::engine {

MatchRows Engine::simulate(const config::Node& spec, const Options& options) {
  config::Node root = config::Node::empty_map();
  root.set("analyses", spec);
  const run::LoadedScenario loaded(context_, plugins_, {.tree = root}, options, residents_);
  const auto& ready = loaded.scenario().analyses.front().single;
  if (!ready) throw Refusal("a sweep has no row for each match");

  // The analyzer's own lab has its luck, and has made its game and strategies.
  const Lab lab(*ready->analyzer.factory);
  const Value& asked = ready->analyzer.spec;
  const AnyGame game = lab.game(asked["game"]);
  std::vector<AnyStrategy> strategies;
  for (const Value& one : asked["strategies"].items())
    strategies.push_back(lab.strategy(one, game));
  const std::int64_t matches = asked["matches"].as_integer();

  MatchRows rows;
  for (Seat seat = 0; seat < game.seats(); ++seat) rows.columns.push_back(concat("payoff_", seat));
  rows.columns.emplace_back("moves");
  const std::vector<Measure>& measures = game.info().measures;
  add_measure_columns(names_of(measures), rows.columns);
  const std::int64_t width = std::ssize(rows.columns);
  // Limit (Python): cells in the table of `agon.simulate`
  if (constexpr std::int64_t most_cells = 50'000'000; matches * width > most_cells) {
    throw Refusal(concat("a row for each of ", grouped(matches), " matches is past the limit of ",
                         grouped(most_cells), " cells; the analyzer simulate gives their means"));
  }
  rows.cells.resize(matches * width);

  Progress progress(context_, "simulate", static_cast<double>(matches));
  const std::int64_t step = matches / 1000 + 1;
  lab.observe(game, strategies, matches, 0,
              [&](std::int64_t deal, const Match& match, const auto&, auto) {
                auto cell = rows.cells.begin() + deal * width;
                for (const Ratio payoff : match.payoffs()) *cell++ = payoff.to_double();
                *cell++ = static_cast<double>(match.moves());
                for (std::size_t i = 0; i < measures.size(); ++i) {
                  if (measures[i].name != forfeit_measure) *cell++ = match.measures()[i];
                }
                if (deal % step == 0) progress.advance(static_cast<double>(step));
                context_.stop.check();
              });
  return rows;
}

}  // namespace agon::engine
