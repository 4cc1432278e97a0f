#include "config/sheet.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "config/problems.hpp"

namespace agon::config {
namespace {

// Limit (Grading): a worksheet: cells
constexpr std::size_t most_cells = 2'000'000;
/// As in Excel.
// Limit (Grading): a worksheet: columns
constexpr std::size_t most_columns = 16'384;

/// The length of the cell that starts `text`, or npos if its quote is not closed.
std::size_t cell_length(std::string_view text, char separator) {
  std::size_t end = std::min(text.find_first_not_of(' '), text.size());
  while (end < text.size() && text[end] == '"') {
    end = text.find('"', end + 1);
    if (end == std::string_view::npos) return end;
    ++end;
  }
  while (end < text.size() && text[end] != separator && text[end] != '\n') ++end;
  return end;
}

Sheet::Cell cell_from(std::string_view typed) {
  if (typed.empty()) return {};
  const std::string_view bare = trimmed(typed);
  const bool is_quoted = bare.size() >= 2 && bare.front() == '"' && bare.back() == '"';
  std::string content =
      is_quoted ? replace_all(bare.substr(1, bare.size() - 2), "\"\"", "\"") : std::string(typed);
  std::string text = replace_all(trimmed(content), "\u00a0", " ");
  return {composed(text), std::move(content), is_quoted};
}

}  // namespace

std::string_view Sheet::Row::text(int column) const {
  if (column < 0 || column >= std::ssize(cells)) return {};
  return cells[static_cast<std::size_t>(column)].text;
}

Sheet::Sheet(std::string_view text, char separator, std::string file) : file_(std::move(file)) {
  int line = 1;
  std::size_t cells = 0;
  Row row{line, {}};
  while (!text.empty() || !row.cells.empty()) {
    const std::size_t length = cell_length(text, separator);
    if (length == text.npos)
      refuse_line(line, "a quote is not closed; close it, or download the file again");
    if (row.cells.size() == most_columns) {
      refuse_line(line, concat("past the limit of ", grouped(most_columns), " columns"));
    }
    const std::string_view typed = text.substr(0, length);
    row.cells.push_back(cell_from(typed));
    line += static_cast<int>(std::ranges::count(typed, '\n'));
    const bool ends_row = length == text.size() || text[length] == '\n';
    text.remove_prefix(std::min(length + 1, text.size()));
    if (!ends_row) continue;
    if (std::ranges::any_of(row.cells, is_filled)) {
      require_room(row.line, cells += row.cells.size());
      rows.push_back(row);
    }
    row.line = ++line;
    row.cells.clear();
  }
}

void Sheet::crop_to(std::size_t header) {
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(header));
  const std::vector<Cell>& headers = rows.front().cells;
  const auto width =
      std::find_if(headers.rbegin(), headers.rend(), is_filled).base() - headers.begin();
  auto margin = width;
  require_room(rows.back().line, rows.size() * static_cast<std::size_t>(width));
  for (Row& row : rows) {
    const auto first = std::ranges::find_if(row.cells, is_filled);
    margin = std::min(margin, first - row.cells.begin());
    // Its cells would be taken for those of other columns.
    if (std::ssize(row.cells) > width &&
        std::any_of(row.cells.begin() + width, row.cells.end(), is_filled)) {
      refuse_line(row.line,
                  "this row has more cells than the header; put quotes round a name or number "
                  "with a comma in it, or give the last column a header");
    }
    row.cells.resize(static_cast<std::size_t>(width));
  }
  for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
}

void Sheet::set(std::size_t row, int column, std::string_view text) {
  rows.at(row).cells.at(static_cast<std::size_t>(column)) = {std::string(text), std::string(text),
                                                             text.find(' ') != text.npos};
}

void Sheet::keep_columns(const std::vector<int>& columns) {
  for (Row& row : rows) {
    std::vector<Cell> kept;
    for (const int column : columns) kept.push_back(row.cells.at(static_cast<std::size_t>(column)));
    row.cells = std::move(kept);
  }
}

void Sheet::refuse(std::size_t row, const std::string& cause) const {
  refuse_line(row < rows.size() ? rows[row].line : 1, cause);
}

void Sheet::refuse_line(int line, const std::string& cause) const {
  throw BadInput(concat(file_, ":", line, ":1: ", cause));
}

void Sheet::require_room(int line, std::size_t cells) const {
  if (cells > most_cells)
    refuse_line(line, concat("past the limit of ", grouped(most_cells), " cells"));
}

}  // namespace agon::config
