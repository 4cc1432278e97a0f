// The strategies that marks may rest on.
#pragma once

#include <agon/any_strategy.hpp>

#include "registry/catalogue.hpp"

namespace agon::course {

/// False for agon's `best`, and for one that plays by the network that this release bundles.
bool is_steady(const AnyStrategy& strategy, const registry::Catalogue& catalogue);
/// As a scenario names it, with every parameter, so that no default matters.
std::string entrant_text(const AnyStrategy& strategy, const std::string& name);

}  // namespace agon::course
