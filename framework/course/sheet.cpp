#include "course/sheet.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "input/problems.hpp"

namespace agon::course {
namespace {

constexpr std::size_t most_cells = 2'000'000;
constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// The one that stands equally often outside quotes in the most lines, and most often there.
char likely_separator(std::string_view text) {
  char best = ',';
  std::int64_t best_score = 0;
  for (const char separator : {',', ';', '\t'}) {
    std::map<int, std::int64_t> lines_by_count;
    int count = 0;
    bool is_quoted = false;
    for (const char letter : concat(text.substr(0, 100'000), "\n")) {
      if (letter == '"') is_quoted = !is_quoted;
      if (is_quoted) continue;
      if (letter == separator) ++count;
      if (letter == '\n') ++lines_by_count[std::exchange(count, 0)];
    }
    for (const auto& [separators, lines] : lines_by_count) {
      if (separators * lines * lines <= best_score) continue;
      best_score = separators * lines * lines;
      best = separator;
    }
  }
  return best;
}

/// The length of the cell that starts `text`, or npos if its quote is not closed.
std::size_t cell_length(std::string_view text, char separator) {
  std::size_t end = std::min(text.find_first_not_of(' '), text.size());
  while (end < text.size() && text[end] == '"') {
    end = text.find('"', end + 1);
    if (end == std::string_view::npos) return end;
    ++end;
  }
  return std::min(text.find_first_of(std::string{separator, '\n'}, end), text.size());
}

std::string unquoted(std::string_view typed) {
  typed = trimmed(typed);
  if (typed.size() < 2 || typed.front() != '"' || typed.back() != '"') return std::string(typed);
  return std::string(trimmed(replace_all(typed.substr(1, typed.size() - 2), "\"\"", "\"")));
}

}  // namespace

std::string_view Sheet::Row::text(int column) const {
  if (column < 0 || column >= std::ssize(cells)) return {};
  return cells[static_cast<std::size_t>(column)].text;
}

Sheet::Sheet(std::string_view bytes, const std::string& file)
    : encoding_(guess_encoding(bytes)),
      has_byte_order_mark_(convert_encoding(bytes, encoding_).value_or("").starts_with(utf8_mark)),
      has_carriage_returns_(bytes.find('\r') != std::string_view::npos) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw input::BadInput(file + ":1:1: this is a spreadsheet's own format; save it as CSV");
  }
  const std::string text = decode_text(bytes);
  separator_ = likely_separator(text);
  read_rows(text, file);
}

void Sheet::read_rows(std::string_view text, const std::string& file) {
  int line = 1;
  Row row{line, {}};
  for (std::size_t cells = 0; !text.empty() || !row.cells.empty(); ++cells) {
    const std::size_t length = cell_length(text, separator_);
    if (length == std::string_view::npos) {
      throw input::BadInput(
          concat(file, ":", line, ":1: a quote is not closed; download the file again"));
    }
    if (cells == most_cells) {
      throw input::BadInput(
          concat(file, ":", line, ":1: past the limit of ", grouped(most_cells), " cells"));
    }
    const std::string_view typed = text.substr(0, length);
    row.cells.push_back({replace_all(unquoted(typed), "\u00a0", " "), std::string(typed)});
    line += static_cast<int>(std::ranges::count(typed, '\n'));
    const bool ends_row = length == text.size() || text[length] == '\n';
    text.remove_prefix(std::min(length + 1, text.size()));
    if (!ends_row) continue;
    if (std::ranges::any_of(row.cells, [](const Cell& cell) { return !cell.text.empty(); })) {
      rows.push_back(std::move(row));
    }
    row = {++line, {}};
  }
}

void Sheet::set(std::size_t row, int column, std::string_view text) {
  std::vector<Cell>& cells = rows.at(row).cells;
  const auto index = static_cast<std::size_t>(column);
  cells.resize(std::max(cells.size(), index + 1));
  const bool needs_quotes = text.find_first_of(",;\t\n\" ") != std::string_view::npos;
  cells[index] = {std::string(text), needs_quotes
                                         ? concat("\"", replace_all(text, "\"", "\"\""), "\"")
                                         : std::string(text)};
}

std::string Sheet::bytes() const {
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (i != 0) text += separator_;
      text += row.cells[i].as_typed;
    }
    text += has_carriage_returns_ ? "\r\n" : "\n";
  }
  // A comment may hold a character that an old encoding lacks.
  return convert_encoding(concat(has_byte_order_mark_ ? utf8_mark : "", text), "UTF-8", encoding_)
      .value_or(concat(utf8_mark, text));
}

}  // namespace agon::course
