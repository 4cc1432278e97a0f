#include <agon/words.hpp>
#include <algorithm>

#include "run/cells.hpp"
#include "run/sources.hpp"
#include "run/stages.hpp"
#include "run/subject.hpp"
#include "scenario/entry_shelf.hpp"
#include "tournament/tournament.hpp"

namespace agon::run {
namespace {

/// In the scenario's order, so that every cell has the same columns.
Value cell_values(const results::Tournament& played) {
  Findings cell;
  for (const results::Entrant& entrant : played.entrants) {
    const auto row = std::ranges::find(played.standings, entrant.name, &results::Standing::entrant);
    if (row == played.standings.end()) continue;
    cell.values.append(entrant.name + ".mean_payoff", row->payoff.mean)
        .append(entrant.name + ".low", row->payoff.low)
        .append(entrant.name + ".high", row->payoff.high);
  }
  cell.estimates("by_seat", played.by_seat);
  return cell.values;
}

/// The entrants whose parameters are swept, or else the first few.
std::vector<std::string> entrants_to_draw(const results::Tournament& played,
                                          const scenario::Sweep& sweep) {
  constexpr std::size_t most_series = 8;
  std::vector<std::string> tuned;
  std::vector<std::string> all;
  for (const results::Entrant& entrant : played.entrants) {
    if (entrant.is_opponent) continue;
    const std::string prefix = concat("entrants.", entrant.name, ".");
    if (all.size() < most_series) all.push_back(entrant.name + ".mean_payoff");
    if (std::ranges::any_of(sweep.axes(),
                            [&](const auto& axis) { return axis.key.starts_with(prefix); })) {
      tuned.push_back(entrant.name + ".mean_payoff");
    }
  }
  return tuned.empty() ? all : tuned;
}

bool seats_entries(const scenario::Scenario& scenario, const scenario::Sweep& sweep) {
  if (scenario.entries().all().empty()) return false;
  for (std::int64_t index = 0; index < sweep.cell_count(); ++index) {
    const input::Node cell = sweep.cell(index);
    for (const input::Node* list : {cell.find("entrants"), cell.find("against")}) {
      if (list == nullptr) continue;
      for (const input::Node* entrant : list->as_items()) {
        if (scenario::is_entry(*entrant)) return true;
      }
    }
  }
  return false;
}

/// Plays every cell, and leaves the first in `first_played`.
std::vector<CellResult> play_cells(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item,
                                   tournament::Context context, results::Tournament& first_played) {
  const scenario::Sweep& sweep = *item.sweep;
  const std::int64_t first = first_defined(sweep);
  context.in_detail = false;
  const auto run_cell = [&](std::int64_t index) {
    tournament::Context of_cell = context;
    of_cell.subject = Subject{Subject::Kind::units, item.name, index}.pack();
    results::Tournament played = tournament::play(scenario.cell(item, index).plan, of_cell).results;
    Value values = cell_values(played);
    if (index == first) first_played = std::move(played);
    return values;
  };
  cluster::Coordinator* const coordinator = context.coordinator;
  if (coordinator == nullptr) return run_cells(sweep, context.pool, run_cell, {});

  // Few cells cannot keep all threads busy, and entries' blocks must reach the store. Then cells
  // are led from here, by threads that mostly wait for their units.
  if (sweep.cell_count() < 2 * coordinator->threads() || seats_entries(scenario, sweep)) {
    constexpr int most_cells_per_thread = 4;
    Pool leaders(context.pool.jobs() * std::min(coordinator->ranks(), most_cells_per_thread));
    return run_cells(sweep, leaders, run_cell, {});
  }
  context.coordinator = nullptr;
  return run_cells(sweep, context.pool, run_cell,
                   {coordinator, Subject{Subject::Kind::tournament_cells, item.name}.pack(),
                    [&] { context.advance(item.matches / sweep.cell_count()); }});
}

results::Tournament run_swept_tournament(const scenario::Scenario& scenario,
                                         const scenario::TournamentItem& item,
                                         const tournament::Context& context,
                                         std::vector<std::string>& warnings) {
  const scenario::Sweep& sweep = *item.sweep;
  results::Tournament swept;
  const std::vector<CellResult> cells = play_cells(scenario, item, context, swept);
  swept.about = item.about;
  swept.matches = item.matches;
  swept.findings = sweep_findings(sweep, cells, entrants_to_draw(swept, sweep), warnings);
  if (is_swept(sweep, "deals")) swept.deals = 0;
  if (is_swept(sweep, "format")) swept.format.clear();
  swept.game = without_swept(swept.game, sweep, "game");
  if (swept.game.is_null()) swept.game_about.clear();
  swept.settings = without_swept(swept.settings, sweep);
  for (results::Entrant& entrant : swept.entrants) {
    entrant.spec = without_swept(
        entrant.spec, sweep, concat(entrant.is_opponent ? "against." : "entrants.", entrant.name));
  }
  std::erase_if(swept.entrants, [](const results::Entrant& one) { return one.spec.is_null(); });
  swept.standings.clear();
  swept.head_to_head.clear();
  swept.by_seat.clear();
  swept.repetitive_tables.clear();
  swept.entries.clear();
  return swept;
}

}  // namespace

Value play_cell(const scenario::Scenario& scenario, const scenario::TournamentItem& item,
                std::int64_t index) {
  const tournament::Context context{.pool = scenario.environment().pool, .in_detail = false};
  return cell_values(tournament::play(scenario.cell(item, index).plan, context).results);
}

results::Tournament run_tournament(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item, const Options& options,
                                   std::vector<std::string>& warnings) {
  Progress progress(item.name, static_cast<double>(item.matches), options.shows_progress);
  const tournament::Context context{
      .pool = scenario.environment().pool,
      .store = options.store,
      .advance = [&](std::int64_t matches) { progress.advance(static_cast<double>(matches)); },
      .coordinator = options.coordinator,
      .subject = Subject{Subject::Kind::units, item.name}.pack()};
  results::Tournament played;
  if (item.sweep) {
    played = run_swept_tournament(scenario, item, context, warnings);
  } else {
    tournament::Outcome outcome = tournament::play(item.single->plan, context);
    scenario.environment().tournaments.at(item.name).record = std::move(outcome.record);
    played = std::move(outcome.results);
    if (options.store != nullptr)
      keep_sources(*options.store, item.single->plan, scenario.environment());
  }
  if (!item.expectations.empty()) {
    played.expectations =
        scenario::judge(item.expectations, scenario::expectable_values(played), played.findings);
  }
  return played;
}

}  // namespace agon::run
