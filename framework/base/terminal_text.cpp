#include "base/terminal_text.hpp"

#include <agon/words.hpp>
#include <utility>

#include "base/text.hpp"

namespace agon {

std::string shell_word(const std::string& word) {
  const bool is_plain =
      !word.empty() && word.find_first_of(" \t\n'\"\\$`*?[]{}()<>|&;#~!") == word.npos;
  return is_plain ? word : concat("'", replace_all(word, "'", "'\\''"), "'");
}

std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 96;
  std::string lines;
  for (const std::string& paragraph : split(text, '\n')) {
    std::string line;
    for (const std::string& word : split(paragraph, ' ')) {
      if (!line.empty() && indent + display_width(line) + 1 + display_width(word) > width) {
        lines += std::string(indent, ' ') + std::exchange(line, "") + "\n";
      }
      line += line.empty() ? word : " " + word;
    }
    lines += std::string(line.empty() ? 0 : indent, ' ') + line + "\n";
  }
  return lines;
}

}  // namespace agon
