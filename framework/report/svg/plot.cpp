#include "report/svg/plot.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "report/svg/frame.hpp"
#include "report/svg/series.hpp"

namespace agon::report {
namespace {

using Role = Series::Role;
using Points = std::span<const Point>;

constexpr const char* reference_dashes = "5 4";
constexpr double widest_bar = 64;

/// The runs of points between gaps.
std::vector<Points> unbroken_runs(const std::vector<Point>& points) {
  std::vector<Points> runs;
  for (auto from = points.begin(); from != points.end();) {
    const auto to = std::find_if(from, points.end(), std::mem_fn(&Point::is_gap));
    if (to != from) runs.emplace_back(from, to);
    from = to == points.end() ? to : to + 1;
  }
  return runs;
}

/// Bars that never meet need not make room for one another.
bool have_a_place_in_common(const std::vector<Series>& all) {
  std::set<double> places;
  for (const Series& series : all) {
    for (const Point& point : series.points) {
      if (series.role != Role::main || point.is_gap()) continue;
      if (!places.insert(point.x).second) return true;
    }
  }
  return false;
}

Markup markers(const std::string& path, const Look& look, bool is_hollow) {
  if (path.empty()) return {};
  return empty_tag("path", {{"d", path},
                            {"fill", is_hollow ? "#fff" : look.colour()},
                            {"stroke", is_hollow ? look.colour() : "#fff"},
                            {"stroke-width", is_hollow ? 1.6 : 0.8}});
}

class Plot {
 public:
  Plot(Drawing& drawing, const Chart& chart, const Table& table)
      : drawing_(drawing), chart_(chart), data_(plot_data(chart, table)) {
    for (const Series& series : data_.series) {
      if (series.role == Role::main) looks_.push_back(series.look.index);
    }
    if (chart.kind == Chart::Kind::bars && !have_a_place_in_common(data_.series)) looks_.clear();
  }

  void draw() {
    const Extent heights = y_extent();
    if (heights.empty()) return drawing_.add_note("There are no values to draw.");
    drawing_.add_legend(legend());
    const bool is_padded = !data_.is_banded && chart_.kind == Chart::Kind::line;
    frame_ = add_frame(drawing_, x_axis(), y_axis(heights),
                       {.height = std::clamp(drawing_.width() * 0.38, 220.0, 330.0),
                        .most_width = data_.is_banded ? 200.0 * (data_.categories.size() + 1) : 1e9,
                        .padding = is_padded ? 10.0 : 0.0});
    for (const Role role : {Role::main, Role::reference, Role::dots}) {
      for (const Series& series : data_.series) {
        if (series.role == role) drawing_.add(shapes(series));
      }
    }
    if (!data_.note.empty()) drawing_.add_note(data_.note);
  }

 private:
  bool is_filled(const Series& series) const {
    return series.role == Role::main && chart_.kind != Chart::Kind::line;
  }
  std::string fill_id(const Look& look) const { return drawing_.id(concat(look.index)); }
  std::string fill_of(const Look& look) const { return "url(#" + fill_id(look) + ")"; }

  Extent y_extent() const {
    Extent extent;
    for (const Series& series : data_.series) {
      for (const Point& point : series.points) {
        if (point.is_gap()) continue;
        for (const double y : {point.y, point.low, point.high}) {
          if (!chart_.log_y || y > 0) extent.include(y);
        }
      }
    }
    return extent;
  }

  Axis y_axis(Extent extent) const {
    const bool has_base = chart_.kind != Chart::Kind::line;
    if (chart_.log_y && has_base) extent.include(extent.low / 2);
    const bool is_near_zero = extent.low > 0 && extent.low < extent.high / 4;
    // Room above a flat line would show a chance of 130%.
    const bool is_flat = extent.low == extent.high;
    if (!chart_.log_y && (has_base || is_near_zero || is_flat)) extent.include(0);
    extent.is_whole = extent.is_whole && extent.high - extent.low > 1;
    Axis axis = Axis::numeric(extent, chart_.log_y, Axis::Ends::round);
    const std::vector<std::string>& columns = chart_.y.empty() ? chart_.dots : chart_.y;
    axis.title =
        chart_.y_label.empty() && columns.size() == 1 ? in_words(columns[0]) : chart_.y_label;
    return axis;
  }

  Axis x_axis() const {
    Extent extent;
    for (const double x : data_.categories.numbers()) {
      if (!chart_.log_x || x > 0) extent.include(x);
    }
    Axis axis = data_.is_banded ? Axis::banded(data_.categories)
                                : Axis::numeric(extent, chart_.log_x, Axis::Ends::tight);
    axis.title = chart_.x_label.empty() ? in_words(chart_.x) : chart_.x_label;
    return axis;
  }

  std::vector<LegendEntry> legend() const {
    std::vector<LegendEntry> entries;
    bool has_reference = false;
    for (const Series& series : data_.series) {
      if (series.role == Role::reference && std::exchange(has_reference, true)) continue;
      entries.push_back({series.name, [&](double x, double y) { return sample(series, x, y); }});
    }
    if (entries.size() == 1 && chart_.split.empty()) entries.clear();
    return entries;
  }

  Markup sample(const Series& series, double x, double y) const {
    constexpr double width = LegendEntry::sample_width;
    const Look& look = series.look;
    const std::string line = "M" + xy(x, y) + "h" + coordinate(width);
    if (is_filled(series)) return rectangle(x, y - 7, width, 14, fill_of(look));
    if (series.role == Role::reference) return stroke(line, ink, 1.5, reference_dashes);
    const std::string marker = look.marker(x + width / 2, y);
    if (series.role == Role::dots) return markers(marker, look, true);
    return stroke(line, look.colour(), 2, look.dashes()) +
           markers(has_markers(series) ? marker : "", look, false);
  }

  /// A line that dots are to be compared with keeps clear of them.
  bool has_markers(const Series& series) const {
    return chart_.dots.empty() && (looks_.size() > 1 || series.points.size() <= 60);
  }

  Markup shapes(const Series& series) const {
    if (series.role == Role::dots) return dots(series);
    if (series.role == Role::reference) return reference(series);
    if (chart_.kind == Chart::Kind::line) return line(series);
    return series.look.pattern(fill_id(series.look)) +
           (chart_.kind == Chart::Kind::bars ? bars(series) : layer(series));
  }

  std::string curve(Points points, double Point::* height) const {
    std::string path;
    for (const Point& point : points) {
      path += (path.empty() ? "M" : " ") + xy(frame_.x.at(point.x), frame_.y.at(point.*height));
    }
    return path;
  }

  /// The outline of all that lies between `low` and `high`.
  std::string ribbon(Points points) const {
    const std::vector<Point> back(points.rbegin(), points.rend());
    return curve(points, &Point::high) + " " + curve(back, &Point::low).substr(1) + "z";
  }

  std::string whisker(const Point& point, double x, double half_width) const {
    if (!point.has_interval()) return "";
    const std::string cap = "h" + coordinate(2 * half_width);
    const double low = frame_.y.at(point.low);
    const double high = frame_.y.at(point.high);
    return "M" + xy(x, low) + "V" + coordinate(high) + "M" + xy(x - half_width, low) + cap + "M" +
           xy(x - half_width, high) + cap;
  }

  Markup line(const Series& series) const {
    const Look& look = series.look;
    const double marker_gap = series.points.size() <= 60 ? 9 : 60;
    std::string path, band, whiskers, marks;
    for (const Points run : unbroken_runs(series.points)) {
      path += curve(run, &Point::y);
      const bool is_banded =
          run.size() > 1 && !data_.is_banded && std::ranges::all_of(run, &Point::has_interval);
      if (is_banded) band += ribbon(run);
      double free_from = 0;
      for (const Point& point : run) {
        const double x = frame_.x.at(point.x);
        if (!is_banded) whiskers += whisker(point, x, 3);
        if (x < free_from || (!has_markers(series) && run.size() > 1)) continue;
        marks += look.marker(x, frame_.y.at(point.y));
        free_from = x + marker_gap;
      }
    }
    return empty_tag("path", {{"d", band}, {"fill", look.colour()}, {"opacity", "0.18"}}) +
           stroke(whiskers, look.colour(), 1.2) + stroke(path, look.colour(), 2, look.dashes()) +
           markers(marks, look, false);
  }

  Markup reference(const Series& series) const {
    std::string path;
    for (const Points run : unbroken_runs(series.points)) {
      path += curve(run, &Point::y) + (run.size() == 1 ? "m-14 0h28" : "");
    }
    return stroke(path, ink, 1.5, reference_dashes);
  }

  double bar_width() const {
    const double count = static_cast<double>(std::max<std::size_t>(looks_.size(), 1));
    return std::min(widest_bar, frame_.x.band_width() * 0.8 / count);
  }

  /// How far from its category's middle a series' bars stand. Its dots stand there too.
  double shift_of(const Series& series) const {
    const auto found = std::ranges::find(looks_, series.look.index);
    if (chart_.kind != Chart::Kind::bars || found == looks_.end()) return 0;
    const auto slot = static_cast<double>(found - looks_.begin());
    return bar_width() * (slot - static_cast<double>(looks_.size() - 1) / 2);
  }

  Markup dots(const Series& series) const {
    std::string whiskers, marks;
    for (const Point& point : series.points) {
      if (point.is_gap()) continue;
      const double x = frame_.x.at(point.x) + shift_of(series);
      whiskers += whisker(point, x, 3);
      marks += series.look.marker(x, frame_.y.at(point.y));
    }
    const bool is_on_fill = chart_.kind != Chart::Kind::line;
    return stroke(whiskers, is_on_fill ? ink : series.look.colour(), 1.2) +
           markers(marks, series.look, true);
  }

  Markup bars(const Series& series) const {
    const double width = std::max(bar_width(), 0.8);
    const double base = frame_.y.at(0);
    std::string path, whiskers;
    for (const Point& point : series.points) {
      if (point.is_gap()) continue;
      const double x = frame_.x.at(point.x) + shift_of(series);
      path += "M" + xy(x - width / 2, base) + "V" + coordinate(frame_.y.at(point.y)) + "h" +
              coordinate(width) + "V" + coordinate(base) + "z";
      whiskers += whisker(point, x, std::min(width / 4, 6.0));
    }
    return empty_tag("path", {{"d", path}, {"fill", fill_of(series.look)}}) +
           stroke("M" + xy(frame_.left, base) + "H" + coordinate(frame_.right), muted_ink, 1) +
           stroke(width < 8 ? "" : whiskers, "#fff", 3) + stroke(whiskers, ink, 1.2);
  }

  Markup layer(const Series& series) const {
    if (series.points.empty()) return {};
    return empty_tag("path", {{"d", ribbon(series.points)},
                              {"fill", fill_of(series.look)},
                              {"stroke", "#fff"},
                              {"stroke-width", 0.6}});
  }

  Drawing& drawing_;
  const Chart& chart_;
  PlotData data_;
  std::vector<std::size_t> looks_;  ///< Of the main series that stand side by side.
  Frame frame_;
};

}  // namespace

void add_plot(Drawing& drawing, const Chart& chart, const Table& table) {
  Plot(drawing, chart, table).draw();
}

}  // namespace agon::report
