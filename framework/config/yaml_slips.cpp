#include "config/yaml_slips.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace agon::config {
namespace {

constexpr std::array<std::string_view, 8> curly_quotes{"“", "”", "„", "‘", "’", "‚", "«", "»"};
constexpr const char* curly_advice =
    "YAML does not know curly quotes, so a comma, colon or # cuts this text short; use straight "
    "quotes (\")";

/// The bytes of the curly quote that starts or ends the text, or 0.
std::size_t opening_quote(std::string_view text) {
  const auto found =
      std::ranges::find_if(curly_quotes, [&](auto one) { return text.starts_with(one); });
  return found == curly_quotes.end() ? 0 : found->size();
}
std::size_t closing_quote(std::string_view text) {
  const auto found =
      std::ranges::find_if(curly_quotes, [&](auto one) { return text.ends_with(one); });
  return found == curly_quotes.end() ? 0 : found->size();
}

/// A ’ may be an apostrophe, and does not count.
bool holds_curly_quote(std::string_view text) {
  return std::ranges::any_of(curly_quotes,
                             [&](auto one) { return one != "’" && text.find(one) != text.npos; });
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether a comma alone stands between them.
bool are_adjacent(const Node& first, const Node& second) {
  return first.place.line == second.place.line &&
         second.place.column <=
             first.place.column + std::ssize(first.text) + (first.is_quoted ? 3 : 1);
}

/// Whether `second` follows `first` as the digits after a comma would.
bool continues_number(const Node& first, const Node& second) {
  return first.is_scalar() && second.is_scalar() && !first.is_quoted && !second.is_quoted &&
         !first.text.empty() && first.text.find_first_not_of("+-0123456789") == std::string::npos &&
         is_digit(second.text[0]) && are_adjacent(first, second);
}

void note_split(const Node& first, const Node& second, Problems& problems) {
  const bool may_be_thousands = second.text.size() == 3 && first.text != "0";
  problems.malformed(
      first, concat("inside { } or [ ] a comma separates values, so ", first.text, ",", second.text,
                    " is ambiguous; write ", first.text, ".", second.text, " for a decimal, ",
                    may_be_thousands ? concat(first.text, second.text, " for thousands, ") : "",
                    "or a space after the comma for two values"));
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

bool is_blank(std::string_view text) {
  return text.find_first_not_of(' ') == std::string_view::npos;
}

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

void take_off_curly_quotes(Node& scalar, Problems& problems) {
  const std::size_t opening = opening_quote(scalar.text);
  if (opening == 0) return;
  const std::string_view rest = std::string_view(scalar.text).substr(opening);
  const std::string_view inside = rest.substr(0, rest.size() - closing_quote(rest));
  // As in “a” and “b”, where the quotes are part of the text.
  if (holds_curly_quote(inside)) return;
  if (inside.size() != rest.size()) {
    scalar.text = std::string(inside);
    scalar.is_quoted = true;
  } else if (holds_curly_quote(scalar.text) && rest.find("’") == rest.npos) {
    problems.malformed(scalar, curly_advice);
  }
}

void find_bullet(const Node& scalar, Problems& problems) {
  for (const char* bullet : {"– ", "— ", "• ", "− "}) {
    if (!scalar.text.starts_with(bullet)) continue;
    problems.malformed(
        scalar, concat("a list's item starts with a hyphen (-), not with ", trimmed(bullet)));
  }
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
  // [1,2,3] is three values. But in [0, 0,5] a comma differs from the others, and nobody writes a
  // value as 05.
  std::vector<std::size_t> joints;
  bool is_any_spaced = false;
  bool is_any_run_long = false;
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Node& before = items[i - 1];
    if (!continues_number(before, items[i])) {
      is_any_spaced = is_any_spaced || (before.is_scalar() && !are_adjacent(before, items[i]));
      continue;
    }
    if (items[i].text.starts_with('0') && is_digit(items[i].text[1])) {
      return note_split(before, items[i], problems);
    }
    is_any_run_long = is_any_run_long || (!joints.empty() && joints.back() == i - 1);
    joints.push_back(i);
  }
  if (!joints.empty() && is_any_spaced && !is_any_run_long) {
    note_split(items[joints.front() - 1], items[joints.front()], problems);
  }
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
  const std::string_view line = trimmed(lines[static_cast<std::size_t>(place.line) - 1]);
  if (holds_curly_quote(line) && (says("flow") || says("illegal map value"))) {
    return {place, curly_advice};
  }
  if (line.starts_with("```")) {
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
  if (says("invalid unicode"))
    return {place, "write the character itself, and not its \\u escapes"};
  if (says("escape") || says("hex number")) return {place, backslash_advice};
  if (says("illegal map value")) {
    return {place,
            "a colon stands where none can; put text that holds \": \" in quotes, and line "
            "up the keys of one map"};
  }
  return {place, concat("this is not valid YAML (", parser_says, "); check the indentation")};
}

}  // namespace agon::config
