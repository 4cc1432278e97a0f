#include "config/paths.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "config/scalars.hpp"

namespace agon::config {
namespace {

constexpr std::size_t most_known_paths = 5000;

bool is_cell_called(const Value& cell, std::string_view typed, std::optional<Ratio> number) {
  if (cell.is_number() && number) return cell.as_double() == number->to_double();
  return same_name(cell.to_string(), typed);
}

std::optional<Value> follow_rows(const Table& table,
                                 const std::vector<const std::vector<Value>*>& rows,
                                 std::size_t key_column, std::string_view path) {
  for (std::size_t i = 0; i < table.columns.size() && rows.size() == 1; ++i) {
    if (same_name(table.columns[i], path)) return (*rows.front())[i];
  }
  if (key_column == table.columns.size()) return std::nullopt;
  for (const auto& [head, rest] : splits_of(path)) {
    if (rest.empty()) continue;
    const auto number = parse_number(head).value;
    std::vector<const std::vector<Value>*> matching;
    for (const auto* row : rows) {
      if (is_cell_called((*row)[key_column], head, number)) matching.push_back(row);
    }
    if (matching.empty()) continue;
    if (auto found = follow_rows(table, matching, key_column + 1, rest)) return found;
  }
  return std::nullopt;
}

void add_paths(const Value& tree, const std::string& path, std::vector<std::string>& paths) {
  if (!tree.is_map() && !path.empty()) paths.push_back(path);
  for (std::size_t i = 0; i < tree.keys().size() && paths.size() < most_known_paths; ++i) {
    add_paths(tree.at(i), concat(path, path.empty() ? "" : ".", tree.keys()[i]), paths);
  }
}

}  // namespace

std::vector<std::pair<std::string_view, std::string_view>> splits_of(std::string_view path) {
  std::vector<std::pair<std::string_view, std::string_view>> splits{{path, {}}};
  for (std::size_t dot = path.size(); dot-- > 1;) {
    if (path[dot] == '.') splits.emplace_back(path.substr(0, dot), path.substr(dot + 1));
  }
  return splits;
}

std::optional<Value> follow(const Value& tree, std::string_view path) {
  if (path.empty()) return tree;
  for (const auto& [head, rest] : splits_of(path)) {
    const std::string key = name_meant(head, tree.keys()).value_or(std::string(head));
    for (std::size_t i = 0; i < tree.size(); ++i) {
      const bool is_named = tree.is_list() ? std::to_string(i) == key : tree.keys()[i] == key;
      if (!is_named) continue;
      if (auto found = follow(tree.at(i), rest)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Value> follow_into_tables(const Findings& findings, std::string_view path) {
  std::vector<std::string> names;
  for (const Table& table : findings.tables) names.push_back(table.name);
  for (const auto& [head, rest] : splits_of(path)) {
    const auto name = name_meant(head, names);
    if (!name) continue;
    const Table* table = findings.find_table(*name);
    std::vector<const std::vector<Value>*> rows;
    for (const auto& row : table->rows) rows.push_back(&row);
    if (auto found = follow_rows(*table, rows, 0, rest)) return found;
  }
  return std::nullopt;
}

std::vector<std::string> known_paths(const Value& tree, const Findings& findings) {
  std::vector<std::string> paths;
  add_paths(tree, "", paths);
  for (const Table& table : findings.tables) {
    for (const auto& row : table.rows) {
      for (std::size_t i = 1; i < row.size() && paths.size() < most_known_paths; ++i) {
        paths.push_back(concat(table.name, ".", row[0], ".", table.columns[i]));
      }
    }
  }
  return paths;
}

}  // namespace agon::config
