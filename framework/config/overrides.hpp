#pragma once

#include <string>

#include "config/node.hpp"

namespace agon::config {

/// Puts `value` at a dotted path, such as `game.players`, `rows.2` or `entrants.mine.depth`.
/// A component that is only a name becomes a map. Returns the path as results spell it, whatever
/// its letter case was. Throws Refusal if it cannot be done.
std::string override_at(Node& tree, std::string_view path, Place place, const Node& value);

/// An entrant's name: its `name`, or its type as written, or its file's stem.
std::string entrant_name(const Node& entrant);

}  // namespace agon::config
