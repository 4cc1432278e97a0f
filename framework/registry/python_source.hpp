// What can be told of a Python file without running it.
#pragma once

#include "base/files.hpp"

namespace agon::registry {

/// Whether it is written as a plugin and not as a bot: it imports agon, defines a class, and has no
/// `choose` at its top level.
bool is_python_plugin(const fs::path& path);

/// Changes with the file, and with each neighbour that it imports or names, directly or not.
std::string hash_of_python(const fs::path& path);

}  // namespace agon::registry
