#pragma once

#include <agon/walk.hpp>

namespace agon::solvers {

/// What a solver's tables may hold. Growing them can take as much again for a moment.
// Limit (Solvers): megabytes of tables, which can take as much again while they grow
inline constexpr std::size_t most_megabytes = 400;

}  // namespace agon::solvers
