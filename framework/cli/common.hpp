// The options and habits that several commands share.
#pragma once

#include "cli/command.hpp"
#include "input/node.hpp"
#include "scenario/scenario.hpp"

namespace agon::cli {

Option plugins_option();
Option jobs_option();
Option seed_option();
Option json_option();

std::vector<fs::path> plugin_paths(const Invocation& invocation);
int jobs_of(const Invocation& invocation);
/// From --seed, --plugins and --no-sandbox.
scenario::Overrides overrides_of(const Invocation& invocation);
/// Nothing if the option was not given; throws Refusal if it is no number in the range.
std::optional<std::int64_t> integer_option(const Invocation& invocation, const std::string& flag,
                                           Range<std::int64_t> range);

/// A component from its name and words like `matches=15` and `game.players=2`, with values in YAML.
input::Node spec_from_words(const std::string& type, const std::vector<std::string>& assignments);

/// Quoted for a shell, if it needs to be.
std::string shell_word(const std::string& word);
/// To standard output, with control characters made harmless.
void print(std::string_view text);
/// Broken into lines that fit a terminal, each after `indent` spaces.
std::string wrapped(std::string_view text, std::size_t indent = 0);

}  // namespace agon::cli
