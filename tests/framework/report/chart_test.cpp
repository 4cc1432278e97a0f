#include "report/svg/chart.hpp"

#include <gtest/gtest.h>

#include <agon/detail/documents.hpp>
#include <agon/figure.hpp>
#include <algorithm>
#include <random>

#include "examples.hpp"
#include "report/svg/series.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using report::Axis;

std::string ticks_of(double low, double high, bool is_log, double gap = 50) {
  report::Extent extent;
  extent.include(low);
  extent.include(high);
  Axis axis = Axis::numeric(extent, is_log, Axis::Ends::round);
  axis.place(0, 300);
  std::vector<std::string> texts;
  for (const report::Tick& tick : axis.ticks(gap)) texts.push_back(tick.text);
  return joined(texts, " ");
}

Table pairs(std::vector<std::vector<Value>> rows) {
  return {.name = "t", .columns = {"x", "y"}, .rows = std::move(rows)};
}

TEST(Axes, TicksAreRoundAndSpanTheData) {
  EXPECT_EQ(ticks_of(0.03, 0.97, false), "0 0.2 0.4 0.6 0.8 1.0");
  EXPECT_EQ(ticks_of(-1700, 2900, false), "-2,000 -1,000 0 1,000 2,000 3,000");
  EXPECT_EQ(ticks_of(1, 3, false), "1 2 3");
  EXPECT_EQ(ticks_of(0.002, 7, true), "0.001 0.01 0.1 1 10");
}

TEST(Axes, CategoriesAreSortedOnlyIfTheyAreNumbers) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(report::Categories({{10}, {Ratio(1, 2)}, {0.5}, {Value()}, {9}}, 0).names(),
            (Names{"1/2", "9", "10"}));
  EXPECT_EQ(report::Categories({{"night"}, {"day"}, {"night"}}, 0).names(),
            (Names{"night", "day"}));
}

TEST(Charts, AnUndefinedCellLeavesAGap) {
  const auto data =
      report::plot_data({.x = "x", .y = {"y"}}, pairs({{3, 1}, {2, Value()}, {1, 4}}));
  const auto& points = data.series.at(0).points;
  ASSERT_EQ(points.size(), 3);
  EXPECT_EQ(points[0].y, 4);
  EXPECT_TRUE(points[1].is_gap());
}

TEST(Charts, ThinningALongSeriesKeepsItsSpike) {
  Table table = pairs({});
  for (int x = 0; x < 10'000; ++x) table.rows.push_back({x, x == 4321 ? 9 : x % 2});
  const auto points = report::plot_data({.x = "x", .y = {"y"}}, table).series.at(0).points;
  EXPECT_LE(points.size(), 1002);
  EXPECT_EQ(std::ranges::max(points, {}, &report::Point::y).x, 4321);
}

TEST(Charts, MergedLayersOfAnAreaStillAddUp) {
  Table table{.name = "t", .columns = {"x", "kind", "y"}};
  for (int kind = 1; kind <= 40; ++kind) table.rows.push_back({0, kind, kind});
  const auto data =
      report::plot_data({.kind = Chart::Kind::area, .x = "x", .y = {"y"}, .split = "kind"}, table);
  EXPECT_EQ(data.series.front().name, "kind 40");
  EXPECT_EQ(data.series.back().name, "29 others");
  EXPECT_EQ(data.series.back().points.at(0).high, 40 * 41 / 2);
}

TEST(Charts, AHeatMapDrawsEachCellWhereItBelongs) {
  Findings findings;
  findings.table({.name = "t",
                  .columns = {"x", "y", "v"},
                  .rows = {{30, 2, 1}, {10, 1, 0}, {20, 1, 0}, {30, 1, Value()}}});
  const Chart chart{
      .kind = Chart::Kind::heat_map, .table = "t", .x = "x", .y = {"y"}, .value = "v"};
  const std::string svg = report::chart_svg(chart, findings).source();
  EXPECT_TRUE(mentions(svg, "d=\"M0 0h2v1H0z\" fill=\"" + report::heat_colour(0)));
  EXPECT_TRUE(mentions(svg, "d=\"M2 1h1v1H2z\" fill=\"" + report::heat_colour(1)));
  EXPECT_TRUE(mentions(svg, ">no value<"));
}

TEST(Charts, AnyCellsGiveASmallDrawingWithFiniteCoordinates) {
  const std::vector<Value> cells{
      Value(),   0,    1,    -1,       0.5,          1e-300, 1e299, -1e299,
      1 + 1e-15, 1e18, true, HUGE_VAL, std::nan(""), "word", "",    Value::list({1})};
  std::mt19937 random(1);
  for (int round = 0; round < 600; ++round) {
    Findings findings;
    Table& table = findings.table({.name = "t", .columns = {"x", "y", "y_low", "y_high", "z"}});
    table.rows.resize(random() % 5);
    for (auto& row : table.rows) {
      while (row.size() < 5) row.push_back(cells[random() % cells.size()]);
    }
    const Chart chart{.kind = static_cast<Chart::Kind>(round % 4),
                      .table = "t",
                      .x = "x",
                      .y = {"y"},
                      .value = "z",
                      .split = random() % 2 == 0 ? "z" : "",
                      .dots = {"z"},
                      .reference = "z",
                      .regions = "y_low",
                      .path = random() % 2 == 0 ? "t" : "",
                      .log_x = random() % 2 == 0,
                      .log_y = random() % 2 == 0};
    const std::string svg = report::chart_svg(chart, findings, report::narrow_chart).source();
    ASSERT_LT(svg.size(), 30'000) << Value(table.rows).to_string();
    ASSERT_FALSE(mentions(svg, "nan") || mentions(svg, "\"1000000\"")) << svg;
  }
}

/// As the host gets it from a plugin.
std::string svg_of(const Figure& figure, double width = report::wide_chart) {
  Findings sent;
  sent.figure(figure);
  const auto got = detail::from_document<Findings>(detail::document_of(sent));
  return report::chart_svg(got.charts.at(0), got, width).source();
}

TEST(Figures, HaveYUpwardAndOneScale) {
  Figure figure{.name = "f", .width = 200};
  figure.line({{0, 0}, {2, 0}, {2, 1}});
  EXPECT_TRUE(mentions(svg_of(figure), "M10 142L210 142L210 42"));
}

TEST(Figures, KeepAPluginsTextAsText) {
  const std::string markup = "<b>";
  Figure figure{.name = "f", .title = markup, .caption = markup};
  figure.triangle(markup, "b", "c");
  figure.dot(Figure::shares(1, 1, 1)).means(markup);
  EXPECT_FALSE(mentions(svg_of(figure), markup));
  EXPECT_TRUE(mentions(svg_of(figure), "&lt;b&gt;"));
}

TEST(Figures, FitAPhoneUnlessTheyAreCrowded) {
  Figure figure{.name = "f", .width = 600};
  figure.arrow({{0, 0}, {1, 0}});
  EXPECT_TRUE(mentions(svg_of(figure, 350), "viewBox=\"0 0 350 "));
  figure.is_crowded = true;
  EXPECT_TRUE(mentions(svg_of(figure, 350), "viewBox=\"0 0 620 "));
}

TEST(Figures, NeedFinitePointsButNoExtent) {
  Figure figure{.name = "f"};
  figure.dot({3, 3});
  figure.line({});
  EXPECT_FALSE(mentions(svg_of(figure), "nan"));
  figure.dot({std::nan(""), 0});
  EXPECT_THROW(svg_of(figure), Error);
}

}  // namespace
}  // namespace agon::test
