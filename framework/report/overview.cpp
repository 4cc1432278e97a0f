#include "report/overview.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>
#include <set>

namespace agon::report {
namespace {

constexpr std::size_t most_bars = 30;
// Limit (Report): head to head: entrants in the heat map
constexpr std::size_t most_entrants_in_a_map = 100;

Table head_to_head_table(const results::Tournament& tournament) {
  Table table{.name = "head_to_head",
              .columns = {"entrant", "opponent", "mean_payoff", "low", "high", "matches"}};
  for (const auto& [entrant, opponent, payoff, matches] : tournament.head_to_head) {
    table.rows.push_back({entrant, opponent, payoff.mean, payoff.low, payoff.high, matches});
  }
  return table;
}

/// Adds a chart with a table of its own, which is folded: it is drawn, and not written as a file.
void add_chart(Findings& overview, Chart chart, Table data) {
  data.name = chart.table = chart.table + "_chart";
  data.folded = true;
  overview.table(std::move(data));
  overview.chart(std::move(chart));
}

void add_standings_chart(const results::Tournament& tournament, Findings& overview) {
  Table data{.name = "", .columns = {"entrant", "payoff", "payoff_low", "payoff_high"}};
  for (const results::Standing& standing : tournament.standings) {
    if (data.rows.size() == most_bars) break;
    const Estimate& payoff = standing.payoff;
    data.rows.push_back({standing.entrant, payoff.mean, payoff.low, payoff.high});
  }
  const bool is_cut = tournament.standings.size() > most_bars;
  add_chart(overview,
            {.kind = Chart::Kind::bars,
             .title = is_cut ? concat("Standings: the first ", most_bars) : "Standings",
             .table = "standings",
             .x = "entrant",
             .y = {"payoff"},
             .y_label = "mean payoff"},
            std::move(data));
}

void add_head_to_head_chart(const results::Tournament& tournament, Findings& overview) {
  const Crosstable cross =
      crosstable_of(tournament, most_entrants_in_a_map, most_entrants_in_a_map);
  Table data{.name = "", .columns = {"entrant", "opponent", "mean payoff"}};
  for (std::size_t row = 0; row < cross.rows.size(); ++row) {
    for (std::size_t column = 0; column < cross.columns.size(); ++column) {
      const results::HeadToHead* cell = cross.cells[row][column];
      data.rows.push_back(
          {cross.rows[row], cross.columns[column], cell ? Value(cell->payoff.mean) : Value()});
    }
  }
  add_chart(overview,
            {.kind = Chart::Kind::heat_map,
             .title = cross.is_cut ? concat("Head to head: the first ", cross.rows.size())
                                   : "Head to head",
             .table = "head_to_head",
             .x = "opponent",
             .y = {"entrant"},
             .value = "mean payoff"},
            std::move(data));
}

std::map<std::string_view, std::size_t> places_of(const std::vector<std::string>& names) {
  std::map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < names.size(); ++i) places.emplace(names[i], i);
  return places;
}

}  // namespace

Table standings_table(const results::Tournament& tournament) {
  Table table{.name = "standings",
              .columns = {"rank", "entrant", "matches", "wins", "draws", "losses", "mean_payoff",
                          "low", "high", "rating", "rating_low", "rating_high", "faults"}};
  const auto& standings = tournament.standings;
  const bool has_points = std::ranges::any_of(standings, [](auto& s) { return !!s.points; });
  const bool has_problems =
      std::ranges::any_of(standings, [](auto& s) { return !s.problem.empty(); });
  if (has_points) table.columns.emplace_back("points");
  if (has_problems) table.columns.emplace_back("problem");
  for (const results::Standing& s : standings) {
    std::vector<Value> row{s.rank,       s.entrant,     s.matches,    s.wins,        s.draws,
                           s.losses,     s.payoff.mean, s.payoff.low, s.payoff.high, s.rating.mean,
                           s.rating.low, s.rating.high, s.faults};
    if (has_points) row.emplace_back(s.points);
    if (has_problems) row.push_back(s.problem.empty() ? Value() : Value(s.problem));
    table.rows.push_back(std::move(row));
  }
  return table;
}

Findings overview_of(const results::Tournament& tournament) {
  Findings overview;
  if (!tournament.standings.empty()) {
    overview.table(standings_table(tournament));
    add_standings_chart(tournament, overview);
  }
  if (!tournament.head_to_head.empty()) {
    overview.table(head_to_head_table(tournament));
    add_head_to_head_chart(tournament, overview);
  }
  if (!tournament.by_seat.empty()) {
    Table& seats =
        overview.table({.name = "by_seat", .columns = {"seat", "mean_payoff", "low", "high"}});
    for (const Estimate& seat : tournament.by_seat) {
      seats.rows.push_back({seats.rows.size(), seat.mean, seat.low, seat.high});
    }
    overview.chart({.kind = Chart::Kind::bars,
                    .title = "The effect of the seat",
                    .table = "by_seat",
                    .x = "seat",
                    .y = {"mean_payoff"}});
  }
  return overview;
}

Crosstable crosstable_of(const results::Tournament& tournament, std::size_t most_rows,
                         std::size_t most_columns) {
  Crosstable cross;
  for (const auto& standing : tournament.standings) cross.rows.push_back(standing.entrant);
  for (const results::Entrant& entrant : tournament.entrants) {
    if (entrant.is_opponent) cross.columns.push_back(entrant.name);
  }
  if (cross.columns.empty()) {
    // An entry that is out has a row, but counts for nobody's column unless its forfeits stand.
    std::set<std::string_view> sound, met;
    for (const auto& standing : tournament.standings) {
      if (standing.problem.empty()) sound.insert(standing.entrant);
    }
    for (const results::HeadToHead& result : tournament.head_to_head) {
      if (sound.empty() || sound.contains(result.entrant)) met.insert(result.opponent);
    }
    std::ranges::copy_if(cross.rows, std::back_inserter(cross.columns), [&](const auto& name) {
      return sound.contains(name) || met.contains(name);
    });
  }
  cross.is_cut = cross.rows.size() > most_rows || cross.columns.size() > most_columns;
  cross.rows.resize(std::min(cross.rows.size(), most_rows));
  cross.columns.resize(std::min(cross.columns.size(), most_columns));

  const auto rows = places_of(cross.rows);
  const auto columns = places_of(cross.columns);
  cross.cells.assign(cross.rows.size(),
                     std::vector<const results::HeadToHead*>(cross.columns.size()));
  for (const results::HeadToHead& result : tournament.head_to_head) {
    const auto row = rows.find(result.entrant);
    const auto column = columns.find(result.opponent);
    if (row == rows.end() || column == columns.end()) continue;
    cross.cells[row->second][column->second] = &result;
  }
  return cross;
}

}  // namespace agon::report
