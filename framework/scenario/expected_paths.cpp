#include "scenario/expected_paths.hpp"

#include <agon/detail/documents.hpp>
#include <agon/measures.hpp>

#include "base/text.hpp"
#include "config/path_patterns.hpp"
#include "config/paths.hpp"

namespace agon::scenario {
namespace {

using Patterns = std::vector<std::string>;

Patterns patterns_of(const ReadyAnalysis& analysis) {
  const void* stated = analysis.analyzer.analyzer->extension(Analyzer::paths_extension);
  if (stated == nullptr) return {"*"};
  Patterns patterns;
  const Value list = detail::value_of(*static_cast<const Document*>(stated));
  for (const Value& pattern : list.items()) patterns.push_back(pattern.to_string());
  return patterns;
}

/// The tables beside the standings, whose rows are known only after play.
Patterns tables_of(const tournament::Plan& plan) {
  Patterns patterns;
  if (plan.format == tournament::Format::swiss) {
    patterns.emplace_back("rounds.*.round|entrant|opponent|mean_payoff|points|total");
  }
  if (plan.format == tournament::Format::knockout) {
    patterns.emplace_back("bracket.*.round|winner|beat|mean_payoff|next_best|decided_by");
  }
  if (plan.keep_matches) patterns.emplace_back("matches.*");
  const std::vector<SeatMeasure> measures = seat_measures(plan.game.info());
  for (const SeatMeasure& measure : measures) {
    for (const char* end : {"", "_low", "_high"}) {
      patterns.push_back(concat("measures.*.", measure.name, end));
    }
    patterns.push_back("measures_by_opponent.*." + measure.name);
  }
  if (!measures.empty()) patterns.emplace_back("moves_by_turn.*");
  return patterns;
}

/// Blank results of only the pairs that a path might name, since a large field has millions.
results::Tournament pairs_named_in(std::string_view path, const tournament::Plan& plan) {
  const std::string parts = canonical_name(path);
  std::vector<std::string> firsts;
  std::vector<std::string> seconds;
  for (const auto* group : {&plan.entrants, &plan.opponents}) {
    for (const tournament::Entrant& entrant : *group) {
      const std::string part = concat(".", canonical_name(entrant.name), ".");
      if (parts.starts_with("head_to_head" + part)) firsts.push_back(entrant.name);
      if (parts.find(part) != std::string::npos) seconds.push_back(entrant.name);
    }
  }
  results::Tournament blank;
  for (const std::string& first : firsts) {
    for (const std::string& second : seconds) blank.head_to_head.push_back({first, second, {}, 0});
  }
  return blank;
}

void note_missing(std::string_view part, const Expectation& one, std::string_view advice,
                  config::Problems& problems) {
  problems.add({one.place, concat("this ", part, " has no value \"", one.path, "\"", advice)});
}

/// A row for each cell, with its keys and the column `cell`.
Findings blank_cells(const Sweep& sweep) {
  Findings blank;
  Table& table = blank.table({.name = "sweep"});
  for (const Sweep::Axis& axis : sweep.axes()) table.columns.push_back(axis.key);
  table.columns.emplace_back("cell");
  for (std::int64_t index = 0; index < sweep.cell_count(); ++index) {
    table.rows.emplace_back(sweep.labels(index)).emplace_back(index);
  }
  return blank;
}

/// What follows the keys of a cell in that path, for each way in which it names one.
std::vector<std::string_view> columns_named(const Findings& cells, std::string_view path) {
  std::vector<std::string_view> columns;
  for (const auto& [keys, column] : config::splits_of(path)) {
    if (config::follow_into_tables(cells, concat(keys, ".cell"))) columns.push_back(column);
  }
  return columns;
}

}  // namespace

void SweptPaths::add(const ReadyTournament& cell) {
  const std::lock_guard lock(mutex_);
  is_of_tournament_ = true;
  for (const tournament::Entrant& entrant : cell.plan.entrants) {
    patterns_.insert(entrant.name + ".mean_payoff|low|high");
  }
  patterns_.insert(concat("by_seat|by_seat_low|by_seat_high.#", cell.plan.game.seats()));
}

void SweptPaths::add(const ReadyAnalysis& cell) {
  const Patterns patterns = patterns_of(cell);
  const std::lock_guard lock(mutex_);
  patterns_.insert(patterns.begin(), patterns.end());
}

void SweptPaths::check(const Sweep& sweep, const std::vector<Expectation>& expectations,
                       config::Problems& problems) const {
  if (patterns_.empty()) return;
  Patterns patterns(patterns_.begin(), patterns_.end());
  std::vector<std::string> keys;
  for (const Sweep::Axis& axis : sweep.axes()) {
    keys.push_back(axis.key);
    if (config::fits_any(axis.key, patterns)) patterns.push_back(axis.key + "_found");
    patterns.push_back(axis.key);
  }
  const Findings cells = blank_cells(sweep);
  const auto fits = [&](std::string_view column) {
    return !column.empty() && config::fits_any(column, patterns);
  };
  for (const Expectation& one : expectations) {
    if (is_of_tournament_ && same_name(one.path, "matches")) continue;
    const std::vector<std::string_view> columns = columns_named(cells, one.path);
    if (std::ranges::any_of(columns, fits)) continue;
    if (!columns.empty()) {
      note_missing("sweep", one,
                   suggestion(columns.back(), config::examples_of(patterns, columns.back())),
                   problems);
    } else {
      std::string example = "sweep";
      for (const Value& label : sweep.labels(0)) example += concat(".", label);
      const bool names_keys = lower_case(one.path).starts_with("sweep.");
      note_missing("sweep", one,
                   concat("; it has a result for each cell, so name one by its ", listed(keys),
                          ", as in ", example, ".", names_keys ? "COLUMN" : one.path),
                   problems);
    }
    if (problems.are_plenty()) return;
  }
}

void check_expected_paths(const ReadyTournament& tournament,
                          const std::vector<Expectation>& expectations,
                          config::Problems& problems) {
  if (expectations.empty()) return;
  const tournament::Plan& plan = tournament.plan;
  results::Tournament blank;
  for (const tournament::Entrant& entrant : plan.entrants)
    blank.standings.emplace_back().entrant = entrant.name;
  blank.by_seat.resize(static_cast<std::size_t>(plan.game.seats()));
  const Value values = expectable_values(blank);
  const Patterns tables = tables_of(plan);
  for (const Expectation& one : expectations) {
    if (config::follow(values, one.path) || config::fits_any(one.path, tables)) continue;
    const Value of_pairs = expectable_values(pairs_named_in(one.path, plan));
    if (config::follow(of_pairs, one.path)) continue;
    const bool is_of_pair = canonical_name(one.path).starts_with("head_to_head.");
    std::vector<std::string> known = config::known_paths(is_of_pair ? of_pairs : values, {});
    std::ranges::move(config::examples_of(tables, one.path), std::back_inserter(known));
    note_missing("tournament", one, suggestion(one.path, known), problems);
    if (problems.are_plenty()) return;
  }
}

void check_expected_paths(const ReadyAnalysis& analysis,
                          const std::vector<Expectation>& expectations,
                          config::Problems& problems) {
  const Patterns patterns = patterns_of(analysis);
  for (const Expectation& one : expectations) {
    if (config::fits_any(one.path, patterns)) continue;
    note_missing("analysis", one, suggestion(one.path, config::examples_of(patterns, one.path)),
                 problems);
    if (problems.are_plenty()) return;
  }
}

}  // namespace agon::scenario
