// The folder that a run writes to. No run destroys marks, or the record behind them, unless it
// gives the same students new ones.
#pragma once

#include "engine/run/loaded_scenario.hpp"
#include "store/store.hpp"

namespace agon::run {

class ResultsFolder {
 public:
  /// Throws Refusal, and changes nothing, if the folder holds another scenario's marks or this one
  /// gives none.
  ResultsFolder(const fs::path& path, const LoadedScenario& loaded, bool fresh);

  store::Store& store() { return store_; }
  /// Writes all that the folder receives.
  void finish(Outcome& outcome);

 private:
  fs::path set_aside();

  fs::path path_;
  const LoadedScenario& loaded_;
  store::Store store_;
};

}  // namespace agon::run
