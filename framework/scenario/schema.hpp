#pragma once

#include "registry/factory.hpp"

namespace agon::scenario {

/// A JSON Schema (draft 7) of scenarios, with every component that the factory can make.
Value json_schema(registry::Factory& factory);

}  // namespace agon::scenario
