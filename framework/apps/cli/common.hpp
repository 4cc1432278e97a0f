// The options and habits that several commands share.
#pragma once

#include <agon/params.hpp>

#include "apps/cli/command.hpp"
#include "apps/cli/signals.hpp"
#include "apps/cli/terminal.hpp"
#include "base/terminal_text.hpp"
#include "engine/engine.hpp"

namespace agon::cli {

Option plugins_option();
Option jobs_option();
Option seed_option();
Option json_option();

/// The engine as --plugins, --jobs and --quiet ask for it, heard on the terminal.
struct Program {
  explicit Program(const Invocation& invocation,
                   const engine::Rank& rank = {.cores = available_cores()});

  Context context;
  StopSignals signals{context.stop};
  engine::Engine engine;
};

std::optional<std::uint64_t> seed_of(const Invocation& invocation);
/// Nothing if the option was not given; throws Refusal if it is no number in the range.
std::optional<std::int64_t> integer_option(const Invocation& invocation, const std::string& flag,
                                           Range<std::int64_t> range);

/// A component from its name and words like `matches=15` and `game.players=2`, with values in YAML.
config::Node spec_from_words(const std::string& type, const std::vector<std::string>& assignments);

}  // namespace agon::cli
