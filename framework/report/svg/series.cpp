#include "report/svg/series.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "report/columns.hpp"

namespace agon::report {
namespace {

// Limit (Report): a chart: series of lines or bars
constexpr std::size_t most_series = 24;
// Limit (Report): a chart: layers of an area; the thinnest are merged
constexpr std::size_t most_layers = 12;
// Limit (Report): a chart: points in a series, which is thinned with its peaks kept
constexpr std::size_t most_points = 1000;

using Rows = std::vector<const std::vector<Value>*>;

std::vector<Point> points_of(const Chart& chart, const Table& table, const PlotData& data,
                             const Rows& rows, const std::string& column) {
  const int x = table.column(chart.x);
  const int y = table.column(column);
  const auto [low, high, is_an_end] = intervals_among(table.columns).at(y);
  std::vector<Point> points;
  for (const std::vector<Value>* row : rows) {
    const int category = data.categories.index_of(row->at(x));
    if (category < 0) continue;
    Point point{data.is_banded ? category : number_in(row->at(x)), number_in(row->at(y))};
    if (chart.log_x && !data.is_banded && point.x <= 0) continue;
    if (chart.log_y && point.y <= 0) point.y = no_number;
    if (low >= 0 && high >= 0) {
      point.low = number_in(row->at(low));
      point.high = number_in(row->at(high));
    }
    points.push_back(point);
  }
  std::ranges::stable_sort(points, {}, &Point::x);
  return points;
}

/// Keeps each stretch's lowest and highest point, so that no spike is lost, and both ends.
void thin_out(std::vector<Point>& points) {
  if (points.size() <= most_points) return;
  const auto stretch = static_cast<std::ptrdiff_t>(2 * points.size() / most_points + 1);
  std::vector<Point> kept{points.front()};
  for (auto from = points.begin() + 1, last = points.end() - 1; from != last;) {
    const auto to = from + std::min(stretch, last - from);
    auto lowest = from;
    auto highest = from;
    for (; from != to; ++from) {
      if (lowest->is_gap() || from->y < lowest->y) lowest = from;
      if (highest->is_gap() || from->y > highest->y) highest = from;
    }
    kept.push_back(*std::min(lowest, highest));
    if (lowest != highest) kept.push_back(*std::max(lowest, highest));
  }
  kept.push_back(points.back());
  points = std::move(kept);
}

void add_group(const Chart& chart, const Table& table, const Rows& rows, std::size_t group,
               const std::string& group_name, PlotData& data) {
  const auto add = [&](Series::Role role, const std::string& column, std::size_t look) {
    const bool is_named_by_group = !group_name.empty() && role != Series::Role::reference;
    const bool is_alone = chart.y.size() + chart.dots.size() == 1;
    const std::string name =
        is_named_by_group ? group_name + (is_alone ? "" : ": " + column) : column;
    data.series.push_back({role, name, {look}, points_of(chart, table, data, rows, column)});
  };
  // Among several series, dots look like the series that they check.
  const bool are_paired =
      chart.dots.size() == chart.y.size() && (chart.y.size() > 1 || !group_name.empty());
  const std::size_t dots_from = are_paired ? 0 : chart.y.size();
  const std::size_t first = group * (dots_from + chart.dots.size());
  for (std::size_t i = 0; i < chart.y.size(); ++i) add(Series::Role::main, chart.y[i], first + i);
  for (std::size_t i = 0; i < chart.dots.size(); ++i) {
    add(Series::Role::dots, chart.dots[i], first + dots_from + i);
  }
  if (!chart.reference.empty()) add(Series::Role::reference, chart.reference, 0);
}

double peak_of(const Series& series) {
  double peak = 0;
  for (const Point& point : series.points) peak = std::fmax(peak, point.y);
  return peak;
}

/// Gives every layer a point at the same places, and merges the thinnest if there are too many.
std::vector<Series> stacked(std::vector<Series> layers, const PlotData& data, bool is_log_x) {
  std::vector<double> xs = data.categories.numbers();
  if (data.is_banded) {
    xs.resize(data.categories.size());
    std::iota(xs.begin(), xs.end(), 0);
  } else if (is_log_x) {
    std::erase_if(xs, [](double x) { return x <= 0; });
  }
  std::vector<std::pair<double, Series>> by_peak;
  for (Series& layer : layers) by_peak.emplace_back(peak_of(layer), std::move(layer));
  if (by_peak.size() > most_layers) {
    std::ranges::stable_sort(by_peak, [](auto& a, auto& b) { return a.first > b.first; });
  }
  const std::size_t stride = xs.size() / most_points + 1;
  std::vector<double> heights(xs.size());
  layers.clear();
  for (const auto& [peak, layer] : by_peak) {
    if (layers.size() < most_layers) {
      layers.push_back({layer.role, layer.name, {layers.size()}, {}});
      for (std::size_t i = 0; i < xs.size(); i += stride) {
        layers.back().points.push_back({xs[i], heights[i], heights[i], heights[i]});
      }
    } else {
      layers.back().name = counted(std::ssize(by_peak) - most_layers + 1, "other");
    }
    for (const Point& point : layer.points) {
      const auto i = static_cast<std::size_t>(std::ranges::lower_bound(xs, point.x) - xs.begin());
      if (point.is_gap() || i >= xs.size() || i % stride != 0) continue;
      Point& top = layers.back().points[i / stride];
      top.y = top.high = heights[i] += point.y;
    }
  }
  return layers;
}

}  // namespace

bool Point::is_gap() const { return !(std::abs(y) < 1e300); }

bool Point::has_interval() const { return !is_gap() && !std::isnan(low) && !std::isnan(high); }

PlotData plot_data(const Chart& chart, const Table& table) {
  PlotData data;
  data.categories = Categories(table.rows, table.column(chart.x));
  data.is_banded = chart.kind == Chart::Kind::bars || data.categories.numbers().empty();

  const int split = chart.split.empty() ? -1 : table.column(chart.split);
  const Categories groups = split < 0 ? Categories() : Categories(table.rows, split);
  std::vector<Rows> rows(std::max(groups.size(), 1));
  for (const std::vector<Value>& row : table.rows) {
    const int group = groups.size() == 0 ? 0 : groups.index_of(row[split]);
    if (group >= 0) rows[group].push_back(&row);
  }
  for (std::size_t group = 0; group < rows.size(); ++group) {
    std::string name = groups.size() == 0 ? "" : groups.names()[group];
    if (!groups.numbers().empty() || name == "true" || name == "false") {
      name = chart.split + " " + name;
    }
    add_group(chart, table, rows[group], group, name, data);
  }

  if (chart.kind == Chart::Kind::area) {
    const auto others = std::ranges::stable_partition(
        data.series, [](const Series& series) { return series.role == Series::Role::main; });
    std::vector<Series> all = stacked({data.series.begin(), others.begin()}, data, chart.log_x);
    all.insert(all.end(), others.begin(), others.end());
    data.series = std::move(all);
  }
  if (data.series.size() > most_series) {
    data.note = concat("The first ", most_series, " of ", data.series.size(), " series.");
    data.series.resize(most_series);
  }
  for (Series& series : data.series) thin_out(series.points);
  return data;
}

}  // namespace agon::report
