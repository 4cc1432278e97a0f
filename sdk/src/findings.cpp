#include <agon/error.hpp>
#include <agon/findings.hpp>
#include <agon/words.hpp>
#include <algorithm>

namespace agon {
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

int Table::column(std::string_view column_name) const {
  const auto found = std::find(columns.begin(), columns.end(), column_name);
  return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

void Findings::value(std::string_view name, Value content, std::string help) {
  values.set(name, std::move(content));
  if (!help.empty()) value_help.set(name, std::move(help));
}

void Findings::estimate(std::string_view name, const Estimate& estimate, std::string help) {
  value(name, estimate.mean, std::move(help));
  value(concat(name, "_low"), estimate.low);
  value(concat(name, "_high"), estimate.high);
}

void Findings::estimates(std::string_view name, const std::vector<Estimate>& list,
                         std::string help) {
  const auto each = [&](double Estimate::* part) {
    Value parts = Value::list();
    for (const Estimate& item : list) parts.push(item.*part);
    return parts;
  };
  value(name, each(&Estimate::mean), std::move(help));
  value(concat(name, "_low"), each(&Estimate::low));
  value(concat(name, "_high"), each(&Estimate::high));
}

void Findings::note(std::string text) { blocks.push_back({.text = std::move(text)}); }

void Findings::working(std::string title, std::string lines) {
  blocks.push_back({Block::Kind::working, std::move(title), std::move(lines)});
}

Table& Findings::table(Table content) {
  if (find_table(content.name) != nullptr) throw Error("two tables are called " + content.name);
  blocks.push_back({.kind = Block::Kind::table, .index = tables.size()});
  return tables.emplace_back(std::move(content));
}

void Findings::chart(Chart content) {
  blocks.push_back({.kind = Block::Kind::chart, .index = charts.size()});
  charts.push_back(std::move(content));
}

const Table* Findings::find_table(std::string_view name) const {
  const auto found = std::find_if(tables.begin(), tables.end(),
                                  [&](const Table& table) { return table.name == name; });
  return found == tables.end() ? nullptr : &*found;
}

Value Findings::to_value() const {
  Value parts = Value::list();
  for (const Block& block : blocks) {
    Value part = Value::map();
    if (block.kind == Block::Kind::table) {
      validate(tables.at(block.index));
      part.append("table", table_value(tables[block.index]));
    } else if (block.kind == Block::Kind::chart) {
      validate(charts.at(block.index), *this);
      part.append("chart", chart_value(charts[block.index]));
    } else {
      part.append(block.kind == Block::Kind::note ? "note" : "working", block.text)
          .append("title", block.title);
    }
    parts.push(std::move(part));
  }
  Value document =
      Value::map({{"conclusion", conclusion}, {"values", values}, {"help", value_help}});
  document.append("blocks", std::move(parts));
  return document;
}

Findings Findings::from_value(const Value& document) {
  Findings findings;
  findings.conclusion = document["conclusion"].as_text();
  findings.values = document["values"];
  findings.value_help = document["help"];
  for (const Value& part : document["blocks"].items()) {
    if (part.has("table")) findings.table(table_from(part["table"]));
    if (part.has("chart")) findings.chart(chart_from(part["chart"]));
    if (part.has("note")) findings.note(part["note"].as_text());
    if (part.has("working")) findings.working(part["title"].as_text(), part["working"].as_text());
  }
  return findings;
}

}  // namespace agon
