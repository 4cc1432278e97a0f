#include "engine/run/sweep_findings.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "engine/run/sweep_charts.hpp"
#include "report/columns.hpp"

namespace agon::run {
namespace {

/// Numbers by seat or by name get a column each, called by its path.
void add_columns(const std::string& name, const Value& value, std::vector<Value::Member>& cells) {
  const bool is_spread = value.size() != 0 && (value.is_map() || value.at(0).is_number());
  if (!is_spread) {
    cells.emplace_back(name, value.is_list() ? value.to_string() : value);
    return;
  }
  for (std::size_t i = 0; i < value.size(); ++i) {
    add_columns(concat(name, ".", value.is_map() ? value.keys()[i] : std::to_string(i)),
                value.at(i), cells);
  }
}

std::vector<Value::Member> cells_of(const Value& values) {
  std::vector<Value::Member> cells;
  for (std::size_t i = 0; i < values.size(); ++i)
    add_columns(values.keys()[i], values.at(i), cells);
  return cells;
}

Table sweep_table(const scenario::Sweep& sweep, const std::vector<CellResult>& cells) {
  constexpr std::size_t most_rows_unfolded = 30;
  Table table{.name = "sweep",
              .title = "Every cell of the sweep",
              .folded = cells.size() > most_rows_unfolded};
  for (const auto& axis : sweep.axes()) table.columns.push_back(axis.key);
  std::map<std::string, std::size_t> value_columns;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::vector<Value>& row = table.rows.emplace_back(sweep.labels(static_cast<std::int64_t>(i)));
    for (auto& [name, value] : cells_of(cells[i].values)) {
      const auto [column, is_new] = value_columns.emplace(name, table.columns.size());
      if (is_new) table.columns.push_back(table.column(name) < 0 ? name : name + "_found");
      row.resize(table.columns.size());
      row[column->second] = std::move(value);
    }
  }
  for (std::vector<Value>& row : table.rows) row.resize(table.columns.size());
  return table;
}

bool has_numbers(const Table& table, std::size_t column) {
  return std::any_of(table.rows.begin(), table.rows.end(),
                     [&](const auto& row) { return row[column].is_number(); });
}

/// The first value that is a number, with its siblings if it is one of a few.
std::vector<std::string> first_series(const Table& table, std::size_t swept) {
  constexpr std::size_t most_series = 6;
  const std::vector<report::IntervalEnds> intervals = report::intervals_among(table.columns);
  std::vector<std::string> series;
  for (std::size_t i = swept; i < table.columns.size() && series.size() < most_series; ++i) {
    const std::string& name = table.columns[i];
    if (!has_numbers(table, i) || intervals[i].is_an_end) continue;
    const auto dot = name.find('.');
    if (series.empty() ||
        (dot != name.npos && series.front().starts_with(name.substr(0, dot + 1)))) {
      series.push_back(name);
    }
  }
  return series;
}

std::string column_in_words(const std::string& name) {
  if (name.ends_with(".mean_payoff"))
    return "The mean payoff of " + name.substr(0, name.rfind('.'));
  if (name.starts_with("payoffs.")) return "The payoff of seat " + name.substr(name.find('.') + 1);
  return name == "value" ? "The value" : name;
}

std::string cell_in_words(const Table& table, std::size_t swept, const std::vector<Value>& row) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < swept; ++i) {
    const std::string& key = table.columns[i];
    const std::string last = key.substr(key.rfind('.') + 1);
    const bool is_index = last.find_first_not_of("0123456789") == std::string::npos;
    parts.push_back(concat(is_index ? key : last, " = ", row[i]));
  }
  return "at " + listed(parts);
}

/// Empty unless the sweep is of a tournament of several entrants.
std::string leaders_in_words(const Table& table, std::size_t swept) {
  std::vector<std::size_t> payoffs;
  for (std::size_t i = swept; i < table.columns.size(); ++i) {
    if (table.columns[i].ends_with(".mean_payoff")) payoffs.push_back(i);
  }
  if (payoffs.size() < 2) return "";
  std::map<std::size_t, std::vector<const std::vector<Value>*>> rows_led;
  for (const std::vector<Value>& row : table.rows) {
    const auto payoff = [&](std::size_t i) {
      return row[i].is_number() ? row[i].as_double() : -HUGE_VAL;
    };
    const double most = payoff(std::ranges::max(payoffs, {}, payoff));
    for (const std::size_t i : payoffs) {
      if (row[i].is_number() && payoff(i) == most) rows_led[i].push_back(&row);
    }
  }
  constexpr std::size_t most_leaders = 4;
  if (rows_led.empty() || rows_led.size() > most_leaders) return "";
  std::vector<std::string> parts;
  for (const auto& [i, rows] : rows_led) {
    parts.push_back(concat(table.columns[i].substr(0, table.columns[i].rfind('.')), " ",
                           rows.size() == 1
                               ? cell_in_words(table, swept, *rows[0])
                               : concat("in ", rows.size(), " of ", table.rows.size(), " cells")));
  }
  return concat("The highest mean payoff goes to ", listed(parts), ". ");
}

std::string range_in_words(const Table& table, std::size_t swept, const std::string& column_name) {
  const auto column = static_cast<std::size_t>(table.column(column_name));
  const std::vector<Value>* lowest = nullptr;
  const std::vector<Value>* highest = nullptr;
  for (const std::vector<Value>& row : table.rows) {
    if (!row[column].is_number()) continue;
    const double value = row[column].as_double();
    if (lowest == nullptr || value < (*lowest)[column].as_double()) lowest = &row;
    if (highest == nullptr || value > (*highest)[column].as_double()) highest = &row;
  }
  if (lowest == nullptr) return "";
  const auto figure = [&](const std::vector<Value>& row) {
    const double value = row[column].as_double();
    return decimal(value, value == std::floor(value) ? 0 : (std::abs(value) < 0.01 ? 5 : 3));
  };
  const auto cell = [&](const std::vector<Value>& row) {
    return concat(cell_in_words(table, swept, row), " (", figure(row), ")");
  };
  const std::string subject = column_in_words(column_name);
  if (lowest == highest) return concat(subject, " is ", figure(*lowest), " throughout the sweep.");
  return concat(subject, " is highest ", cell(*highest), ", and lowest ", cell(*lowest), ".");
}

}  // namespace

Findings sweep_findings(const scenario::Sweep& sweep, const std::vector<CellResult>& cells,
                        std::vector<std::string> usual_series, std::vector<std::string>& warnings) {
  Table table = sweep_table(sweep, cells);
  const std::size_t swept = sweep.axes().size();
  if (usual_series.empty()) usual_series = first_series(table, swept);

  Findings findings;
  for (Chart& chart : sweep_charts(sweep, usual_series, table, warnings))
    findings.chart(std::move(chart));
  if (!findings.charts.empty()) {
    findings.conclude(range_in_words(table, swept, report::column_drawn(findings.charts.front())));
  } else if (!usual_series.empty()) {
    findings.conclude(range_in_words(table, swept, usual_series.front()));
  }
  findings.conclusion.insert(0, leaders_in_words(table, swept));
  const auto is_undefined = [](const CellResult& cell) { return cell.values.is_null(); };
  if (const auto first = std::ranges::find_if(cells, is_undefined); first != cells.end()) {
    findings.note(concat("Undefined in ", std::ranges::count_if(cells, is_undefined), " of ",
                         counted(std::ssize(cells), "cell"),
                         ". In the first: ", first->why_undefined));
  }
  findings.table(std::move(table));
  return findings;
}

}  // namespace agon::run
