// Files that one run writes and a later one may have to take away, beside files of the user's.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace agon {

/// Notes in the file `list` that `paths` are ours, and removes those that it noted before and that
/// are not among them. All are relative to `folder`.
void claim_files(const fs::path& folder, const std::string& list,
                 const std::vector<std::string>& paths);

}  // namespace agon
