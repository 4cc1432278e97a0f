#pragma once

#include "registry/factory.hpp"

namespace agon::engine {

/// The plugins and a factory, for work that has no scenario.
struct Components {
  Components(Context& context, const std::vector<fs::path>& plugins, std::uint64_t seed = 1,
             const Residents& residents = {})
      : catalogue(context, plugins, residents),
        environment(catalogue, context),
        factory(environment, seed) {}

  /// Each throws Refusal with all that is wrong with the spec.
  registry::MadeGame game(const config::Node& spec) {
    config::Problems problems;
    const auto made = factory.make_game(spec, problems);
    problems.throw_if_any();
    return *made;
  }
  registry::MadeStrategy strategy(const config::Node& spec, const AnyGame& played) {
    config::Problems problems;
    const auto made = factory.make_strategy(spec, played, problems);
    problems.throw_if_any();
    return *made;
  }

  registry::Catalogue catalogue;
  registry::Environment environment;
  registry::Factory factory;
};

}  // namespace agon::engine
