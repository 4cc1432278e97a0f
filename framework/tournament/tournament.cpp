#include "tournament/tournament.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <numeric>

#include "tournament/history.hpp"
#include "tournament/narration.hpp"
#include "tournament/ratings.hpp"
#include "tournament/runner.hpp"
#include "tournament/schedule.hpp"
#include "tournament/standings.hpp"

namespace agon::tournament {
namespace {

constexpr std::size_t sample_count = 3;

Value settings_of(const Plan& plan, const Field& field) {
  Value settings = Value::map();
  if (plan.format == Format::swiss) settings.set("rounds", swiss_rounds(plan));
  if (plan.format == Format::round_robin && plan.tables) settings.set("tables", plan.tables);
  if (std::any_of(field.begin(), field.end(), [](const Entrant* one) { return one->entry; })) {
    settings.set("limits", Value::map({{"move_seconds", plan.limits.move_seconds},
                                       {"match_seconds", plan.limits.match_seconds},
                                       {"start_seconds", plan.limits.start_seconds},
                                       {"memory_mb", plan.limits.memory_mb}}));
  }
  return settings;
}

results::Tournament heading_of(const Plan& plan, const Field& field) {
  const GameInfo& game = plan.game.info();
  results::Tournament heading;
  heading.name = plan.name;
  heading.about = plan.about;
  heading.format = format_names.at(static_cast<std::size_t>(plan.format));
  heading.game = plan.game.spec();
  heading.game_about = plan.game_about;
  heading.lowest_payoff = game.lowest_payoff.to_double();
  heading.highest_payoff = game.highest_payoff.to_double();
  heading.payoff_is_win_chance = game.lowest_payoff == 0 && game.highest_payoff == 1;
  heading.deals = plan.deals;
  heading.settings = settings_of(plan, field);
  for (const Entrant& one : plan.entrants) heading.entrants.push_back({one.name, one.spec, false});
  for (const Entrant& one : plan.opponents) heading.entrants.push_back({one.name, one.spec, true});
  return heading;
}

/// Returns the points by entrant, in the formats that have them.
std::vector<double> play_format(const Plan& plan, const Field& field, Runner& runner,
                                Findings& findings) {
  if (plan.format == Format::gauntlet) {
    runner.play(gauntlet_tables(plan));
    return {};
  }
  const int seats = plan.game.info().sides();
  std::vector<int> entrants(field.size());
  std::iota(entrants.begin(), entrants.end(), 0);
  if (plan.format == Format::round_robin && !is_selective(std::ssize(field), seats, plan.tables)) {
    runner.play(all_tables(entrants, seats));
    return {};
  }
  // Where not everyone meets everyone, a broken entry's forfeits would be a gift to a few.
  std::erase_if(entrants, [&](int entrant) { return !runner.roster().problem(entrant).empty(); });
  if (plan.format == Format::round_robin) {
    runner.play(balanced_tables(entrants, seats, *plan.tables, plan.seed));
    return {};
  }
  const Rounds rounds{plan, field, drawn_by_lot(entrants, field, derive_seed(plan.seed, "draw")),
                      [&](std::vector<Table> tables) { return runner.play(std::move(tables)); },
                      findings};
  return plan.format == Format::swiss ? play_swiss(rounds) : play_knockout(rounds);
}

/// From the tables of the best entrants: one each, or several if the tables are few.
std::vector<results::MatchRecord> samples_of(const Plan& plan, const Field& field,
                                             const Runner& runner, const std::vector<int>& ranks) {
  std::vector<const Table*> tables;
  for (const TableResult& result : runner.tables()) tables.push_back(&result.table);
  std::ranges::stable_sort(tables, {}, [&](const Table* table) {
    int sum = 0;
    for (const int entrant : table->entrants) sum += ranks[entrant];
    return sum;
  });
  std::vector<results::MatchRecord> samples;
  for (std::size_t i = 0; i < sample_count && !tables.empty(); ++i) {
    const Table& table = *tables[i % tables.size()];
    const auto turn = static_cast<int>(i / tables.size());
    const Unit unit{table, turn % plan.game.info().sides(), turn};
    if (has_entry(table, field)) {
      if (turn == 0) samples.push_back(narrate(plan, field, unit, &runner.first_match(table)));
    } else if (turn < plan.deals) {
      samples.push_back(narrate(plan, field, unit, nullptr));
    }
  }
  return samples;
}

}  // namespace

std::int64_t count_matches(const Plan& plan) {
  const std::int64_t tables = count_tables(plan);
  return tables * plan.game.info().sides() * plan.deals;
}

std::int64_t count_meetings(const Plan& plan) { return meetings_at(plan, count_tables(plan)); }

bool may_all_meet(const Plan& plan) {
  const std::int64_t field = std::ssize(plan.entrants) + std::ssize(plan.opponents);
  return 2 * count_meetings(plan) == field * (field - 1);
}

Outcome play(const Plan& plan, const Context& context) {
  const std::int64_t planned_matches = count_matches(plan);
  const Field field = field_of(plan);
  results::Tournament results = heading_of(plan, field);
  Runner runner(plan, field, context);
  Totals totals{plan, field, runner.ledger(), {}, {}, {}};
  totals.points = play_format(plan, field, runner, results.findings);
  totals.ratings = rate(runner.ledger(), context.in_detail);
  for (int entrant = 0; entrant < std::ssize(field); ++entrant) {
    totals.problems.push_back(runner.roster().problem(entrant));
  }

  results.matches = runner.ledger().matches;
  if (context.advance && results.matches < planned_matches) {
    context.advance(planned_matches - results.matches);
  }
  results.standings = standings_of(totals);
  results.head_to_head = head_to_head_of(totals);
  results.by_seat = seat_payoffs_of(totals);
  for (const TableResult& table : runner.tables()) {
    if (plan.deals > 1 && table.is_repetitive()) {
      results.repetitive_tables.push_back(names_at(table.table, field));
    }
  }
  const std::vector<int> ranks = ranks_of(field, results.standings);
  if (context.in_detail) {
    results.samples = samples_of(plan, field, runner, ranks);
    results.entries = runner.entry_records();
    if (context.store != nullptr) keep_history(*context.store, plan, runner.tables());
  }
  TournamentRecord record = context.in_detail ? record_of(totals, ranks) : TournamentRecord();
  record.all_may_meet = may_all_meet(plan);
  return {std::move(results), std::move(record)};
}

}  // namespace agon::tournament
