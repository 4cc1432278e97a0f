#include "report/numbers.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "report/columns.hpp"

namespace agon::report {
namespace {

constexpr std::size_t longest_fraction = 40;
constexpr std::size_t longest_fraction_in_a_table = 15;
constexpr std::size_t most_items_as_figures = 64;

std::string with_exponent(double number) {
  std::array<char, 32> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), number, std::chars_format::scientific, 2);
  return replace_all(std::string(digits.data(), written.ptr), ".00e", "e");
}

int places_for(double size) { return size < 10 ? 4 : (size < 1000 ? 2 : 1); }

/// The fewest places, up to `most`, that lose nothing of the number.
int places_needed(double number, int most) {
  int places = 0;
  for (double scaled = std::abs(number); places < most; scaled *= 10, ++places) {
    if (std::abs(scaled - std::round(scaled)) <= 1e-13 * scaled) break;
  }
  return places;
}

std::string sequence_text(const Value& value) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const Value& item = value.at(i);
    const bool is_short = item.is_exact() && !has_long_fraction(item);
    parts.push_back((value.is_map() ? value.keys()[i] + ": " : "") +
                    (is_short ? item.to_string() : value_text(item)));
  }
  return value.is_map() ? "{" + joined(parts) + "}" : "[" + joined(parts) + "]";
}

void add_figures(Figure figure, const Value& low, const Value& high, std::vector<Figure>& out) {
  const Value& value = figure.value;
  const bool has_intervals = value.size() == low.size() && value.size() == high.size();
  const bool is_split =
      value.size() != 0 && value.size() <= most_items_as_figures &&
      (value.is_map() || has_intervals || std::ranges::any_of(value.items(), is_proper_fraction));
  if (is_split) {
    for (std::size_t i = 0; i < value.size(); ++i) {
      const std::string key = value.is_map() ? value.keys()[i] : std::to_string(i);
      add_figures({figure.name + "." + key, i == 0 ? figure.help : "", value.at(i), "", ""},
                  has_intervals ? low.at(i) : Value(), has_intervals ? high.at(i) : Value(), out);
    }
    return;
  }
  figure.text = value_text(value);
  if (!low.is_null() || !high.is_null()) {
    figure.interval = value_text(low) + " to " + value_text(high);
  }
  out.push_back(std::move(figure));
}

/// The names that are no end of another's interval, each with the ends of its own.
std::vector<ShownColumn> fold_intervals(const std::vector<std::string>& names) {
  std::vector<ShownColumn> columns;
  for (std::size_t index = 0; const IntervalEnds& ends : intervals_among(names)) {
    if (!ends.is_an_end) columns.push_back({.index = index, .low = ends.low, .high = ends.high});
    ++index;
  }
  return columns;
}

void choose_format(const Table& table, ShownColumn& column) {
  double largest = 0;
  double smallest = HUGE_VAL;
  column.is_compact = table.compact;
  column.shows_fractions = !table.compact && column.low < 0;
  for (const std::vector<Value>& row : table.rows) {
    const Value& cell = row.at(column.index);
    if (!cell.is_number() || !std::isfinite(cell.as_double())) continue;
    column.is_numeric = true;
    const double size = std::abs(cell.as_double());
    largest = std::max(largest, size);
    if (size != 0) smallest = std::min(smallest, size);
    column.places = std::max(column.places, places_needed(cell.as_double(), 4));
    if (is_proper_fraction(cell) && cell.to_string().size() > longest_fraction_in_a_table) {
      column.shows_fractions = false;
    }
  }
  const bool is_rough = column.low >= 0 && smallest >= 0.01;
  const int most = table.compact
                       ? places_for(largest) - 2
                       : places_for(std::min(largest, 100 * smallest)) - (is_rough ? 1 : 0);
  column.places = std::max(0, column.low < 0 ? std::min(column.places, most) : most);
}

}  // namespace

std::string fixed(double number, int places) {
  if (std::isnan(number)) return undefined_sign;
  if (std::isinf(number)) return number < 0 ? "-∞" : "∞";
  const double size = std::abs(number);
  const bool would_vanish = size != 0 && places >= 4 && size < 1e-3 && places_needed(size, 5) > 4;
  return would_vanish || size >= 1e15 ? with_exponent(number) : decimal(number, places);
}

std::string rounded(double number) {
  return fixed(number, places_needed(number, places_for(std::abs(number))));
}

std::string span_text(double low, double high, int places) {
  return fixed(low, places) + " to " + fixed(high, places);
}

std::string estimate_text(const Estimate& estimate) {
  return concat(fixed(estimate.mean, 3), " (", span_text(estimate.low, estimate.high), ")");
}

bool is_proper_fraction(const Value& value) {
  return value.kind() == Value::Kind::fraction && value.to_string().find('/') != std::string::npos;
}

bool has_long_fraction(const Value& value) {
  if (value.is_exact()) return value.to_string().size() > longest_fraction;
  return std::ranges::any_of(value.items(), has_long_fraction);
}

std::string value_text(const Value& value) {
  if (value.is_null()) return undefined_sign;
  if (value.is_list() || value.is_map()) return sequence_text(value);
  if (!value.is_number()) return value.to_string();
  if (!value.is_exact() || has_long_fraction(value)) return rounded(value.as_double());
  return value.to_string() + (is_proper_fraction(value) ? " = " + rounded(value.as_double()) : "");
}

std::string spec_text(const Value& spec) {
  if (!spec.is_map()) return spec.is_null() ? "" : spec.to_string();
  std::vector<std::string> parameters;
  for (std::size_t i = 0; i < spec.size(); ++i) {
    if (spec.keys()[i] == "type" || spec.at(i).is_null()) continue;
    const Value& given = spec.at(i);
    parameters.push_back(spec.keys()[i] + ": " +
                         (given.has("type") ? spec_text(given) : given.to_string()));
  }
  if (!spec.has("type")) return joined(parameters);
  return spec["type"].to_string() + (parameters.empty() ? "" : " (" + joined(parameters) + ")");
}

std::vector<Figure> figures_of(const Findings& findings) {
  const Value& values = findings.values;
  const auto end_at = [&](int index) { return index < 0 ? Value() : values.at(index); };
  std::vector<Figure> figures;
  for (const ShownColumn& shown : fold_intervals(values.keys())) {
    const std::string& name = values.keys()[shown.index];
    const Value& help = findings.value_help[name];
    add_figures({name, help.is_text() ? help.as_text() : "", values.at(shown.index), "", ""},
                end_at(shown.low), end_at(shown.high), figures);
  }
  return figures;
}

std::string ShownColumn::text(const std::vector<Value>& row) const {
  const Value& cell = row.at(index);
  if (cell.is_null() && is_compact) return "";
  if (!cell.is_number()) return value_text(cell);
  const bool is_whole = cell.is_exact() && !is_proper_fraction(cell) && !has_long_fraction(cell);
  const bool is_as_typed = (shows_fractions || places == 0) && is_whole;
  if (is_as_typed || (shows_fractions && is_proper_fraction(cell))) return cell.to_string();
  std::string digits = fixed(cell.as_double(), places);
  if (!is_compact) return digits;
  // Leading zeros would crowd a dense grid.
  if (cell.as_double() == 0) return "0";
  return digits.starts_with("0.") ? digits.substr(1) : digits;
}

std::string ShownColumn::aside(const std::vector<Value>& row) const {
  if (shows_fractions && is_proper_fraction(row.at(index))) {
    return "= " + fixed(row[index].as_double(), places);
  }
  if (low < 0 || (row.at(low).is_null() && row.at(high).is_null())) return "";
  const auto end = [&](const Value& cell) {
    return cell.is_number() ? fixed(cell.as_double(), places) : value_text(cell);
  };
  return "(" + end(row.at(low)) + " to " + end(row.at(high)) + ")";
}

std::vector<ShownColumn> shown_columns(const Table& table) {
  std::vector<ShownColumn> columns = fold_intervals(table.columns);
  for (ShownColumn& column : columns) choose_format(table, column);
  return columns;
}

}  // namespace agon::report
