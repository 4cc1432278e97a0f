// The folder that a run writes to. No run destroys marks, or the record behind them, unless it
// gives the same students new ones.
#pragma once

#include "results/results.hpp"
#include "scenario/scenario.hpp"
#include "store/store.hpp"

namespace agon::run {

class ResultsFolder {
 public:
  /// Throws Refusal, and changes nothing, if the folder holds another scenario's marks or this one
  /// gives none.
  ResultsFolder(const fs::path& path, const scenario::Scenario& scenario, bool fresh);

  store::Store& store() { return store_; }
  /// Writes all that the folder receives, and returns lines that say where to look.
  std::string finish(const results::Run& results, std::vector<std::string>& warnings);

 private:
  fs::path set_aside();

  fs::path path_;
  const scenario::Scenario& scenario_;
  store::Store store_;
};

}  // namespace agon::run
