#include "input/yaml_slips.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::input {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether `second` follows `first` as the digits after a comma would.
bool continues_number(const Node& first, const Node& second) {
  return first.is_scalar() && second.is_scalar() && !first.text.empty() && !second.text.empty() &&
         first.text.find_first_not_of("+-0123456789") == std::string::npos &&
         is_digit(second.text.front()) && first.place.line == second.place.line &&
         second.place.column == first.place.column + std::ssize(first.text) + 1;
}

void note_split(const Node& first, const Node& second, Problems& problems) {
  problems.malformed(first, concat("inside { } or [ ] a comma separates values, so ", first.text,
                                   ",", second.text, " is ambiguous; write ", first.text, ".",
                                   second.text, " for a decimal, ", first.text, second.text,
                                   " for thousands, or a space after the comma for two values"));
}

/// The column at which a quote opens and is not closed on this line, or 0.
int unclosed_quote(std::string_view line) {
  char previous = ':';
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char letter = line[i];
    if (letter == '#' && (i == 0 || line[i - 1] == ' ')) return 0;
    if ((letter == '"' || letter == '\'') &&
        std::string_view(":-,[{").find(previous) != line.npos) {
      const std::size_t open = i;
      for (++i; i < line.size() && line[i] != letter; ++i) {
        if (letter == '"' && line[i] == '\\') ++i;
      }
      if (i >= line.size()) return static_cast<int>(open) + 1;
    }
    if (letter != ' ') previous = letter;
  }
  return 0;
}

}  // namespace

bool is_indented_with_tab(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos;
}

std::string with_plain_spaces(std::string text) {
  for (const char* space : {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000"}) {
    text = replace_all(text, space, " ");
  }
  for (const char* invisible : {"\u200b", "\ufeff"}) text = replace_all(text, invisible, "");
  return text;
}

std::optional<Place> find_binary(std::string_view text) {
  Place place{1, 1};
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t') return place;
    place = letter == '\n' ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
  }
  return std::nullopt;
}

void find_split_numbers(const Node& collection, Problems& problems) {
  const std::vector<Node>& items = collection.items;
  if (collection.is_map()) {
    for (std::size_t i = 1; i < items.size(); ++i) {
      if (items[i].is_null() && continues_number(items[i - 1], collection.keys[i])) {
        note_split(items[i - 1], collection.keys[i], problems);
      }
    }
    return;
  }
  // [1,2,3] is three values. But [0,5, 0,25] comes in pairs, and nobody writes a value as 05.
  bool is_in_pairs = items.size() >= 4 && items.size() % 2 == 0;
  for (std::size_t i = 1; i < items.size(); ++i) {
    const bool is_joined = continues_number(items[i - 1], items[i]);
    is_in_pairs = is_in_pairs && is_joined == (i % 2 == 1);
    if (is_joined && items[i].text.starts_with('0') && is_digit(items[i].text[1])) {
      note_split(items[i - 1], items[i], problems);
      return;
    }
  }
  if (is_in_pairs) note_split(items[0], items[1], problems);
}

Problem explain_syntax_error(std::string_view source, Place place, const std::string& parser_says,
                             std::optional<Place> open_bracket) {
  const auto says = [&](std::string_view part) { return parser_says.find(part) != part.npos; };
  const std::vector<std::string> lines = split(source, '\n');
  const int last_line = std::max(1, static_cast<int>(lines.size()) - 2);
  if (place.line < 1 || place.line > last_line) place = {last_line, 1};

  for (int line = place.line; line >= 1; --line) {
    const int column = unclosed_quote(lines[static_cast<std::size_t>(line) - 1]);
    if (column != 0 && (says("in scalar") || place.line - line < 20)) {
      return {{line, column}, "this quote is not closed; add the closing one"};
    }
  }
  for (int line = std::max(1, place.line - 1); line <= place.line && !open_bracket; ++line) {
    if (is_indented_with_tab(lines[static_cast<std::size_t>(line) - 1])) {
      return {{line, 1}, tab_advice};
    }
  }
  if (trimmed(lines[static_cast<std::size_t>(place.line) - 1]).starts_with("```")) {
    return {place, "this line is a Markdown fence, which is no part of the YAML; remove it"};
  }
  if (says("flow")) {
    return {
        open_bracket.value_or(place),
        concat("a bracket is not closed, or a comma is missing, at or before line ", place.line)};
  }
  if (says("alias") || says("anchor")) {
    return {place, parser_says + "; to mean the character * or &, put the value in quotes"};
  }
  if (says("escape")) {
    return {place, parser_says + "; put text with backslashes in single quotes"};
  }
  if (says("illegal map value")) {
    return {place,
            "a colon stands where none can; put text that holds \": \" in quotes, and line "
            "up the keys of one map"};
  }
  return {place, concat("this is not valid YAML (", parser_says, "); check the indentation")};
}

}  // namespace agon::input
