// From what people hand in to entries. Each throws Refusal only if the source as a whole is
// unreadable; a fault of one hand-in becomes that entry's `problem`.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/stop.hpp"
#include "model/entry.hpp"
#include "model/trial.hpp"

namespace agon::intake {

/// Of all the entries in a download, and of all in a scenario. They are held in memory.
// Limit (Hand-ins): bytes of all entries in a download or scenario, unpacked
inline constexpr std::size_t most_total_bytes = 500'000'000;

/// One entry: a source file, a folder or an archive. It is named after the path.
entries::Entry read_entry(const fs::path& path, const Stop& stop = {});

/// A program that is started by `command` among the files of `folder`, which may be empty.
entries::Entry read_command_entry(std::vector<std::string> command, const fs::path& folder,
                                  const Stop& stop = {});

struct Submissions {
  std::vector<entries::Entry> entries;             ///< By name; no two have the same.
  std::vector<std::string> ignored;                ///< "What: why", for all that does not play.
  std::vector<results::Student> empty_handed;      ///< Known to the platform, but without a file.
  std::vector<results::RollCall::Remark> remarks;  ///< On entries that play all the same.
};

/// Calls each entry after its student, and sorts them by that name.
void give_names(std::vector<entries::Entry>& entries);

/// A folder or archive of entries, in a plain layout or that of a platform.
Submissions read_submissions(const fs::path& source, const Stop& stop = {});

}  // namespace agon::intake
