// What a lecturer does to the hand-ins: replaces one, or lays files over all.
#pragma once

#include <optional>
#include <set>

#include "entries/intake/intake.hpp"

namespace agon::intake {

/// The entry of a student or team, by name or id; null if the download knows nobody so. Someone who
/// is empty-handed gets an empty one. Throws Refusal if several are called so.
entries::Entry* hand_in_of(const std::string& typed, Submissions& submissions);
/// A name in the download of which `typed` may be a part, or a slip.
std::optional<std::string> likely_meant(const std::string& typed, const Submissions& submissions);
/// Of whom nothing is known but a name or an id.
results::Student student_called(const std::string& typed);

/// A file under its name, or a folder's files under the folder's. Throws Refusal.
std::vector<entries::EntryFile> read_provided(const fs::path& path, const Stop& stop);
/// Puts the files beside the bot, in place of the student's of those names, and returns their
/// paths. Adds "path: why" to `passed_over` for each of the student's that differed.
std::set<std::string> lay_over(entries::Entry& entry,
                               const std::vector<entries::EntryFile>& provided,
                               std::vector<std::string>& passed_over);

}  // namespace agon::intake
