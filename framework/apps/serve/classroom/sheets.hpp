// A room's data as CSV, of the matches that have finished.
#pragma once

#include "apps/serve/classroom/room.hpp"

namespace agon::serve {

/// A row for each seat of each match.
std::string matches_csv(const Room& room);
/// A row for each move.
std::string moves_csv(const Room& room, store::Database& database);

}  // namespace agon::serve
