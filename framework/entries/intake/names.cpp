#include "entries/intake/names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace agon::intake {
namespace {

/// DOS keeps its common letters where Windows-1252 has punctuation. Both use 0xe1, for ß and á.
bool looks_like_dos(std::string_view bytes) {
  int dos = 0;
  int windows = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    dos += byte >= 0x80 && byte <= 0xa5 ? 1 : 0;
    windows += byte >= 0xc0 && byte != 0xe1 ? 1 : 0;
  }
  return dos >= windows;
}

}  // namespace

std::string decoded_file_name(std::string_view bytes) {
  if (is_utf8(bytes)) return composed(bytes);
  return convert_encoding(bytes, looks_like_dos(bytes) ? "CP850" : "WINDOWS-1252");
}

std::string shown_name(std::string_view name) { return on_one_line(trimmed(name)); }

std::vector<std::string> name_words(std::string_view name) {
  std::string plain = loosely_folded(name);
  std::erase_if(plain, [](char letter) {
    return std::string_view("&<>\"`|':\\/").find(letter) != std::string_view::npos;
  });
  std::replace_if(
      plain.begin(), plain.end(),
      [](char letter) { return std::string_view(",_-.\t").find(letter) != std::string_view::npos; },
      ' ');
  std::vector<std::string> words = split(plain, ' ');
  std::erase(words, "");
  return words;
}

std::vector<std::string> person_words(std::string_view name) {
  std::vector<std::string> words = name_words(name);
  std::ranges::sort(words);
  return words;
}

}  // namespace agon::intake
