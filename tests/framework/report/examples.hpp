// Made-up results that use every part of the report.
#pragma once

#include <agon/words.hpp>
#include <cmath>

#include "model/results.hpp"

namespace agon::test {

inline const std::string hostile_name =
    "<script>alert(1)</script>\"><img src=x onerror=alert(2)>&amp;";

inline Estimate around(double mean, double margin) { return {mean, mean - margin, mean + margin}; }

/// Mean payoffs fall evenly from 0.8 to 0.2. With `against`, it is a gauntlet.
inline results::Tournament league(const std::vector<std::string>& names, double margin = 0.02,
                                  const std::vector<std::string>& against = {}) {
  results::Tournament league;
  league.name = against.empty() ? "league" : "marks";
  league.format = against.empty() ? "round_robin" : "gauntlet";
  league.game = Value::map({{"type", "duel"}, {"stake", Ratio(1, 2)}});
  league.payoff_is_win_chance = true;
  league.deals = 1000;
  league.matches = 12'000;
  league.by_seat = {around(0.55, 0.01), around(0.45, 0.01)};
  const std::vector<std::string>& opponents = against.empty() ? names : against;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const double mean = 0.8 - 0.6 * i / std::max<double>(names.size() - 1, 1);
    league.entrants.push_back({names[i], Value::map({{"type", "steady"}, {"level", i}})});
    league.standings.push_back({static_cast<int>(i + 1),
                                names[i],
                                6000,
                                std::lround(6000 * mean),
                                0,
                                6000 - std::lround(6000 * mean),
                                around(mean, margin),
                                around(1200 + 600 * mean, 15),
                                0,
                                {},
                                ""});
    for (std::size_t j = 0; j < opponents.size(); ++j) {
      if (opponents[j] == names[i]) continue;
      const double payoff = 0.6 * mean + 0.5 * j / opponents.size();
      league.head_to_head.push_back({names[i], opponents[j], around(payoff, margin), 2000});
    }
  }
  for (const std::string& name : against) league.entrants.push_back({name, "fixed", true});
  return league;
}

inline std::vector<std::string> numbered_names(int count) {
  std::vector<std::string> names;
  for (int i = 1; i <= count; ++i) names.push_back(concat("entrant number ", i));
  return names;
}

inline results::MatchRecord short_match(const std::string& first, const std::string& second) {
  return {.deal = 3,
          .seats = {first, second},
          .lines = {{0, "draws a king", false, only(0)},
                    {0, "raise", true, everyone},
                    {1, "fold", true, first_seats(2)},
                    {no_seat, "The pot is paid out.", false, everyone}},
          .lines_left_out = 0,
          .payoffs = {Ratio(3, 2), Ratio(-3, 2)}};
}

inline results::Analysis analysis_of(std::string name, Findings findings) {
  return {
      std::move(name), "", Value::map({{"type", "study"}, {"size", 3}}), std::move(findings), {}};
}

inline results::Run run_of(std::vector<results::Tournament> tournaments,
                           std::vector<results::Analysis> analyses = {}) {
  results::Run run;
  run.title = "Does counting pay?";
  run.seed = 7;
  run.version = "1.2.3";
  run.command = "agon run counting.yaml --seed 7";
  run.tournaments = std::move(tournaments);
  run.analyses = std::move(analyses);
  return run;
}

/// A heat map of `side` by `side` cells, with two regions, a path, and a corner undefined.
inline Findings plane(int side) {
  Findings findings;
  Table& cells = findings.table({.name = "plane", .columns = {"n", "m", "chance", "zone"}});
  for (int n = 1; n <= side; ++n) {
    for (int m = 1; m <= side; ++m) {
      const double chance = 0.9 * m / (n + m) + 0.1 * std::abs(std::sin(n * m));
      cells.rows.push_back(
          {n, m, n + m > 1.8 * side ? Value() : Value(chance), n > 2 * m ? "behind" : "ahead"});
    }
  }
  Table& path = findings.table({.name = "one_match", .columns = {"n", "m"}, .folded = true});
  for (int n = side * 3 / 4, m = n; m > 0; (n == m ? n : m) /= 2) path.rows.push_back({n, m});
  findings.chart({.kind = Chart::Kind::heat_map,
                  .table = "plane",
                  .x = "n",
                  .y = {"m"},
                  .value = "chance",
                  .regions = "zone",
                  .path = "one_match"});
  return findings;
}

/// A chart of each kind but the heat map. `name` is a series' and a category's.
inline Findings curves(const std::string& name) {
  using enum Chart::Kind;
  Findings findings;
  Table& table = findings.table(
      {.name = "curves",
       .columns = {"players", "exact", "seen", "seen_low", "seen_high", "guess", name, "steps"}});
  for (int n = 2; n <= 50; n += 2) {
    const double exact = 0.8 / std::sqrt(n);
    const double seen = exact + 0.01 * std::sin(n);
    table.rows.push_back({n, n == 20 ? Value() : Value(exact), seen, seen - 0.02, seen + 0.02,
                          exact / 0.8, exact - 0.2, std::pow(1.4, n)});
  }
  findings.chart(
      {.table = "curves", .x = "players", .y = {"exact"}, .dots = {"seen"}, .reference = "guess"});
  findings.chart(
      {.table = "curves", .x = "steps", .y = {"seen", "guess"}, .log_x = true, .log_y = true});
  findings.chart(
      {.kind = bars, .table = "curves", .x = "players", .y = {"seen", name}, .reference = "guess"});
  Table& shares = findings.table({.name = "shares", .columns = {"generation", "kind", "share"}});
  for (int generation = 0; generation <= 100; ++generation) {
    const double rising = 0.9 / (1 + std::exp(3 - generation / 10.0));
    shares.rows.push_back({generation, "patient", rising});
    shares.rows.push_back({generation, "greedy", (1 - rising) * 0.7});
    shares.rows.push_back({generation, name, (1 - rising) * 0.3});
  }
  for (const Chart::Kind kind : {area, line}) {
    findings.chart(
        {.kind = kind, .table = "shares", .x = "generation", .y = {"share"}, .split = "kind"});
  }
  findings.table(
      {.name = "kinds",
       .columns = {"kind", "gain"},
       .rows = {{"patient", Ratio(1, 6)}, {"greedy and short of sight", -2}, {name, 1}}});
  findings.chart({.kind = bars, .table = "kinds", .x = "kind", .y = {"gain"}});
  return findings;
}

/// Two compact grids of 30 by 30.
inline Findings crib_sheet() {
  Findings findings;
  findings.conclude("Doubt a claim whose cell is red.");
  for (const char* name : {"numbers", "stars"}) {
    Table& grid =
        findings.table({.name = name, .columns = {"claim"}, .legend = {"doubt"}, .compact = true});
    for (int column = 1; column <= 30; ++column) grid.columns.push_back(concat(column));
    for (int row = 0; row < 30; ++row) {
      grid.rows.push_back({row + 1});
      for (int column = 1; column <= 30; ++column) {
        grid.rows.back().emplace_back(1 / (1 + std::exp(row - column / 3.0)));
        if (row > column / 3 + 1) grid.marks.push_back({row, column, 0});
      }
    }
  }
  return findings;
}

/// `name` stands wherever a user's text can.
inline results::Run full_run(const std::string& name) {
  results::Tournament small = league({"careful", name, "Jörg", "random"});
  small.about = "Who wins when " + name + " joins?";
  small.samples = {short_match("careful", name)};
  small.repetitive_tables = {{"careful", name}};
  small.expectations = {{name + ".mean_payoff", "below 0.4", 0.6, false}};

  results::Tournament marks = league(numbered_names(60), 0.05, {"random", name});
  marks.standings[5].faults = 12;
  marks.standings.back().problem = "bot.py:1: " + name;
  marks.entries.emplace_back().entrant = marks.standings[5].entrant;
  marks.entries[0].faults = {
      {{results::Fault::Kind::crash, "Traceback:\n  " + name, ""}, 4, 1, 12}};
  results::Tournament large = league(numbered_names(30));
  large.name = name;

  Findings odds;
  odds.conclude("The claim of " + name + " is rarely true.");
  odds.value("probability", Ratio(2281, 59049), "That " + name + " holds");
  odds.value("huge", Value::fraction(std::string(300, '1') + "/" + std::string(300, '3'), 1.0 / 3));
  odds.estimates("payoffs", {around(0.6, 0.01), around(0.4, 0.01)}, "Mean payoff by seat");
  odds.note(name);
  odds.working(name, "P(A | B) = P(A and B) / P(B)\n         = " + name);
  odds.table({.name = name,
              .columns = {name, "1", "2"},
              .rows = {{1, 2, 3}, {2, 3, Value()}},
              .marks = {{0, 1, 0}, {0, 2, 1}, {1, 1, 2}},
              .legend = {"the event", name, "both"}});

  results::Run run = run_of({small, marks, large},
                            {analysis_of("odds", odds), analysis_of("curves", curves(name)),
                             analysis_of("small_map", plane(8)), analysis_of("map", plane(64)),
                             analysis_of("sheet", crib_sheet())});
  run.title += " " + name;
  run.about = run.command += " " + name;
  run.warnings = {"The seed is open to " + name + "."};
  run.grades = {{"careful", "101", 7.5, 7, 8, false}, {name, name, 4, 0, 4, true}};
  return run;
}

}  // namespace agon::test
