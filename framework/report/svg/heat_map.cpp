#include "report/svg/heat_map.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cmath>

#include "report/numbers.hpp"
#include "report/svg/frame.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {
namespace {

// Limit (Report): a heat map: cells a side, evenly spaced
constexpr int most_cells_a_side = 200;
constexpr int most_labelled_cells = 400;
// Limit (Report): a heat map: regions
constexpr int most_regions = 8;
constexpr int shades = 48;
constexpr const char* path_colour = "#b3122e";

double share_of_shade(int shade) { return shade / (shades - 1.0); }

/// Calls `use(from, to)` for each longest run of 0 to `count` - 1 in which `key` stays the same.
template <class Key, class Use>
void for_each_run(int count, Key key, Use use) {
  for (int from = 0, to = 1; from < count; ++to) {
    if (to < count && key(to) == key(from)) continue;
    use(from, to);
    from = to;
  }
}

Markup haloed(const std::string& path, const char* colour, const char* dashes = "") {
  return stroke(path, "#fff", 4.4) + stroke(path, colour, 2.2, dashes);
}

/// Warm colours and black, which no shade of a cell comes near.
Markup region_outline(const std::string& path, int region) {
  constexpr std::array colours{"#d55e00", "#000", "#b0449b", "#8a6d00"};
  return haloed(path, colours[region % colours.size()], Look{std::size_t(region)}.dashes());
}

Markup stop_marker(double x, double y, const std::string& number) {
  const double radius = number.empty() ? 3 : 8.5;
  return empty_tag(
             "circle",
             {{"cx", x}, {"cy", y}, {"r", radius}, {"fill", path_colour}, {"stroke", "#fff"}}) +
         tag("g", {{"fill", "#fff"}, {"font-size", 11}}, label(x, y, number, Anchor::middle));
}

class HeatMap {
 public:
  HeatMap(Drawing& drawing, const Chart& chart, const Table& table)
      : drawing_(drawing),
        chart_(chart),
        columns_(table.rows, table.column(chart.x)),
        rows_(table.rows, table.column(chart.y.at(0))) {
    is_thinned_ = columns_.thin_to(most_cells_a_side);
    is_thinned_ = rows_.thin_to(most_cells_a_side) || is_thinned_;
    read_cells(table);
  }

  void draw(const Table* path) {
    if (cells_.empty()) return drawing_.add_note("There are no values to draw.");
    drawing_.add(hatching(drawing_.id("none")));
    if (words_.size() == 0 && !extent_.empty()) add_colour_scale();
    drawing_.add_legend(legend(path));
    add_axes();
    add_cells();
    if (path == nullptr) add_cell_labels();
    for (int region = 0; region < std::min(regions_.size(), most_regions); ++region) {
      drawing_.add(region_outline(outline_of(region), region));
    }
    if (path != nullptr) add_path(*path);
    if (is_thinned_) drawing_.add_note("Evenly spaced rows and columns of a larger table.");
  }

 private:
  struct Cell {
    double value = no_number;
    int region = -1;
  };

  void read_cells(const Table& table) {
    const int x = table.column(chart_.x);
    const int y = table.column(chart_.y[0]);
    const int value = table.column(chart_.value);
    const int region = chart_.regions.empty() ? -1 : table.column(chart_.regions);
    if (region >= 0) regions_ = Categories(table.rows, region);
    const auto is_number = [&](const auto& row) { return row.at(value).is_number(); };
    if (std::ranges::none_of(table.rows, is_number)) words_ = Categories(table.rows, value);
    cells_.resize(static_cast<std::size_t>(columns_.size()) * rows_.size());
    for (const std::vector<Value>& row : table.rows) {
      const int across = columns_.index_of(row[x]);
      const int up = rows_.index_of(row[y]);
      if (across < 0 || up < 0) continue;
      Cell& cell = cells_[up * columns_.size() + across];
      const int word = words_.index_of(row[value]);
      cell.value = word >= 0 ? word : number_in(row[value]);
      if (region >= 0 && row[region] != Value("")) cell.region = regions_.index_of(row[region]);
      extent_.include(cell.value);
    }
  }

  Cell cell_at(int across, int up) const {
    const bool is_inside = across >= 0 && up >= 0 && across < columns_.size() && up < rows_.size();
    return is_inside ? cells_[up * columns_.size() + across] : Cell();
  }

  /// -1 for an undefined cell.
  int shade_of(double value) const {
    if (std::isnan(value)) return -1;
    return static_cast<int>(std::lround(extent_.share(value) * (shades - 1)));
  }

  void add_colour_scale() {
    const double width = std::min(drawing_.width() - 48, 340.0);
    drawing_.add_note(in_words(chart_.value));
    const double left = 24;
    const double top = drawing_.top() + 2;
    const bool is_flat = extent_.low == extent_.high;
    Markup scale;
    for (int shade = 0; shade < shades; ++shade) {
      scale += rectangle(left + width * shade / shades, top, width / shades + 0.6, 12,
                         heat_colour(is_flat ? 0.5 : share_of_shade(shade)));
    }
    Axis axis = Axis::numeric(extent_, false, Axis::Ends::tight);
    axis.place(left, left + width);
    const double gap = std::max(46.0, text_width(rounded(extent_.high - extent_.low)));
    if (is_flat) scale += label(left + width / 2, top + 25, rounded(extent_.low), Anchor::middle);
    double free_from = 0;
    for (const Tick& tick : is_flat ? std::vector<Tick>() : axis.ticks(gap)) {
      const double x = axis.at(tick.value);
      if (x - text_width(tick.text) / 2 < free_from) continue;
      scale += stroke("M" + xy(x, top + 12) + "v4", muted_ink, 1) +
               label(x, top + 25, tick.text, Anchor::middle);
      free_from = x + text_width(tick.text) / 2 + 6;
    }
    drawing_.add(scale);
    drawing_.use_up_to(top + 36);
  }

  std::vector<LegendEntry> legend(const Table* path) const {
    constexpr double width = LegendEntry::sample_width;
    const auto swatch = [](const std::string& fill) {
      return [=](double x, double y) { return rectangle(x, y - 7, width, 14, fill); };
    };
    const auto dash = [](double x, double y) { return "M" + xy(x, y) + "h" + coordinate(width); };
    std::vector<LegendEntry> entries;
    for (int word = 0; word < std::min(words_.size(), shades); ++word) {
      entries.push_back(
          {words_.names()[word], swatch(heat_colour(share_of_shade(shade_of(word))))});
    }
    if (std::ranges::any_of(cells_, [](const Cell& cell) { return std::isnan(cell.value); })) {
      entries.push_back({"no value", swatch("url(#" + drawing_.id("none") + ")")});
    }
    for (int region = 0; region < std::min(regions_.size(), most_regions); ++region) {
      if (regions_.names()[region].empty()) continue;
      entries.push_back({regions_.names()[region],
                         [=](double x, double y) { return region_outline(dash(x, y), region); }});
    }
    if (path != nullptr) {
      entries.push_back(
          {path->title.empty() ? in_words(path->name) : path->title, [=](double x, double y) {
             return haloed(dash(x, y), path_colour) + stop_marker(x + width / 2, y, "");
           }});
    }
    return entries;
  }

  void add_axes() {
    Axis x = Axis::banded(columns_);
    Axis y = Axis::banded(rows_);
    x.title = chart_.x_label.empty() ? in_words(chart_.x) : chart_.x_label;
    y.title = chart_.y_label.empty() ? in_words(chart_.y[0]) : chart_.y_label;
    const double rows = rows_.size();
    const double fitting = std::clamp(drawing_.width() * 0.72, 200.0, 620.0) / rows;
    const double row_height =
        y.has_words() && rows <= 50 ? std::clamp(fitting, 16.0, 34.0) : std::min(fitting, 34.0);
    frame_ = add_frame(drawing_, x, y,
                       {.height = std::max(row_height * rows, 70.0),
                        .most_width = 120.0 * columns_.size(),
                        .has_grid = false});
  }

  /// One path for each shade, in units of cells, keeps 10,000 cells to about 100 KB.
  void add_cells() {
    std::array<std::string, shades + 1> paths;
    for (int up = 0; up < rows_.size(); ++up) {
      const auto shade = [&](int across) { return shade_of(cell_at(across, up).value); };
      for_each_run(columns_.size(), shade, [&](int from, int to) {
        paths[shade(from) + 1] += concat("M", from, " ", up, "h", to - from, "v1H", from, "z");
      });
    }
    if (!paths[0].empty()) {
      drawing_.add(rectangle(frame_.left, frame_.top, frame_.right - frame_.left,
                             frame_.bottom - frame_.top, "url(#" + drawing_.id("none") + ")"));
    }
    Markup cells;
    for (int shade = 0; shade < shades; ++shade) {
      if (paths[shade + 1].empty()) continue;
      cells += empty_tag("path",
                         {{"d", paths[shade + 1]}, {"fill", heat_colour(share_of_shade(shade))}});
    }
    const double origin = frame_.y.at(-0.5);
    const std::string transform =
        concat("translate(", xy(frame_.left, origin), ") scale(", decimal(frame_.x.band_width(), 4),
               " ", decimal(frame_.y.at(0.5) - origin, 4), ")");
    drawing_.add(tag("g", {{"transform", transform}, {"shape-rendering", "crispEdges"}}, cells));
  }

  /// All cells or none: as many places as fit.
  void add_cell_labels() {
    constexpr double size = 11;
    if (std::ssize(cells_) > most_labelled_cells || frame_.y.band_width() < size + 3) return;
    const double largest = std::max(-extent_.low, extent_.high);
    const int places = extent_.is_whole || largest >= 100 ? 0 : (largest < 0.1 ? 4 : 2);
    Markup labels;
    for (int up = 0; up < rows_.size(); ++up) {
      for (int across = 0; across < columns_.size(); ++across) {
        const double value = cell_at(across, up).value;
        if (std::isnan(value)) continue;
        const std::string text =
            words_.size() == 0 ? fixed(value, places) : words_.names()[static_cast<int>(value)];
        if (text_width(text, size) + 4 > frame_.x.band_width()) return;
        labels += tag("g", {{"fill", ink_on_heat(extent_.share(value))}},
                      label(frame_.x.at(across), frame_.y.at(up), text, Anchor::middle));
      }
    }
    drawing_.add(tag("g", {{"font-size", size}}, labels));
  }

  /// Drawn just inside the region, so that two neighbours' outlines both show.
  std::string outline_of(int region) const {
    constexpr double inset = 1.8;
    std::string path;
    const auto trace = [&](const Axis& along, int count, const Axis& across, int lines, auto is_in,
                           auto point) {
      for (int line = 0; line < lines; ++line) {
        for (const int side : {-1, 1}) {
          const double edge = across.at(line + side / 2.0);
          const double inside = edge + std::copysign(inset, across.at(line) - edge);
          const auto is_edge = [&](int i) { return is_in(i, line) && !is_in(i, line + side); };
          for_each_run(count, is_edge, [&](int from, int to) {
            if (!is_edge(from)) return;
            path +=
                "M" + point(along.at(from - 0.5), inside) + " " + point(along.at(to - 0.5), inside);
          });
        }
      }
    };
    const auto is_in = [&](int x, int y) { return cell_at(x, y).region == region; };
    trace(frame_.x, columns_.size(), frame_.y, rows_.size(), is_in, xy);
    trace(
        frame_.y, rows_.size(), frame_.x, columns_.size(),
        [&](int y, int x) { return is_in(x, y); }, [](double y, double x) { return xy(x, y); });
    return path;
  }

  /// The path's own count, if it has one in its first column, so that table and map agree.
  std::string stop_number(const Table& path, std::size_t stop) const {
    const Value& first = path.rows[stop].front();
    const bool is_count = first.kind() == Value::Kind::integer && path.columns[0] != chart_.x &&
                          path.columns[0] != chart_.y[0];
    return is_count ? first.to_string() : concat(stop + 1);
  }

  /// A stop too near a numbered one is a plain dot.
  void add_path(const Table& path) {
    std::string line;
    Markup dots, numbers;
    std::vector<std::pair<double, double>> numbered;
    for (std::size_t i = 0; i < path.rows.size(); ++i) {
      const int across = columns_.index_of(path.rows[i].at(path.column(chart_.x)));
      const int up = rows_.index_of(path.rows[i].at(path.column(chart_.y[0])));
      if (across < 0 || up < 0) continue;
      const double x = frame_.x.at(across);
      const double y = frame_.y.at(up);
      line += (line.empty() ? "M" : " ") + xy(x, y);
      const auto is_near = [&](auto stop) {
        return std::hypot(stop.first - x, stop.second - y) < 17;
      };
      const std::string number = stop_number(path, i);
      if (number.size() > 2 || std::ranges::any_of(numbered, is_near)) {
        dots += stop_marker(x, y, "");
      } else {
        numbers += stop_marker(x, y, number);
        numbered.emplace_back(x, y);
      }
    }
    drawing_.add(haloed(line, path_colour) + dots + numbers);
  }

  Drawing& drawing_;
  const Chart& chart_;
  Categories columns_;
  Categories rows_;
  Categories regions_;
  Categories words_;  ///< The values, where they are not numbers.
  bool is_thinned_ = false;
  std::vector<Cell> cells_;
  Extent extent_;
  Frame frame_;
};

}  // namespace

void add_heat_map(Drawing& drawing, const Chart& chart, const Table& table, const Table* path) {
  HeatMap(drawing, chart, table).draw(path);
}

}  // namespace agon::report
