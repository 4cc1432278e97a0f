#include "report/html/table.hpp"
#include "report/columns.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "report/html/page.hpp"
#include "report/numbers.hpp"

namespace agon::report {
namespace {

// Limit (Report): a table: columns
constexpr std::size_t most_columns = 100;
constexpr std::size_t most_cell_bytes = 1000;
constexpr std::size_t most_rows_without_scrolling = 40;
constexpr std::size_t longest_unbroken_cell = 24;

using Marks = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

std::string mark_style(std::size_t kind) { return concat("mark", kind % 3); }

Markup row_html(const Table& table, std::size_t row, const std::vector<ShownColumn>& columns,
                const Marks& marks) {
  Markup cells;
  for (const ShownColumn& column : columns) {
    const std::string text = shortened(column.text(table.rows[row]), most_cell_bytes);
    const std::string aside = column.aside(table.rows[row]);
    std::vector<std::string> styles;
    if (!column.is_numeric && !table.compact) {
      styles.emplace_back(text.size() > longest_unbroken_cell ? "prose" : "word");
    }
    const auto mark = marks.find({row, column.index});
    if (mark != marks.end()) styles.push_back(mark_style(mark->second));
    cells += tag("td", {{"class", joined(styles, " ")}},
                 aside.empty() ? Markup(text) : text + " " + tag("small", aside));
  }
  return tag("tr", cells);
}

Markup legend_html(const Table& table) {
  Markup items;
  for (std::size_t kind = 0; kind < table.legend.size(); ++kind) {
    if (table.legend[kind].empty()) continue;
    items += tag("span", {{"class", mark_style(kind)}}, table.legend[kind]) + " ";
  }
  return items.empty() ? items : tag("p.legend", items);
}

}  // namespace

Markup table_html(const Table& table, const TableOptions& options) {
  std::vector<ShownColumn> columns = shown_columns(table);
  const std::size_t all_columns = columns.size();
  columns.resize(std::min(all_columns, most_columns));
  const std::size_t rows =
      std::min({table.rows.size(), options.most_rows,
                options.most_cells / std::max<std::size_t>(columns.size(), 1)});
  Marks marks;
  for (const Table::Mark& mark : table.marks) marks[{mark.row, mark.column}] = mark.kind;

  Markup headings, body;
  for (const ShownColumn& column : columns) {
    const bool is_words = !column.is_numeric && !table.compact;
    headings += tag("th", {{"class", is_words ? "word" : ""}}, table.columns[column.index]);
  }
  for (std::size_t row = 0; row < rows; ++row) body += row_html(table, row, columns, marks);
  const bool is_long = rows > most_rows_without_scrolling;
  Markup content = table_of(headings, body, table.compact ? "compact" : (is_long ? "long" : ""));
  content += legend_html(table);
  const std::string size = counted(std::ssize(table.rows), "row");
  if (rows < table.rows.size() || columns.size() < all_columns) {
    const std::string shown = rows < table.rows.size()
                                  ? concat(rows, " of ", size)
                                  : concat(columns.size(), " of ", all_columns, " columns");
    content += tag("p.aside", "Only the first " + shown + " are shown. " +
                                  file_link(options.csv_link, "All are in the CSV file."));
  }

  const Markup title = (table.title.empty() ? title_in_words(table.name) : table.title) +
                       (options.is_folded ? " " + tag("small", size) : "") + " " +
                       file_link(options.csv_link, "CSV");
  return options.is_folded ? tucked_away(title, content)
                           : tag("figure.table", tag("figcaption", title) + content);
}

Markup table_of(const Markup& heading_cells, const Markup& rows, const char* style) {
  const Markup head = heading_cells.empty() ? Markup() : tag("thead", tag("tr", heading_cells));
  return tag("div", {{"class", concat("scroll ", style)}}, tag("table", head + tag("tbody", rows)));
}

Markup file_link(const std::string& link, const char* text) {
  return link.empty() ? Markup() : tag("a.file", {{"href", link}}, text);
}

Markup interval_bar(const Estimate& estimate, double lowest, double highest) {
  if (!std::isfinite(estimate.mean)) return {};
  const auto place = [&](double value) {
    return highest > lowest ? 100 * std::clamp((value - lowest) / (highest - lowest), 0.0, 1.0)
                            : 50;
  };
  // In percentages, so that the bar stretches with its cell and the dot stays round.
  const auto at = [&](double value) { return coordinate(place(value)) + "%"; };
  const auto across = [&](double from, double to, const char* style) {
    return empty_tag(
        "line", {{"class", style}, {"x1", at(from)}, {"x2", at(to)}, {"y1", "50%"}, {"y2", "50%"}});
  };
  Markup shapes = across(lowest, highest, "range");
  // A bar that does not start at zero would overstate differences.
  if (lowest <= 0 && highest >= 0) shapes += across(0, estimate.mean, "mean");
  shapes += across(estimate.low, estimate.high, "");
  for (const double end : {estimate.low, estimate.high}) {
    shapes += empty_tag("line", {{"x1", at(end)}, {"x2", at(end)}, {"y1", "15%"}, {"y2", "85%"}});
  }
  shapes += empty_tag("circle", {{"cx", at(estimate.mean)}, {"cy", "50%"}, {"r", 3}});
  return tag("svg.bar", {{"aria-hidden", "true"}}, shapes);
}

}  // namespace agon::report
