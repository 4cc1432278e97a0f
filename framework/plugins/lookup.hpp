// From the name that a user typed to its listing, or to a message that helps.
#pragma once

#include "input/problems.hpp"
#include "plugins/catalogue.hpp"

namespace agon::plugins {

/// `game` is the one that a strategy must fit. Null after adding to `problems`.
const Listing* look_up(const Catalogue& catalogue, Kind kind, const input::Node& spec,
                       const Listing* game, input::Problems& problems);

}  // namespace agon::plugins
