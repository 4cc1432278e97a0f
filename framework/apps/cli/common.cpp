#include "apps/cli/common.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "config/overrides.hpp"
#include "config/shapes.hpp"
#include "config/yaml.hpp"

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

std::vector<fs::path> plugin_paths(const Invocation& invocation) {
  const std::vector<std::string> paths = invocation.values("--plugins");
  return {paths.begin(), paths.end()};
}

}  // namespace

Option plugins_option() {
  return {"--plugins", "PATH", "Also load this library, folder of them, or .py file"};
}
Option jobs_option() {
  return {"--jobs", "N", "Threads to use; results do not depend on it [all cores]"};
}
Option seed_option() { return {"--seed", "N", "The seed from which all luck comes"}; }
Option json_option() { return {"--json", "", "Print JSON"}; }

std::optional<std::int64_t> integer_option(const Invocation& invocation, const std::string& flag,
                                           Range<std::int64_t> range) {
  const auto typed = invocation.value(flag);
  if (!typed) return std::nullopt;
  config::Problems problems;
  const auto number = config::ShapeReader(problems).read(config::parse_word(*typed),
                                                         Shape::integer(range).description(), flag);
  problems.throw_if_any();
  return number->as_integer();
}

Program::Program(const Invocation& invocation, const engine::Rank& rank)
    : context(
          Installation::of_program(),
          static_cast<int>(integer_option(invocation, "--jobs", {1, 1024}).value_or(rank.cores)),
          terminal_listener(invocation.has("--quiet") || !rank.is_first)),
      engine(context, plugin_paths(invocation)) {}

std::optional<std::uint64_t> seed_of(const Invocation& invocation) {
  return integer_option(invocation, "--seed", {0, std::numeric_limits<std::int64_t>::max()});
}

config::Node spec_from_words(const std::string& type, const std::vector<std::string>& assignments) {
  // In the order of their keys, so that `game` comes before `game.players`.
  std::map<std::string, std::pair<std::string, std::string>> by_key{{"type", {"type", type}}};
  for (const std::string& typed : assignments) {
    for (const std::string& word : split_at_wide_spaces(typed)) {
      const auto equals = word.find('=');
      const std::string key(trimmed(std::string_view(word).substr(0, equals)));
      if (equals == std::string::npos || key.empty()) {
        throw Refusal(concat("expected key=value, not ", config::Node::scalar(word).described(),
                             "; put a value with spaces in quotes"));
      }
      if (!by_key.try_emplace(canonical_name(key), key, word.substr(equals + 1)).second) {
        throw Refusal(concat(key, " is given twice; put a value with { } in quotes"));
      }
    }
  }
  config::Node spec = config::Node::empty_map();
  for (const auto& [order, assignment] : by_key) {
    const auto& [key, value] = assignment;
    try {
      config::override_at(spec, key, {}, config::parse_word(value));
    } catch (const Refusal& refusal) {
      throw Refusal(concat(shortened(key, 200), ": ", refusal.what()));
    }
  }
  return spec;
}

}  // namespace agon::cli
