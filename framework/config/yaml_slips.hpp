// The slips that people make in YAML, told in their words and not the parser's.
#pragma once

#include <optional>
#include <string_view>

#include "config/problems.hpp"

namespace agon::config {

inline constexpr const char* tab_advice =
    "this line is indented with a tab, which YAML forbids; use spaces";

inline constexpr const char* backslash_advice =
    "in double quotes a backslash starts an escape; put text with backslashes in single quotes";

bool is_blank(std::string_view text);
bool is_indented_with_tab(std::string_view line);
/// No-break and other wide spaces become ordinary ones, and invisible ones go.
std::string with_plain_spaces(std::string text);
/// The first control character, which no typed file has.
std::optional<Place> find_binary(std::string_view text);
/// A word processor's quotes round an unquoted scalar count as real ones.
void take_off_curly_quotes(Node& scalar, Problems& problems);
/// Finds a word processor's dash or bullet at the start of a scalar that starts its line.
void find_bullet(const Node& scalar, Problems& problems);
/// Finds `{p: 0,5}` and `[1,000]`, where YAML takes the comma for a separator.
void find_split_numbers(const Node& collection, Problems& problems);
Problem explain_syntax_error(std::string_view source, Place place, const std::string& parser_says,
                             std::optional<Place> open_bracket);

}  // namespace agon::config
