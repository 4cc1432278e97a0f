#pragma once

#include "plugins/environment.hpp"

namespace agon::scenario {

class EntryShelf {
 public:
  EntryShelf(plugins::Environment&, bool) {}
};

}  // namespace agon::scenario
