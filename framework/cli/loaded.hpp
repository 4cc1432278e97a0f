#pragma once

#include "plugins/workshop.hpp"

namespace agon::cli {

/// The plugins and a workshop, for a command that has no scenario.
struct Loaded {
  explicit Loaded(const std::vector<fs::path>& plugin_paths, int jobs = 1)
      : catalogue(plugins::Catalogue::load(plugin_paths)), pool(jobs) {}

  /// Each throws Refusal with all that is wrong with the spec.
  plugins::MadeGame game(const input::Node& spec) {
    input::Problems problems;
    const auto made = workshop.make_game(spec, problems);
    problems.throw_if_any();
    return *made;
  }
  AnyStrategy strategy(const input::Node& spec, const AnyGame& played) {
    input::Problems problems;
    const auto made = workshop.make_strategy(spec, played, problems);
    problems.throw_if_any();
    return made->strategy;
  }

  plugins::Catalogue catalogue;
  Pool pool;
  plugins::Environment environment{catalogue, pool};
  plugins::Workshop workshop{environment, 1};
};

}  // namespace agon::cli
