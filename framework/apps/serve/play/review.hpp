// A finished match, with all its secrets.
#pragma once

#include "apps/serve/tables/table.hpp"

namespace agon::serve {

/// Its seats and payoffs, and what happened at the start and in each turn.
Value course_of(Table& table, Seats people);
/// After so many moves. Both are words of a path.
Value picture_at(const Table& table, const std::string& step, const std::string& width);

}  // namespace agon::serve
