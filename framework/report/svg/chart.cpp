#include "report/svg/chart.hpp"

#include <agon/words.hpp>

#include "report/svg/figure.hpp"
#include "report/svg/frame.hpp"
#include "report/svg/heat_map.hpp"
#include "report/svg/plot.hpp"

namespace agon::report {
namespace {

std::string title_of(const Chart& chart) {
  if (!chart.title.empty()) return chart.title;
  if (chart.kind == Chart::Kind::heat_map) {
    return in_words(concat(chart.value, " by ", chart.x, " and ", joined(chart.y)));
  }
  const std::vector<std::string>& columns = chart.y.empty() ? chart.dots : chart.y;
  return in_words((columns.size() > 3 ? chart.table : listed(columns)) + " by " + chart.x);
}

/// Plugins' charts are checked at the boundary, but the host's own are not, and a chart at fault
/// must not cost a finished run its report.
bool has_its_columns(const Chart& chart, const Table* table) {
  const bool is_map = chart.kind == Chart::Kind::heat_map;
  if (table == nullptr || (is_map && (chart.y.empty() || chart.value.empty()))) return false;
  std::vector<std::string> columns = chart.y;
  columns.insert(columns.end(), chart.dots.begin(), chart.dots.end());
  for (const std::string& column : {chart.value, chart.split, chart.reference, chart.regions}) {
    if (!column.empty()) columns.push_back(column);
  }
  for (const std::string& column : columns) {
    if (table->column(column) < 0) return false;
  }
  return table->column(chart.x) >= 0;
}

}  // namespace

Markup chart_svg(const Chart& chart, const Findings& findings, double width,
                 const std::string& id) {
  if (chart.figure) return figure_svg(*chart.figure, width, id);
  Drawing drawing(width, id, title_of(chart));
  const Table* table = findings.find_table(chart.table);
  if (!has_its_columns(chart, table)) {
    drawing.add_note("The table " + chart.table + " lacks a column that this chart draws.");
  } else if (chart.kind == Chart::Kind::heat_map) {
    add_heat_map(drawing, chart, *table,
                 chart.path.empty() ? nullptr : findings.find_table(chart.path));
  } else {
    add_plot(drawing, chart, *table);
  }
  return drawing.finish();
}

}  // namespace agon::report
