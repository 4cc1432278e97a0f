// run.sqlite: what a run keeps so that it can resume and be replayed.
#pragma once

#include <memory>

#include "base/files.hpp"

namespace agon::store {

class Store {
 public:
  /// Claims the folder for this process alone, making it if need be. Throws Refusal, and touches
  /// nothing, unless it is new, empty or an earlier run's, or if another run is using it.
  /// With `fresh`, what the earlier run played is forgotten.
  Store(const fs::path& folder, bool fresh);
  ~Store();

 private:
  class Database;
  std::unique_ptr<Database> database_;
};

}  // namespace agon::store
