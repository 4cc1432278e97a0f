#include "cli/common.hpp"

#include <agon/words.hpp>
#include <cstdio>
#include <limits>

#include "base/text.hpp"
#include "input/yaml.hpp"
#include "scenario/overrides.hpp"

namespace agon::cli {
namespace {

/// A value such as `*` or `x == 1: y` is no YAML, but plainly text.
input::Node value_from_word(const std::string& key, const std::string& text) {
  if (text.empty()) return {};
  if (std::string_view("[{\"'").find(text.front()) == std::string_view::npos) {
    return text == "null" ? input::Node::from_value({}) : input::Node::scalar(text);
  }
  try {
    return input::parse_yaml(text);
  } catch (const Refusal& refusal) {
    throw Refusal(concat(key, ": ", refusal.what()));
  }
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
  const auto number = input::ShapeReader(problems).read(input::Node::scalar(*typed),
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
  input::Node spec = input::Node::empty_map();
  spec.set("type", input::Node::scalar(type));
  for (const std::string& word : assignments) {
    const auto equals = word.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw Refusal(
          concat("expected key=value, not \"", word, "\"; put a value with spaces in quotes"));
    }
    const std::string key = word.substr(0, equals);
    if (spec.find(key) != nullptr)
      throw Refusal(concat(key, " is given twice; put a value with { } in quotes"));
    const auto failure =
        scenario::override_at(spec, key, {}, value_from_word(key, word.substr(equals + 1)));
    if (failure) throw Refusal(concat(key, ": ", *failure));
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
