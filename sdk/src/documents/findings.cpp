#include <agon/detail/documents.hpp>
#include <agon/error.hpp>
#include <agon/figure.hpp>
#include <agon/findings.hpp>
#include <agon/words.hpp>
#include <cmath>

namespace agon::detail {
namespace {

std::vector<std::string> texts_of(const Value& list) {
  std::vector<std::string> texts;
  for (const Value& item : list.items()) texts.push_back(item.as_text());
  return texts;
}

Value table_value(const Table& table) {
  Value marks = Value::list();
  for (const Table::Mark& mark : table.marks) {
    marks.push(Value::list({mark.row, mark.column, mark.kind}));
  }
  return Value::map({{"name", table.name},
                     {"title", table.title},
                     {"columns", table.columns},
                     {"legend", table.legend},
                     {"compact", table.compact},
                     {"folded", table.folded}})
      .append("marks", std::move(marks))
      .append("rows", table.rows);
}

Table table_from(const Value& value) {
  Table table{.name = value["name"].as_text(),
              .title = value["title"].as_text(),
              .columns = texts_of(value["columns"]),
              .legend = texts_of(value["legend"]),
              .compact = value["compact"].as_bool(),
              .folded = value["folded"].as_bool()};
  for (const Value& row : value["rows"].items()) table.rows.push_back(row.items());
  for (const Value& mark : value["marks"].items()) {
    table.marks.push_back({mark.at(0).as_int(), mark.at(1).as_int(), mark.at(2).as_int()});
  }
  return table;
}

Value chart_value(const Chart& chart) {
  return Value::map({{"kind", static_cast<int>(chart.kind)},
                     {"title", chart.title},
                     {"table", chart.table},
                     {"x", chart.x},
                     {"y", chart.y},
                     {"value", chart.value},
                     {"split", chart.split},
                     {"dots", chart.dots},
                     {"reference", chart.reference},
                     {"regions", chart.regions},
                     {"path", chart.path},
                     {"x_label", chart.x_label},
                     {"y_label", chart.y_label},
                     {"log_x", chart.log_x},
                     {"log_y", chart.log_y}});
}

Chart chart_from(const Value& value) {
  return {.kind = static_cast<Chart::Kind>(value["kind"].as_int()),
          .title = value["title"].as_text(),
          .table = value["table"].as_text(),
          .x = value["x"].as_text(),
          .y = texts_of(value["y"]),
          .value = value["value"].as_text(),
          .split = value["split"].as_text(),
          .dots = texts_of(value["dots"]),
          .reference = value["reference"].as_text(),
          .regions = value["regions"].as_text(),
          .path = value["path"].as_text(),
          .x_label = value["x_label"].as_text(),
          .y_label = value["y_label"].as_text(),
          .log_x = value["log_x"].as_bool(),
          .log_y = value["log_y"].as_bool()};
}

Value figure_value(const Figure& figure) {
  Value shapes = Value::list();
  for (const Figure::Shape& shape : figure.shapes) {
    Value points = Value::list();
    for (const auto [x, y] : shape.points) points.push(x).push(y);
    Value part = Value::map({{"kind", shape.kind},
                             {"style", shape.style},
                             {"text", shape.text},
                             {"side", shape.side},
                             {"colour", shape.colour}});
    part.append("points", std::move(points));
    shapes.push(std::move(part));
  }
  Value document = Value::map({{"name", figure.name},
                               {"title", figure.title},
                               {"caption", figure.caption},
                               {"width", figure.width},
                               {"height", figure.height},
                               {"crowded", figure.is_crowded}});
  document.append("shapes", std::move(shapes));
  return document;
}

/// One that a later release adds counts as the first.
template <class Enum>
Enum option_from(const Value& value, Enum last) {
  const int index = value.as_int();
  return static_cast<Enum>(index >= 0 && index <= static_cast<int>(last) ? index : 0);
}

double coordinate_from(const Value& value) {
  if (std::abs(value.as_double()) <= 1e100) return value.as_double();
  throw Error("a figure has a point or a size that is infinite or no number");
}

Figure figure_from(const Value& value) {
  Figure figure{.name = value["name"].as_text(),
                .title = value["title"].as_text(),
                .caption = value["caption"].as_text(),
                .width = coordinate_from(value["width"]),
                .height = coordinate_from(value["height"]),
                .is_crowded = value["crowded"].as_bool()};
  for (const Value& part : value["shapes"].items()) {
    Figure::Shape shape{.kind = option_from(part["kind"], Figure::Shape::Kind::label),
                        .style = option_from(part["style"], Figure::Style::faint),
                        .text = part["text"].as_text(),
                        .side = option_from(part["side"], Figure::Side::below_right),
                        .colour = part["colour"].as_int()};
    const Value& points = part["points"];
    for (std::size_t i = 0; i + 1 < points.size(); i += 2)
      shape.points.push_back({coordinate_from(points.at(i)), coordinate_from(points.at(i + 1))});
    if (!shape.points.empty()) figure.shapes.push_back(std::move(shape));
  }
  return figure;
}

void validate(const Table& table) {
  for (const std::vector<Value>& row : table.rows) {
    if (row.size() == table.columns.size()) continue;
    throw Error(concat("table ", table.name, " has ", table.columns.size(),
                       " columns, but a row of ", row.size()));
  }
}

void validate(const Chart& chart, const Findings& findings) {
  const auto require = [&](const std::string& table_name, const std::string& column) {
    const Table* table = findings.find_table(table_name);
    if (table == nullptr)
      throw Error(concat("a chart draws a missing table, \"", table_name, "\""));
    if (table->column(column) < 0) {
      throw Error(concat("a chart draws \"", column, "\", which table ", table_name, " lacks"));
    }
  };
  const bool is_map = chart.kind == Chart::Kind::heat_map;
  if (chart.y.empty() && (is_map || chart.dots.empty())) throw Error("a chart needs a column y");
  require(chart.table, chart.x);
  if (is_map) require(chart.table, chart.value);
  for (const std::string& column : chart.y) require(chart.table, column);
  for (const std::string& column : chart.dots) require(chart.table, column);
  for (const std::string* column : {&chart.split, &chart.reference, &chart.regions}) {
    if (!column->empty()) require(chart.table, *column);
  }
  if (is_map && !chart.path.empty()) {
    require(chart.path, chart.x);
    require(chart.path, chart.y.front());
  }
}

}  // namespace

Value document_of(const Findings& findings) {
  using Block = Findings::Block;
  Value parts = Value::list();
  for (const Block& block : findings.blocks) {
    Value part = Value::map();
    if (block.kind == Block::Kind::table) {
      validate(findings.tables.at(block.index));
      part.append("table", table_value(findings.tables[block.index]));
    } else if (block.kind == Block::Kind::chart && findings.charts.at(block.index).figure) {
      part.append("figure", figure_value(*findings.charts[block.index].figure));
    } else if (block.kind == Block::Kind::chart) {
      validate(findings.charts.at(block.index), findings);
      part.append("chart", chart_value(findings.charts[block.index]));
    } else {
      part.append(block.kind == Block::Kind::note ? "note" : "working", block.text)
          .append("title", block.title);
    }
    parts.push(std::move(part));
  }
  Value document = Value::map({{"conclusion", findings.conclusion},
                               {"values", findings.values},
                               {"help", findings.value_help}});
  document.append("blocks", std::move(parts));
  return document;
}

template <>
Findings from_document(const Value& document) {
  Findings findings;
  findings.conclusion = document["conclusion"].as_text();
  findings.values = document["values"];
  findings.value_help = document["help"];
  for (const Value& part : document["blocks"].items()) {
    if (part.has("table")) findings.table(table_from(part["table"]));
    if (part.has("chart")) findings.chart(chart_from(part["chart"]));
    if (part.has("figure")) findings.figure(figure_from(part["figure"]));
    if (part.has("note")) findings.note(part["note"].as_text());
    if (part.has("working")) findings.working(part["title"].as_text(), part["working"].as_text());
  }
  return findings;
}

}  // namespace agon::detail
