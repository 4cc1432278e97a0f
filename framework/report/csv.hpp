// CSV that a spreadsheet opens as it is, and in which no text is taken for a formula.
#pragma once

#include <agon/findings.hpp>
#include <string>

namespace agon::report {

/// Text that a spreadsheet would compute gets an apostrophe in front. Nothing is quoted.
std::string defused(std::string_view text);
/// In quotes if it needs them, or `always`. Nothing is defused.
std::string csv_quoted(const std::string& text, bool always);
/// Each cell as `write` gives it, with commas between.
template <class Cells, class Write>
std::string csv_line(const Cells& cells, Write write, std::string_view line_end = "\n") {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) line += (i == 0 ? "" : ",") + write(cells[i]);
  return line.append(line_end);
}
/// A number stays one, in full precision; null is empty; text is defused, and quoted if need be.
std::string csv_cell(const Value& cell);
/// UTF-8 with a byte-order mark, which Excel needs, and a header line.
std::string csv_text(const Table& table);

}  // namespace agon::report
