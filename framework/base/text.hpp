// Text as people really save and type it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace agon {

bool is_utf8(std::string_view bytes);
/// The encodings are named as ICU names them.
std::string convert_encoding(std::string_view bytes, const char* from, const char* to = "UTF-8");
/// UTF-8 without a byte-order mark and with \n line ends, from any form of Unicode or Windows-1252.
std::string decode_text(std::string_view bytes);

/// With `substitute` for each byte that is not valid UTF-8.
std::string valid_utf8(std::string_view bytes, std::string_view substitute = "\ufffd");

/// Valid UTF-8 in which nothing but \n and \t can steer a terminal or turn the text round.
std::string printable(std::string_view text);
/// Printable, and unable to pose as a line of its own.
std::string on_one_line(std::string_view text);
/// Without the spaces around it, no-break ones included.
std::string_view trimmed(std::string_view text);
/// ASCII letters only.
std::string lower_case(std::string_view text);
/// With each letter and its accents as one character, where Unicode has one.
std::string composed(std::string_view text);
/// The same for texts that differ only in letter case, or in how their accents are composed.
std::string case_folded(std::string_view text);
/// Also the same for ligatures, wide letters and other forms of one letter.
std::string loosely_folded(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::size_t count_characters(std::string_view text);
/// The columns that it takes in a terminal.
std::size_t display_width(std::string_view text);
/// At most `most_bytes`, cut between characters, and "…" if anything was cut.
std::string shortened(std::string_view text, std::size_t most_bytes);

/// Whether it starts with a to z, and goes on with those, digits and `_`.
bool is_plain_name(std::string_view name);
/// Trimmed, case-folded, and with `_` for `-` and space.
std::string canonical_name(std::string_view name);
/// Whether their canonical forms are equal.
bool same_name(std::string_view a, std::string_view b);
/// The known name that is `typed`, or else the only one that is the same name.
std::optional<std::string> name_meant(std::string_view typed,
                                      const std::vector<std::string>& known);
std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& known);
/// `; did you mean "deals"?`, or else `; choose from a, b or c`.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace agon
