#pragma once

#include <agon/walk.hpp>

namespace agon::solvers {

/// Refuses a strategy that only picks moves, without saying how likely each is.
void require_policy(const AnyStrategy& strategy, std::string_view analyzer);

}  // namespace agon::solvers
