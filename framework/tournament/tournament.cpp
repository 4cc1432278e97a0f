#include "tournament/tournament.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <atomic>

#include "tournament/manner_findings.hpp"
#include "tournament/narration.hpp"
#include "tournament/schedule.hpp"
#include "tournament/standings.hpp"

namespace agon::tournament {
namespace {

constexpr std::size_t sample_count = 3;

Value settings_of(const Plan& plan, const Field& field, const Contest& contest) {
  Value settings = Value::map();
  if (plan.format == Format::swiss) {
    const auto stayed =
        std::ranges::count(contest.fates, Contest::never, &Contest::Fate::left_after);
    settings.set("rounds", swiss_rounds(plan, stayed));
  }
  if (plan.format == Format::round_robin && plan.tables) settings.set("tables", plan.tables);
  if (plan.self_play) settings.set("self_play", true);
  if (std::any_of(field.begin(), field.end(), [](const Entrant* one) { return one->entry; })) {
    settings.set("limits", Value::map({{"move_seconds", plan.limits.move_seconds},
                                       {"match_seconds", plan.limits.match_seconds},
                                       {"start_seconds", plan.limits.start_seconds},
                                       {"memory_mb", plan.limits.memory_mb}}));
  }
  return settings;
}

results::Tournament heading_of(const Plan& plan, const Field& field, const Contest& contest) {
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
  heading.settings = settings_of(plan, field, contest);
  for (const Entrant& one : plan.entrants) heading.entrants.push_back({one.name, one.spec, false});
  for (const Entrant& one : plan.opponents) heading.entrants.push_back({one.name, one.spec, true});
  return heading;
}

bool is_about_winning(const results::Tournament& heading, const Plan& plan, const Ledger& ledger) {
  const GameInfo& game = plan.game.info();
  return game.sides() > 1 && !ledger.has_margins &&
         (game.constant_sum || heading.payoff_is_win_chance);
}

/// Whether each rotation's deals were all the same match.
bool is_repetitive(const TableResult& result, const Plan& plan) {
  return plan.deals > 1 && !result.drew_luck() &&
         !Lineup(result.table, plan.game.info(), 0, plan.seed).varies() &&
         std::ranges::all_of(result.members, [](const auto& member) { return member.faults == 0; });
}

/// From the tables of the best entrants: one each, or several if the tables are few.
std::vector<results::MatchRecord> samples_of(const Totals& totals, const Runner& runner,
                                             const std::vector<int>& ranks) {
  const auto& [plan, field, contest] = totals;
  std::vector<const Table*> tables;
  for (const TableResult& result : contest.tables) tables.push_back(&result.table);
  std::ranges::stable_sort(tables, {}, [&](const Table* table) {
    int sum = 0;
    for (const int entrant : table->entrants) sum += ranks[entrant];
    return std::pair(table->is_self_play(), sum);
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

/// Self-play for the record alone. It has the tournament's deals, so that their luck favours
/// neither meeting one's own kind nor meeting others.
void add_own_kind(const Totals& totals, Runner& runner, TournamentRecord& record) {
  const auto& [plan, field, contest] = totals;
  const GameInfo& game = plan.game.info();
  if (plan.self_play || game.seats != 2 || game.constant_sum || !record.all_may_meet) return;
  std::vector<Table> tables;
  for (int entrant = 0; entrant < std::ssize(field); ++entrant) {
    if (!contest.has_left(entrant)) tables.push_back(Table::of_self_play(entrant));
  }
  for (const TableResult& result : runner.play(std::move(tables))) {
    const auto own = std::ranges::find(record.entrants, field[result.table.entrants[0]]->name,
                                       &TournamentRecord::Entrant::name);
    if (own->against.empty()) return;
    own->against[own - record.entrants.begin()] = result.members[0].mean_payoff();
  }
}

}  // namespace

std::int64_t count_matches(const Plan& plan) {
  const std::int64_t tables = count_tables(plan) + self_play_tables(plan);
  const std::int64_t matches = tables * plan.game.info().sides() * plan.deals;
  if (plan.keep_matches) MatchSheet::check_room(plan, matches);
  return matches;
}

std::int64_t count_meetings(const Plan& plan) { return meetings_at(plan, count_tables(plan)); }

bool may_all_meet(const Plan& plan) {
  const std::int64_t field = std::ssize(plan.entrants) + std::ssize(plan.opponents);
  return 2 * count_meetings(plan) == field * (field - 1);
}

Outcome play(const Plan& plan, Context& context, Venue& venue, const Options& options) {
  const std::int64_t planned_matches = count_matches(plan);
  const Field field = field_of(plan);
  // Progress stops at the matches planned, even if the tournament starts over.
  std::atomic<std::int64_t> matches_to_go = planned_matches;
  Options counting = options;
  counting.advance = [&](std::int64_t matches) {
    const std::int64_t step = std::min(matches, matches_to_go.fetch_sub(matches));
    if (options.advance && step > 0) options.advance(step);
  };
  Runner runner(plan, field, context, venue, counting);
  Contest contest = hold_contest(plan, field, runner, options.in_detail);
  counting.advance(planned_matches);

  const Totals totals{plan, field, contest};
  results::Tournament results = heading_of(plan, field, contest);
  results.findings = std::move(contest.findings);
  results.matches = contest.ledger.matches;
  results.is_about_winning = is_about_winning(results, plan, contest.ledger);
  results.standings = standings_of(totals);
  results.head_to_head = head_to_head_of(totals);
  results.by_seat = seat_payoffs_of(totals);
  for (const TableResult& table : contest.tables) {
    if (is_repetitive(table, plan))
      results.repetitive_tables.push_back(names_at(table.table, field));
  }
  const std::vector<int> ranks = ranks_of(totals, results.standings);
  if (options.in_detail) {
    add_manners(totals, ranks, results.findings);
    if (plan.keep_matches) results.findings.table(runner.sheet().table_of(contest.tables));
    results.samples = samples_of(totals, runner, ranks);
    for (auto& [entrant, entry] : contest.entries) results.entries.push_back(std::move(entry));
    std::ranges::move(contest.tables_of_leavers, std::back_inserter(contest.tables));
  }
  TournamentRecord record = options.in_detail ? record_of(totals, ranks) : TournamentRecord();
  record.all_may_meet = may_all_meet(plan);
  if (options.is_analyzed) add_own_kind(totals, runner, record);
  return {std::move(results), std::move(record), std::move(contest.tables)};
}

}  // namespace agon::tournament
