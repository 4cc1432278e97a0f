#include "base/text.hpp"

#include <iconv.h>

#include <agon/words.hpp>
#include <algorithm>
#include <numeric>

namespace agon {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view replacement_character = "\xef\xbf\xbd";
constexpr std::size_t most_names_offered = 14;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

/// Converts all that it can. At each bad byte it puts `substitute`, or gives up if there is none.
std::optional<std::string> recode(std::string_view bytes, const char* from, const char* to,
                                  std::optional<std::string_view> substitute) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 4 + 4, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  while (iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) &&
         substitute) {
    out = std::copy(substitute->begin(), substitute->end(), out);
    out_left -= substitute->size();
    ++in;
    --in_left;
  }
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

bool is_ascii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(),
                     [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string canonical_name(std::string_view name) {
  std::string text = lower_case(trimmed(name));
  std::replace_if(text.begin(), text.end(), [](char c) { return c == '-' || c == ' '; }, '_');
  return text;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return is_ascii(bytes) || convert_encoding(bytes, "UTF-8", "UTF-8").has_value();
}

std::optional<std::string> convert_encoding(std::string_view bytes, const char* from,
                                            const char* to) {
  return recode(bytes, from, to, std::nullopt);
}

const char* guess_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
  }
  return bytes.starts_with(byte_order_mark) || is_utf8(bytes) ? "UTF-8" : "WINDOWS-1252";
}

std::string decode_text(std::string_view bytes) {
  const std::string_view encoding = guess_encoding(bytes);
  std::string text(bytes);
  if (encoding != "UTF-8" || !is_ascii(bytes)) {
    text = recode(bytes, guess_encoding(bytes), "UTF-8", replacement_character).value_or(text);
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string printable(std::string_view text) {
  const std::string valid =
      is_ascii(text) ? std::string(text)
                     : recode(text, "UTF-8", "UTF-8", replacement_character).value_or("");
  std::string safe;
  for (std::size_t i = 0; i < valid.size(); ++i) {
    const auto byte = static_cast<unsigned char>(valid[i]);
    const bool is_c1 = byte == 0xc2 && static_cast<unsigned char>(valid[i + 1]) < 0xa0;
    if (is_c1 || byte == 0x7f || (byte < 0x20 && byte != '\n' && byte != '\t')) {
      safe += replacement_character;
      i += is_c1 ? 1 : 0;
    } else {
      safe += valid[i];
    }
  }
  return safe;
}

std::string_view trimmed(std::string_view text) {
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

std::size_t display_width(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

std::string shortened(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return std::string(text);
  while (most_bytes > 0 && continues_character(text[most_bytes])) --most_bytes;
  return std::string(text.substr(0, most_bytes)) + "…";
}

bool same_name(std::string_view a, std::string_view b) {
  return a == b || canonical_name(a) == canonical_name(b);
}

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& known) {
  const std::string wanted = canonical_name(typed.substr(0, 100));
  std::optional<std::string> nearest;
  std::size_t least = std::max<std::size_t>(1, (wanted.size() + 1) / 3) + 1;
  for (const std::string& name : known) {
    const std::string whole = canonical_name(name);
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
