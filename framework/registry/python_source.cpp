#include "registry/python_source.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace agon::registry {
namespace {

using Words = std::vector<std::string>;

/// Each line's runs of letters, digits and `also`. An indented line begins with an empty word.
std::vector<Words> words_by_line(const fs::path& path, std::string_view also = "_") {
  std::vector<Words> lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const auto parts_words = [&](unsigned char letter) {
      return letter < 128 && std::isalnum(letter) == 0 && also.find(letter) == also.npos;
    };
    std::ranges::replace_if(line, parts_words, ' ');
    lines.push_back(split(line + ' ', ' '));
  }
  return lines;
}

bool has(const Words& line, std::string_view word) { return std::ranges::count(line, word) != 0; }

void add_with_neighbours(const fs::path& path, const fs::path& home,
                         std::map<fs::path, std::string>& hashes) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing) || !hashes.emplace(fs::canonical(path), "").second)
    return;
  hashes[fs::canonical(path)] = hash_of_file(path);
  if (path.extension() != ".py") return;
  const auto add = [&](const fs::path& neighbour) { add_with_neighbours(neighbour, home, hashes); };
  // Data that it may read. A scenario or a bot that it mentions is no part of its rules.
  const auto add_data = [&](const fs::path& name) {
    if (name.is_relative() && name.extension() != ".py" && name.extension() != ".yaml") {
      add(path.parent_path() / name);
    }
  };
  // A name is a word by itself, or all that stands between two quotes.
  std::ifstream source(path);
  for (std::string line; std::getline(source, line);) {
    for (const char quote : {'"', '\''}) std::ranges::for_each(split(line, quote), add_data);
  }
  for (const Words& line : words_by_line(path, "_./-")) {
    std::ranges::for_each(line, add_data);
    if (!has(line, "import") && !has(line, "from")) continue;
    for (const std::string& word : line) {
      if (word.starts_with('/')) continue;
      for (const std::string& name : split(word, '.')) {
        add(path.parent_path() / (name + ".py"));
        add(home / (name + ".py"));
        if (name.empty() || !fs::is_directory(home / name, missing)) continue;
        for (const auto& file : fs::recursive_directory_iterator(home / name, missing)) {
          if (file.path().extension() == ".py") add(file);
        }
      }
    }
  }
}

}  // namespace

bool is_python_plugin(const fs::path& path) {
  if (path.extension() != ".py") return false;
  const std::vector<Words> lines = words_by_line(path);
  const auto any = [&](auto holds) { return std::ranges::any_of(lines, holds); };
  return any([](const Words& line) { return has(line, "import") && has(line, "agon"); }) &&
         any([](const Words& line) { return line.front() == "class"; }) &&
         !any([](const Words& line) {
           return has(Words{"def", "from", "choose"}, line.front()) && has(line, "choose");
         });
}

std::string hash_of_python(const fs::path& path) {
  std::map<fs::path, std::string> hashes;
  add_with_neighbours(path, fs::absolute(path).parent_path(), hashes);
  std::string all;
  for (const auto& [file, hash] : hashes) all += hash;
  return sha256(all);
}

}  // namespace agon::registry
