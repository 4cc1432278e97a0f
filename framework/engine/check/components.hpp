// What `agon check` tries on each kind of component. Each says whether all is well.
#pragma once

#include "engine/check/check.hpp"
#include "engine/check/child.hpp"
#include "registry/factory.hpp"

namespace agon::checking {

bool check_game(const registry::Listing& listing, const Request& request,
                registry::Environment& environment, const Reporter& reporter);
bool check_strategy(const registry::Listing& listing, const Request& request,
                    registry::Environment& environment, const Reporter& reporter);
bool check_analyzer(const registry::Listing& listing, registry::Environment& environment,
                    const Reporter& reporter);

}  // namespace agon::checking
