#pragma once

#include "plugins/workshop.hpp"

namespace agon::scenario {

/// A JSON Schema (draft 7) of scenarios, with every component that the workshop can make.
Value json_schema(plugins::Workshop& workshop);

}  // namespace agon::scenario
