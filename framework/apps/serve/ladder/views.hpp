// All that leaves the ladder, by who may have it.
#pragma once

#include "apps/serve/ladder/ladder.hpp"

namespace agon::serve {

/// For every student: for each tournament, a list of ranks, aliases and scores.
Value leaderboards(const Ladder& ladder, const Value& tournaments);
/// For that student.
Value student_view(const Ladder& ladder, const Student& student);

// For the host. A student's link is `link_start` and their key.

Value class_view(const Ladder& ladder);
std::string links_csv(const Ladder& ladder, const std::string& link_start);
/// Paths and bytes, as `submissions` takes them in a zip.
std::vector<std::pair<std::string, std::string>> latest_entries(const Ladder& ladder);

}  // namespace agon::serve
