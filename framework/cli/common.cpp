#include "cli/common.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cstdio>
#include <limits>

#include "base/text.hpp"
#include "input/yaml.hpp"
#include "scenario/overrides.hpp"

namespace agon::cli {
namespace {

/// A command that was copied from a page may have no-break spaces between its words.
std::vector<std::string> split_at_wide_spaces(const std::string& word) {
  const std::string text = decode_text(word);
  if (text.find('\n') != std::string::npos) return {text};
  const std::vector<std::string> parts = split(replace_all(trimmed(text), "\u00a0", "\n"), '\n');
  const auto is_assignment = [](const std::string& part) {
    const auto equals = part.find('=');
    return equals != part.npos && equals != 0 && part.find("==") == part.npos;
  };
  return std::ranges::all_of(parts, is_assignment) ? parts : std::vector{text};
}

}  // namespace

Option plugins_option() {
  return {"--plugins", "PATH", "Also load this library, or folder of them"};
}
Option jobs_option() {
  return {"--jobs", "N", "Threads to use; results do not depend on it [all cores]"};
}
Option seed_option() { return {"--seed", "N", "The seed from which all luck comes"}; }
Option json_option() { return {"--json", "", "Print JSON"}; }

std::vector<fs::path> plugin_paths(const Invocation& invocation) {
  const std::vector<std::string> paths = invocation.values("--plugins");
  return {paths.begin(), paths.end()};
}

std::optional<std::int64_t> integer_option(const Invocation& invocation, const std::string& flag,
                                           Range<std::int64_t> range) {
  const auto typed = invocation.value(flag);
  if (!typed) return std::nullopt;
  input::Problems problems;
  const auto number = input::ShapeReader(problems).read(input::parse_word(*typed),
                                                        Shape::integer(range).description(), flag);
  problems.throw_if_any();
  return number->as_integer();
}

int jobs_of(const Invocation& invocation) {
  return static_cast<int>(
      integer_option(invocation, "--jobs", {1, 1024}).value_or(available_cores()));
}

scenario::Overrides overrides_of(const Invocation& invocation) {
  return {integer_option(invocation, "--seed", {0, std::numeric_limits<std::int64_t>::max()}),
          plugin_paths(invocation), !invocation.has("--no-sandbox")};
}

input::Node spec_from_words(const std::string& type, const std::vector<std::string>& assignments) {
  // In the order of their keys, so that `game` comes before `game.players`.
  std::map<std::string, std::pair<std::string, std::string>> by_key{{"type", {"type", type}}};
  for (const std::string& typed : assignments) {
    for (const std::string& word : split_at_wide_spaces(typed)) {
      const auto equals = word.find('=');
      const std::string key(trimmed(std::string_view(word).substr(0, equals)));
      if (equals == std::string::npos || key.empty()) {
        throw Refusal(concat("expected key=value, not ", input::Node::scalar(word).described(),
                             "; put a value with spaces in quotes"));
      }
      if (!by_key.try_emplace(canonical_name(key), key, word.substr(equals + 1)).second) {
        throw Refusal(concat(key, " is given twice; put a value with { } in quotes"));
      }
    }
  }
  input::Node spec = input::Node::empty_map();
  for (const auto& [order, assignment] : by_key) {
    const auto& [key, value] = assignment;
    try {
      scenario::override_at(spec, key, {}, input::parse_word(value));
    } catch (const Refusal& refusal) {
      throw Refusal(concat(shortened(key, 200), ": ", refusal.what()));
    }
  }
  return spec;
}

std::string shell_word(const std::string& word) {
  const bool is_plain =
      !word.empty() && word.find_first_of(" \t\n'\"\\$`*?[]{}()<>|&;#~!") == word.npos;
  return is_plain ? word : concat("'", replace_all(word, "'", "'\\''"), "'");
}

void print(std::string_view text) {
  const std::string safe = printable(text);
  if (std::fwrite(safe.data(), 1, safe.size(), stdout) != safe.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output");
  }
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

}  // namespace agon::cli
