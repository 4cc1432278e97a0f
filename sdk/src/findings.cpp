#include <agon/error.hpp>
#include <agon/figure.hpp>
#include <agon/findings.hpp>
#include <agon/words.hpp>
#include <algorithm>

namespace agon {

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

void Findings::figure(Figure content) {
  Chart drawn{.kind = Chart::Kind::figure, .title = content.title, .table = content.name};
  drawn.figure = std::make_shared<const Figure>(std::move(content));
  chart(std::move(drawn));
}

const Table* Findings::find_table(std::string_view name) const {
  const auto found = std::find_if(tables.begin(), tables.end(),
                                  [&](const Table& table) { return table.name == name; });
  return found == tables.end() ? nullptr : &*found;
}

}  // namespace agon
