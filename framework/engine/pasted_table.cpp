#include "engine/pasted_table.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::engine {
namespace {

std::string without_latex(std::string_view row) {
  std::string line(trimmed(row));
  for (const char* frame : {"\\begin", "\\end", "\\cline", "\\centering", "\\caption"}) {
    if (line.starts_with(frame)) return "";
  }
  for (const char* sign : {"\\\\", "\\hline", "\\toprule", "\\midrule", "\\bottomrule", "$", "\\,"})
    line = replace_all(line, sign, "");
  line = line.substr(0, line.find("\\cline"));
  for (const char* fraction : {"\\frac{", "\\tfrac{", "\\dfrac{"}) {
    if (line.find(fraction) == line.npos) continue;
    line = replace_all(replace_all(replace_all(line, fraction, ""), "}{", "/"), "}", "");
  }
  return replace_all(line, "&", "\t");
}

std::string without_bars(std::string_view row) {
  if (row.find_first_not_of("|+-=: ") == row.npos) return "";
  return replace_all(replace_all(row, "**", ""), "|", "\t");
}

/// Spaces part the cells, but not the two payoffs of one.
std::string with_close_pairs(std::string_view row) {
  std::string line;
  for (const char letter : trimmed(row)) {
    if (letter == ',' || letter == ')') line.erase(line.find_last_not_of(' ') + 1);
    if (letter != ' ' || !(line.ends_with(',') || line.ends_with('('))) line += letter;
  }
  return line;
}

std::string parted_at(std::string_view row, std::string_view gap) {
  std::vector<std::string> cells;
  for (const std::string& cell : split(replace_all(with_close_pairs(row), gap, "\t"), '\t')) {
    if (!trimmed(cell).empty()) cells.emplace_back(trimmed(cell));
  }
  return joined(cells, "\t");
}

template <class Mend>
std::string each_line(const std::string& text, const Mend& mend) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) line = mend(line);
  return joined(lines, "\n");
}

}  // namespace

std::vector<std::string> readings_of_table(const std::string& pasted) {
  const std::string text = replace_all(replace_all(pasted, "\u00a0", " "), "\u2009", " ");
  const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
  if (has("&") && has("\\\\")) return {each_line(text, without_latex)};
  if (has("\t") || has("\"") || has(";")) return {text};
  if (has("|")) return {each_line(text, without_bars), text};
  if (!has(" ")) return {text};
  // Names may have spaces in them where the columns are set further apart.
  std::vector<std::string> readings;
  if (has("  "))
    readings.push_back(each_line(text, [](const auto& row) { return parted_at(row, "  "); }));
  readings.push_back(each_line(text, [](const auto& row) { return parted_at(row, " "); }));
  readings.push_back(text);
  return readings;
}

}  // namespace agon::engine
