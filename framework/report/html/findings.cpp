// An analysis's findings on the page.
#include <agon/words.hpp>
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "report/html/page.hpp"
#include "report/html/sections.hpp"
#include "report/html/table.hpp"
#include "report/numbers.hpp"
#include "report/svg/chart.hpp"

namespace agon::report {
namespace {

constexpr std::size_t most_rows_beside_a_chart = 15;
constexpr std::size_t most_lines_in_sight = 60;

Markup figures_html(const Findings& findings, const PageContext& context) {
  const std::vector<Figure> figures = figures_of(findings);
  const std::size_t shown = std::min(figures.size(), context.limit(1000));
  Markup rows;
  for (std::size_t i = 0; i < shown; ++i) {
    const Figure& figure = figures[i];
    Markup value = tag("b", shortened(figure.text, context.limit(2000)));
    if (!figure.interval.empty())
      value += " " + tag("small", "(" + shortened(figure.interval, 2000) + ")");
    if (has_long_fraction(figure.value)) {
      value += tucked_away("exactly",
                           tag("code", shortened(figure.value.to_string(), context.limit(20'000))));
    }
    rows += tag("div", tag("dt", figure.name) + tag("dd", value) + tag("dd.aside", figure.help));
  }
  if (figures.empty()) return {};
  return tag("dl.figures", rows) +
         (shown < figures.size() ? tag("p.aside", "The other values are in results.json.") : "");
}

bool is_tucked_away(const Table& table, const Findings& findings) {
  const auto draws_it = [&](const Chart& chart) { return chart.table == table.name; };
  const bool is_chart_data = table.rows.size() > most_rows_beside_a_chart && table.marks.empty() &&
                             std::ranges::any_of(findings.charts, draws_it);
  return table.folded || (is_chart_data && !table.compact);
}

Markup findings_table(const Table& table, const Findings& findings, const PageContext& context) {
  const TableOptions usual;
  return table_html(table, {.csv_link = context.attachments.link(&table),
                            .most_rows = context.limit(usual.most_rows),
                            .most_cells = context.limit(usual.most_cells),
                            .is_folded = is_tucked_away(table, findings)});
}

Markup working_html(const Findings::Block& block, const PageContext& context) {
  const Markup lines = preformatted(block.text, context.limit(200'000));
  const auto count = static_cast<std::size_t>(std::ranges::count(block.text, '\n'));
  if (count > most_lines_in_sight) return tucked_away(block.title, lines);
  return tag("figure", tag("figcaption", block.title) + lines);
}

}  // namespace

Markup chart_html(const Chart& chart, const Findings& findings, PageContext& context) {
  const std::string link = context.attachments.link(&chart);
  if (static_cast<std::size_t>(++context.charts_drawn) > context.limit(1024)) {
    return tag("p", file_link(link, "A chart that this page has no room for"));
  }
  const std::string id = concat("c", context.charts_drawn);
  Markup drawings = chart_svg(chart, findings, wide_chart, id);
  if (context.halvings == 0) {
    drawings = tag("div.wide", drawings) +
               tag("div.narrow", chart_svg(chart, findings, narrow_chart, id + "n"));
  }
  return tag("figure.chart", drawings + file_link(link, "SVG"));
}

Markup findings_html(const Findings& findings, PageContext& context) {
  using Kind = Findings::Block::Kind;
  Markup html = figures_html(findings, context);
  Markup sheet;  // Compact tables in a row, which a printer keeps on one page.
  Markup appendix;
  const auto end_sheet = [&] {
    if (!sheet.empty()) html += tag("div.sheet", std::exchange(sheet, {}));
  };
  for (const Findings::Block& block : findings.blocks) {
    const Table* table = block.kind == Kind::table ? &findings.tables.at(block.index) : nullptr;
    const bool is_compact = table != nullptr && table->compact;
    if (!is_compact) end_sheet();
    const bool is_appended = table != nullptr && is_tucked_away(*table, findings);
    Markup& out = is_appended ? appendix : (is_compact ? sheet : html);
    switch (block.kind) {
      case Kind::note: out += paragraphs(shortened(block.text, context.limit(100'000))); break;
      case Kind::working: out += working_html(block, context); break;
      case Kind::table: out += findings_table(*table, findings, context); break;
      case Kind::chart:
        out += chart_html(findings.charts.at(block.index), findings, context);
        break;
    }
  }
  end_sheet();
  return html + appendix;
}

}  // namespace agon::report
