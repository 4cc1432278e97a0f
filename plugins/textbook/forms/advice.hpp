#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

/// How a refusal ends: what can be asked about a game that is too large to lay out.
std::string other_ways(const AnyGame& game);

}  // namespace agon::textbook
