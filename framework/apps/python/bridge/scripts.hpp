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
const char* games_source();
const char* stand_in_source();

}  // namespace agon::python
