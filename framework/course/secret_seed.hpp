#pragma once

#include <string>

#include "base/files.hpp"

namespace agon::course {

/// A line of text that nobody can guess.
std::string fresh_seed();
/// Makes the file, for its owner's eyes alone. Of several processes that try at once, one does, and
/// gets true. Throws Refusal if it cannot be written.
bool make_seed_file(const fs::path& path);

}  // namespace agon::course
