#include <agon/words.hpp>
#include <algorithm>

#include "cluster/remote.hpp"
#include "engine/run/cells.hpp"
#include "engine/run/sources.hpp"
#include "engine/run/stages.hpp"
#include "engine/run/subject.hpp"
#include "store/history.hpp"
#include "store/stored_venue.hpp"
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

bool seats_entries(const scenario::Sweep& sweep) {
  for (std::int64_t index = 0; index < sweep.cell_count(); ++index) {
    const config::Node cell = sweep.cell(index);
    for (const config::Node* list : {cell.find("entrants"), cell.find("against")}) {
      if (list == nullptr) continue;
      for (const config::Node* entrant : list->as_items()) {
        if (scenario::is_entry(*entrant)) return true;
      }
    }
  }
  return false;
}

/// Plays in the venue that the means make up. Other ranks know the plan by `subject`.
tournament::Outcome play_with(const Means& means, Context& context, const tournament::Plan& plan,
                              const Subject& subject, const tournament::Options& options) {
  const std::unique_ptr<tournament::Venue> playing =
      means.coordinator != nullptr ? std::make_unique<cluster::SharedVenue>(
                                         plan, context, *means.coordinator, subject.pack())
                                   : std::make_unique<tournament::LocalVenue>(plan, context);
  if (means.store == nullptr) return tournament::play(plan, context, *playing, options);
  store::StoredVenue stored(plan, context, *means.store, *playing);
  return tournament::play(plan, context, stored, options);
}

/// Plays every cell, and leaves the first in `first_played`.
std::vector<CellResult> play_cells(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item, Means means,
                                   tournament::Options options, results::Tournament& first_played) {
  Context& context = scenario.context();
  const scenario::Sweep& sweep = *item.sweep;
  const std::int64_t first = first_defined(sweep);
  options.in_detail = false;
  const auto run_cell = [&](std::int64_t index) {
    results::Tournament played = play_with(means, context, scenario.cell(item, index).plan,
                                           {Subject::Kind::units, item.name, index}, options)
                                     .results;
    Value values = cell_values(played);
    if (index == first) first_played = std::move(played);
    return values;
  };
  cluster::Coordinator* const coordinator = means.coordinator;
  if (coordinator == nullptr) return run_cells(sweep, context.pool, run_cell, {});

  // Few cells cannot keep all threads busy, and entries' blocks must reach the store. Then cells
  // are led from here, by threads that mostly wait for their units.
  if (sweep.cell_count() < 2 * coordinator->threads() || seats_entries(sweep)) {
    constexpr int most_cells_per_thread = 4;
    Pool leaders(context.pool.jobs() * std::min(coordinator->ranks(), most_cells_per_thread),
                 context.stop);
    return run_cells(sweep, leaders, run_cell, {});
  }
  means.coordinator = nullptr;
  return run_cells(sweep, context.pool, run_cell,
                   {coordinator, Subject{Subject::Kind::tournament_cells, item.name}.pack(),
                    [&] { options.advance(item.matches / sweep.cell_count()); }});
}

results::Tournament run_swept_tournament(const scenario::Scenario& scenario,
                                         const scenario::TournamentItem& item, const Means& means,
                                         const tournament::Options& options,
                                         std::vector<std::string>& warnings) {
  const scenario::Sweep& sweep = *item.sweep;
  results::Tournament swept;
  const std::vector<CellResult> cells = play_cells(scenario, item, means, options, swept);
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
  return cell_values(
      play_with({}, scenario.context(), scenario.cell(item, index).plan, {}, {.in_detail = false})
          .results);
}

results::Tournament run_tournament(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item, const Means& means,
                                   std::vector<std::string>& warnings) {
  Progress progress(scenario.context(), item.name, static_cast<double>(item.matches));
  tournament::Options options{
      [&](std::int64_t matches) { progress.advance(static_cast<double>(matches)); }};
  results::Tournament played;
  if (item.sweep) {
    played = run_swept_tournament(scenario, item, means, options, warnings);
  } else {
    options.is_analyzed = scenario.environment().tournaments.at(item.name).is_read;
    tournament::Outcome outcome = play_with(means, scenario.context(), item.single->plan,
                                            {Subject::Kind::units, item.name}, options);
    scenario.environment().tournaments.at(item.name).record = std::move(outcome.record);
    played = std::move(outcome.results);
    if (means.store != nullptr) {
      store::keep_history(*means.store, item.single->plan, outcome.tables);
      keep_sources(*means.store, item.single->plan, scenario.environment());
    }
  }
  if (!item.expectations.empty()) {
    played.expectations =
        scenario::judge(item.expectations, scenario::expectable_values(played), played.findings);
  }
  return played;
}

}  // namespace agon::run
