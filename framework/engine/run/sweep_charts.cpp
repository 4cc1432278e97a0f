#include "engine/run/sweep_charts.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace agon::run {
namespace {

class ChartMaker {
 public:
  ChartMaker(const scenario::Sweep& sweep, const std::vector<std::string>& usual_series,
             Table& table, std::vector<std::string>& warnings)
      : usual_series_(usual_series), table_(table), warnings_(warnings) {
    for (const auto& axis : sweep.axes()) swept_.push_back(axis.key);
  }

  std::optional<Chart> make(const scenario::ChartRequest& request) {
    Chart chart = request.chart;
    chart.table = table_.name;
    chart.x = known_column(chart.x);
    chart.value = known_column(chart.value);
    keep_known(chart.y);
    keep_known(chart.dots);
    const bool wants_curves = request.reference || !chart.dots.empty() || chart.y.size() > 1;
    chart.kind = request.kind.value_or(swept_.size() == 2 && !wants_curves ? Chart::Kind::heat_map
                                                                           : Chart::Kind::line);
    if (chart.x.empty()) {
      chart.x =
          !chart.y.empty() && chart.y.front() == swept_.front() ? swept_.back() : swept_.front();
    }
    std::vector<std::string> other_keys = swept_;
    std::erase(other_keys, chart.x);
    if (chart.kind == Chart::Kind::heat_map)
      return as_heat_map(std::move(chart), other_keys.front());

    if (chart.y.empty() && !chart.value.empty()) chart.y = {chart.value};
    chart.value.clear();
    if (chart.y.empty() && chart.dots.empty()) chart.y = usual_series_;
    if (chart.y.empty() && chart.dots.empty()) return std::nullopt;
    if (!other_keys.empty() && other_keys.size() < swept_.size())
      chart.split = series_column(other_keys);
    if (request.reference) chart.reference = reference_column(*request.reference);
    return chart;
  }

 private:
  std::optional<Chart> as_heat_map(Chart chart, const std::string& other_key) const {
    if (chart.value.empty() && !chart.y.empty() && chart.y.front() != other_key)
      chart.value = chart.y.front();
    if (chart.value.empty() && usual_series_.empty()) return std::nullopt;
    if (chart.value.empty()) chart.value = usual_series_.front();
    chart.y = {other_key};
    chart.dots.clear();
    return chart;
  }

  /// Empty if there is none, with a warning.
  std::string known_column(const std::string& typed) {
    for (const std::string& name : {typed, typed + ".mean_payoff"}) {
      for (const std::string& column : table_.columns) {
        if (same_name(column, name)) return column;
      }
    }
    if (!typed.empty()) {
      warnings_.push_back(concat("a chart names \"", typed, "\", which is no column of the sweep",
                                 suggestion(typed, table_.columns)));
    }
    return "";
  }

  /// A value with a column for each seat, such as `payoffs`, stands for them all.
  void keep_known(std::vector<std::string>& columns) {
    std::vector<std::string> known;
    for (const std::string& typed : columns) {
      const std::size_t before = known.size();
      for (int i = 0; table_.column(concat(typed, ".", i)) >= 0; ++i)
        known.push_back(concat(typed, ".", i));
      if (known.size() == before) known.push_back(known_column(typed));
    }
    std::erase(known, "");
    columns = std::move(known);
  }

  template <class Compute>
  std::string add_column(const std::string& name, Compute compute) {
    if (table_.column(name) >= 0) return name;
    for (std::vector<Value>& row : table_.rows) row.push_back(compute(row));
    table_.columns.push_back(name);
    return name;
  }

  std::string series_column(const std::vector<std::string>& keys) {
    return add_column(joined(keys), [&](const std::vector<Value>& row) {
      std::vector<std::string> parts;
      for (const std::string& key : keys) {
        parts.push_back(row[static_cast<std::size_t>(table_.column(key))].to_string());
      }
      return Value(joined(parts));
    });
  }

  std::string reference_column(const Expression& formula) {
    return add_column(formula.text(), [&](const std::vector<Value>& row) {
      std::vector<double> variables;
      for (std::size_t i = 0; i < swept_.size(); ++i) {
        variables.push_back(row[i].is_number() ? row[i].as_double() : std::nan(""));
      }
      const double value = formula.evaluate(variables);
      return std::isfinite(value) ? Value(value) : Value();
    });
  }

  std::vector<std::string> swept_;
  const std::vector<std::string>& usual_series_;
  Table& table_;
  std::vector<std::string>& warnings_;
};

}  // namespace

std::vector<Chart> sweep_charts(const scenario::Sweep& sweep,
                                const std::vector<std::string>& usual_series, Table& table,
                                std::vector<std::string>& warnings) {
  if (sweep.charts().empty() && sweep.axes().size() > 2) return {};
  ChartMaker maker(sweep, usual_series, table, warnings);
  std::vector<Chart> charts;
  for (const auto& request :
       sweep.charts().empty() ? std::vector<scenario::ChartRequest>(1) : sweep.charts()) {
    if (auto chart = maker.make(request)) charts.push_back(std::move(*chart));
  }
  return charts;
}

}  // namespace agon::run
