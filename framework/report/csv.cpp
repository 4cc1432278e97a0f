#include "report/csv.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace agon::report {

std::string defused(std::string_view text) {
  const std::string safe = printable(replace_all(text, "\r\n", "\n"));
  const std::string_view visible = trimmed(safe);
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (visible.starts_with(sign)) return "'" + safe;
  }
  return safe.starts_with('\t') ? "'" + safe : safe;
}

std::string csv_quoted(const std::string& text, bool always) {
  const auto needs_quotes = [](char c) { return c == ',' || c == '"' || c == '\n'; };
  if (!always && std::ranges::none_of(text, needs_quotes)) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_cell(const Value& cell) {
  if (cell.is_null()) return "";
  if (cell.is_number()) return std::isfinite(cell.as_double()) ? cell.to_json() : "";
  std::string text = defused(cell.to_string());
  if (std::ranges::none_of(text, [](char c) { return c == ';' || c == '\t' || c == '\n'; })) {
    return csv_quoted(text, false);
  }
  // Where the list separator is a semicolon, Excel starts a cell there even within our quotes.
  for (const std::string sign : {"=", "+", "-", "@"}) {
    text = replace_all(replace_all(text, ";" + sign, ";'" + sign), "\n" + sign, "\n'" + sign);
  }
  return csv_quoted(text, text.find_first_of(";\t") != std::string::npos);
}

std::string csv_text(const Table& table) {
  std::string text = "\xef\xbb\xbf" + csv_line(table.columns, csv_cell);
  for (const std::vector<Value>& row : table.rows) text += csv_line(row, csv_cell);
  return text;
}

}  // namespace agon::report
