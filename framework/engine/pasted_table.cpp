#include "engine/pasted_table.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace agon::engine {
namespace {

/// `\multirow{2}{*}{Up}` becomes `Up`.
std::string without_spans(std::string line) {
  for (const char* command : {"\\multirow{", "\\multicolumn{"}) {
    std::string kept;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = line.find(command, from)) != line.npos;) {
      const std::size_t cell_end = std::min(line.find('&', at), line.size());
      const std::size_t open = line.rfind('{', cell_end);
      const std::size_t close = std::min(line.find('}', open), cell_end);
      kept += line.substr(from, at - from) + line.substr(open + 1, close - open - 1);
      from = cell_end;
    }
    line = kept + line.substr(from);
  }
  return line;
}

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
  return replace_all(without_spans(line), "&", "\t");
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

std::string without_fence(std::string_view row) {
  return std::string(trimmed(row).starts_with("```") ? "" : row);
}

template <class Mend>
std::string each_line(const std::string& text, const Mend& mend) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) line = mend(line);
  return joined(lines, "\n");
}

constexpr std::string_view cell_gaps = " \t,;\r";

/// Such as "Player 1" or "Firm B", at the start of a line.
struct Caption {
  std::string_view noun;
  std::string_view label;
  std::size_t start = 0;
  std::size_t end = 0;
};

std::optional<Caption> caption_in(std::string_view line) {
  constexpr std::array<std::string_view, 7> labels{"0", "1", "2", "I", "II", "A", "B"};
  const std::size_t start = line.find_first_not_of(cell_gaps);
  const std::size_t gap = line.find_first_of(cell_gaps, start);
  if (gap == line.npos || line[gap] != ' ' || gap - start < 3) return std::nullopt;
  const std::size_t end = std::min(line.find_first_of(cell_gaps, gap + 1), line.size());
  const Caption caption{line.substr(start, gap - start), line.substr(gap + 1, end - gap - 1), start,
                        end};
  return std::ranges::count(labels, caption.label) != 0 ? std::optional(caption) : std::nullopt;
}

/// A sheet names one player on a line above the columns, and the other once beside the rows.
std::string without_captions(const std::string& text) {
  std::vector<std::string> lines = split(text, '\n');
  const auto top = std::ranges::find_if(lines, [](const std::string& line) {
    const auto caption = caption_in(line);
    return caption && line.find_first_not_of(cell_gaps, caption->end) == line.npos;
  });
  if (top == lines.end()) return text;
  const Caption above = caption_in(*top).value();
  const auto names_a_player = [&](const std::string& line) {
    const auto caption = caption_in(line);
    return caption && caption->noun == above.noun;
  };
  if (std::ranges::count_if(lines, names_a_player) != 2) return text;
  const auto side = std::find_if(top + 1, lines.end(), names_a_player);
  if (side == lines.end()) return text;
  const Caption beside = caption_in(*side).value();
  if (beside.label == above.label) return text;
  side->erase(beside.start, beside.end - beside.start);
  top->clear();
  return joined(lines, "\n");
}

}  // namespace

std::vector<std::string> readings_of_table(const std::string& pasted) {
  const std::string text = without_captions(
      each_line(replace_all(replace_all(pasted, "\u00a0", " "), "\u2009", " "), without_fence));
  const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
  if (has("&") && has("\\\\")) return {without_captions(each_line(text, without_latex))};
  if (has("\t") || has("\"") || has(";")) return {text};
  if (has("|")) return {without_captions(each_line(text, without_bars)), text};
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
