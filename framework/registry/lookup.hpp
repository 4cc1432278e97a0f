// From the name that a user typed to its listing, or to a message that helps.
#pragma once

#include "config/problems.hpp"
#include "registry/catalogue.hpp"

namespace agon::registry {

/// `game` is the one that a strategy must fit. Null after adding to `problems`.
const Listing* look_up(const Catalogue& catalogue, Kind kind, const config::Node& spec,
                       const Listing* game, config::Problems& problems);

}  // namespace agon::registry
