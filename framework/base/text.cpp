#include "base/text.hpp"

#include <utf8proc.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "base/formats.hpp"

namespace agon {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view replacement_character = "\xef\xbf\xbd";
constexpr std::size_t most_names_offered = 20;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

bool is_ascii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(),
                     [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Calls `visit` with each code point and its bytes; with -1 for a byte that belongs to none.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_int32_t code = *bytes;
    const auto found = code < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &code);
    const auto size = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(found, 1));
    visit(found < 0 ? -1 : code, text.substr(0, size));
    text.remove_prefix(size);
  }
}

bool steers_display(int code) {
  const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool sets_direction =
      (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return (is_control && code != '\n' && code != '\t') || sets_direction;
}

/// Invalid UTF-8 stays as it is.
std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE));
  if (size < 0) return std::string(text);
  std::string result(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size));
  std::free(bytes);
  return result;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> costs((a.size() + 1) * (b.size() + 1));
  const auto cost = [&](std::size_t i, std::size_t j) -> auto& {
    return costs[i * (b.size() + 1) + j];
  };
  std::iota(&cost(0, 0), &cost(0, b.size()) + 1, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost(i, 0) = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                             cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
      }
    }
  }
  return costs.back();
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  bool is_valid = true;
  for_each_character(bytes, [&](int code, std::string_view) { is_valid = is_valid && code >= 0; });
  return is_valid;
}

std::string convert_encoding(std::string_view bytes, const char* from, const char* to) {
  return formats().convert(bytes, from, to);
}

std::string decode_text(std::string_view bytes) {
  const bool is_plain = is_ascii(bytes) && bytes.find('\0') == bytes.npos;
  std::string text =
      is_plain ? std::string(bytes) : convert_encoding(bytes, formats().encoding_of(bytes));
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  if (text.find('\r') == std::string::npos) return text;
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string valid_utf8(std::string_view bytes, std::string_view substitute) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string valid;
  for_each_character(bytes,
                     [&](int code, std::string_view own) { valid += code < 0 ? substitute : own; });
  return valid;
}

std::string printable(std::string_view text) {
  std::string safe;
  const char* kept_from = text.data();
  for_each_character(text, [&](int code, std::string_view own) {
    if (!steers_display(code)) return;
    safe.append(std::exchange(kept_from, own.data() + own.size()), own.data());
    safe += replacement_character;
  });
  safe.append(kept_from, text.data() + text.size());
  return safe;
}

std::string on_one_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", " "), "\t", " ");
}

std::string_view trimmed(std::string_view text) {
  const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
  for (std::size_t before = std::string_view::npos; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\n", "\r", "\xc2\xa0", "\xe2\x80\xaf"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : normalised(text, 0);
}

std::string case_folded(std::string_view text) {
  return is_ascii(text) ? lower_case(text) : normalised(text, UTF8PROC_CASEFOLD);
}

std::string loosely_folded(std::string_view text) {
  return normalised(text, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::size_t count_characters(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for_each_character(text, [&](int code, std::string_view) {
    width += code < 0x7f ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code));
  });
  return width;
}

std::string shortened(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return std::string(text);
  while (most_bytes > 0 && continues_character(text[most_bytes])) --most_bytes;
  return std::string(text.substr(0, most_bytes)) + "…";
}

bool is_plain_name(std::string_view name) {
  return !name.empty() && name[0] >= 'a' && name[0] <= 'z' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

std::string canonical_name(std::string_view name) {
  std::string text = case_folded(trimmed(name));
  std::replace_if(text.begin(), text.end(), [](char c) { return c == '-' || c == ' '; }, '_');
  return text;
}

bool same_name(std::string_view a, std::string_view b) {
  return a == b || canonical_name(a) == canonical_name(b);
}

std::optional<std::string> name_meant(std::string_view typed,
                                      const std::vector<std::string>& known) {
  if (std::ranges::find(known, typed) != known.end()) return std::string(typed);
  const std::string wanted = canonical_name(typed);
  std::optional<std::string> meant;
  for (const std::string& name : known) {
    if (canonical_name(name) != wanted) continue;
    if (meant && *meant != name) return std::nullopt;
    meant = name;
  }
  return meant;
}

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& known) {
  const std::string wanted = canonical_name(typed.substr(0, 100));
  std::optional<std::string> nearest;
  std::size_t least = std::max<std::size_t>(1, (wanted.size() + 1) / 3) + 1;
  for (const std::string& name : known) {
    const std::string whole = canonical_name(shortened(name, 200));
    const std::size_t distance = std::min(edit_distance(wanted, whole),
                                          edit_distance(wanted, whole.substr(whole.find('.') + 1)));
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  if (const auto nearest = nearest_name(typed, known)) {
    return concat("; did you mean \"", *nearest, "\"?");
  }
  if (known.empty()) return "";
  if (known.size() <= most_names_offered) return "; choose from " + listed(known, "or");
  return concat("; choose from ", joined({known.begin(), known.begin() + most_names_offered}),
                " and ", known.size() - most_names_offered, " more");
}

}  // namespace agon
