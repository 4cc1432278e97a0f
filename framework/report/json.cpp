// results.json. Large parts are moved into place, since an initializer list would copy them.
#include <algorithm>
#include <map>

#include "report/numbers.hpp"
#include "report/overview.hpp"
#include "report/report.hpp"

namespace agon::report {
namespace {

constexpr int results_format = 1;

/// The same shape with exact numbers as text, or null if it holds none.
Value exact_part(const Value& value) {
  if (value.is_exact()) return value.to_string();
  Value mirror = value.is_map() ? Value::map() : Value::list();
  bool holds_any = false;
  for (std::size_t i = 0; i < value.size(); ++i) {
    Value part = exact_part(value.at(i));
    holds_any = holds_any || !part.is_null();
    if (value.is_list()) {
      mirror.push(std::move(part));
    } else if (!part.is_null()) {
      mirror.append(value.keys()[i], std::move(part));
    }
  }
  return holds_any ? mirror : Value();
}

bool holds_fraction(const Value& value) {
  return value.kind() == Value::Kind::fraction ||
         std::ranges::any_of(value.items(), holds_fraction);
}

Value table_document(const Table& table) {
  Value rows = table.rows;
  Value exact_rows = holds_fraction(rows) ? exact_part(rows) : Value();
  Value document = Value::map({{"columns", table.columns}});
  document.append("rows", std::move(rows));
  if (!exact_rows.is_null()) document.append("exact_rows", std::move(exact_rows));
  return document;
}

Value tables_document(const Findings& findings) {
  Value tables = Value::map();
  for (const Table& table : findings.tables) tables.append(table.name, table_document(table));
  return tables;
}

Value expectations_document(const std::vector<results::Expectation>& expectations) {
  Value list = Value::list();
  for (const auto& [path, wanted, got, met, names_a_value] : expectations) {
    list.push(Value::map({{"path", path}, {"wanted", wanted}, {"got", got}, {"met", met}}));
  }
  return list;
}

Value standings_document(const results::Tournament& tournament) {
  const Table table = standings_table(tournament);
  Value list = Value::list();
  for (const std::vector<Value>& row : table.rows) {
    Value standing = Value::map();
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!row[i].is_null()) standing.append(table.columns[i], row[i]);
    }
    list.push(std::move(standing));
  }
  return list;
}

Value head_to_head_document(const std::vector<results::HeadToHead>& results) {
  std::map<std::string_view, Value> by_entrant;
  for (const auto& [entrant, opponent, payoff, matches] : results) {
    by_entrant.try_emplace(entrant, Value::map())
        .first->second.append(opponent, Value::map({{"mean_payoff", payoff.mean},
                                                    {"low", payoff.low},
                                                    {"high", payoff.high},
                                                    {"matches", matches}}));
  }
  Value document = Value::map();
  for (auto& [entrant, row] : by_entrant) document.append(std::string(entrant), std::move(row));
  return document;
}

Value tournament_parameters(const results::Tournament& tournament) {
  Value parameters = Value::map();
  if (!tournament.game.is_null()) parameters.set("game", tournament.game);
  if (!tournament.format.empty()) parameters.set("format", tournament.format);
  if (tournament.deals != 0) parameters.set("deals", tournament.deals);
  for (std::size_t i = 0; i < tournament.settings.size(); ++i) {
    parameters.set(tournament.settings.keys()[i], tournament.settings.at(i));
  }
  Value entrants = Value::map();
  Value against = Value::map();
  for (const results::Entrant& entrant : tournament.entrants) {
    (entrant.is_opponent ? against : entrants).append(entrant.name, entrant.spec);
  }
  parameters.set("entrants", std::move(entrants));
  if (against.size() != 0) parameters.set("against", std::move(against));
  return parameters;
}

Value tournament_document(const results::Tournament& tournament) {
  const auto by_seat = [&](double Estimate::* part) {
    Value list = Value::list();
    for (const Estimate& seat : tournament.by_seat) list.push(seat.*part);
    return list;
  };
  Value document = Value::map({{"matches", tournament.matches},
                               {"by_seat", by_seat(&Estimate::mean)},
                               {"by_seat_low", by_seat(&Estimate::low)},
                               {"by_seat_high", by_seat(&Estimate::high)}});
  document.append("standings", standings_document(tournament));
  document.append("head_to_head", head_to_head_document(tournament.head_to_head));
  if (!tournament.findings.conclusion.empty())
    document.append("conclusion", tournament.findings.conclusion);
  document.append("tables", tables_document(tournament.findings));
  document.append("parameters", tournament_parameters(tournament));
  document.append("expectations", expectations_document(tournament.expectations));
  return document;
}

Value grades_document(const std::vector<results::Grade>& grades) {
  Value list = Value::list();
  for (const results::Grade& one : grades) {
    list.push(Value::map({{"entrant", one.entrant},
                          {"student", one.student.empty() ? one.entrant : one.student},
                          {"id", one.id.empty() ? Value() : one.id},
                          {"grade", one.grade},
                          {"low", one.low},
                          {"high", one.high},
                          {"borderline", one.is_borderline}}));
  }
  return list;
}

}  // namespace

Value analysis_document(const results::Analysis& analysis) {
  Value document = Value::map();
  const Findings& findings = analysis.findings;
  if (!findings.conclusion.empty()) document.append("conclusion", findings.conclusion);
  document.append("values", findings.values);
  Value exact = exact_part(findings.values);
  document.append("exact", exact.is_null() ? Value::map() : std::move(exact));
  document.append("tables", tables_document(findings));
  document.append("parameters", analysis.spec);
  document.append("expectations", expectations_document(analysis.expectations));
  return document;
}

Value results_document(const results::Run& run) {
  Value tournaments = Value::map();
  for (const auto& part : run.tournaments) tournaments.append(part.name, tournament_document(part));
  Value analyses = Value::map();
  for (const auto& part : run.analyses) analyses.append(part.name, analysis_document(part));

  Value document = Value::map({{"format", results_format},
                               {"version", run.version},
                               {"title", run.title},
                               {"seed", run.seed}});
  document.append("tournaments", std::move(tournaments));
  document.append("analyses", std::move(analyses));
  if (run.grades) document.append("grades", grades_document(*run.grades));
  return document;
}

}  // namespace agon::report
