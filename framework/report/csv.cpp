#include "report/csv.hpp"

#include <cmath>

#include "base/text.hpp"

namespace agon::report {
namespace {

template <class Cells>
void append_csv_line(const Cells& cells, std::string& out) {
  for (std::size_t i = 0; i < cells.size(); ++i) out += (i == 0 ? "" : ",") + csv_cell(cells[i]);
  out += '\n';
}

}  // namespace

std::string defused(std::string_view text) {
  const std::string safe = printable(replace_all(text, "\r\n", "\n"));
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (trimmed(safe).starts_with(sign)) return "'" + safe;
  }
  return safe.starts_with('\t') ? "'" + safe : safe;
}

std::string csv_cell(const Value& cell) {
  if (cell.is_null()) return "";
  if (cell.is_number()) return std::isfinite(cell.as_double()) ? cell.to_json() : "";
  std::string text = defused(cell.to_string());
  // Where the list separator is a semicolon, Excel starts a cell there even within our quotes.
  for (const std::string sign : {"=", "+", "-", "@"}) {
    text = replace_all(replace_all(text, ";" + sign, ";'" + sign), "\n" + sign, "\n'" + sign);
  }
  if (text.find_first_of(",;\"\n\t") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_text(const Table& table) {
  std::string text = "\xef\xbb\xbf";
  append_csv_line(table.columns, text);
  for (const std::vector<Value>& row : table.rows) append_csv_line(row, text);
  return text;
}

}  // namespace agon::report
