// The bridge's Python source, which is compiled in so that nothing has to be found at run time.
#pragma once

#include <span>

namespace agon::python {

struct Script {
  const char* name;
  const char* source;
};

/// Each comes after those that it imports.
std::span<const Script> scripts();
/// What a game may import of the package, where that is not installed.
std::span<const Script> stand_in_scripts();

}  // namespace agon::python
