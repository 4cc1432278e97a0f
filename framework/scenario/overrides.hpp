#pragma once

#include <optional>
#include <string>

#include "input/node.hpp"

namespace agon::scenario {

/// Puts `value` at a dotted path, such as `game.players`, `rows.2` or `entrants.blind.doubt_below`.
/// A component that is only a name becomes a map. Returns why not, if it cannot be done.
std::optional<std::string> override_at(input::Node& tree, std::string_view path, input::Place place,
                                       const input::Node& value);

/// An entrant's name: its `name`, or its type as written, or its file's stem.
std::string entrant_name(const input::Node& entrant);

}  // namespace agon::scenario
