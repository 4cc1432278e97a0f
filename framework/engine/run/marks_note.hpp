// What a results folder knows of the marks that it holds.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/files.hpp"

namespace agon::run {

/// All is empty for marks that a release without the note wrote.
struct MarksNote {
  /// The scenario, absolutely and from the folder, so that either or both together may be moved.
  std::vector<std::string> scenario_paths;
  std::set<std::string> given;  ///< Each student, with each tournament and game that marks them.
  std::uint64_t seed = 0;       ///< A one-way hash of it.
  bool has_secret_seed = false;
  /// Each student's id and name, with the entrant that grades them.
  std::multimap<std::string, std::string> entrants;

  /// Nothing if the folder holds no marks.
  static std::optional<MarksNote> in(const fs::path& folder);
  void write(const fs::path& folder) const;
  bool is_of(const fs::path& scenario, const fs::path& folder) const;
};

/// Where a scenario's results go by default, from the working folder.
fs::path usual_results_folder(const fs::path& scenario);
/// Where the scenario's marks are if it was run into `out` from here, or else from its own folder
/// or one above that.
std::optional<fs::path> folder_with_marks_of(const fs::path& scenario, const fs::path& out);

}  // namespace agon::run
