#pragma once

#include <set>
#include <string>

#include "run/runner.hpp"

namespace agon::run {

struct RollCall {
  std::string text;
  /// The tournament and name of each entry that played its trial twice, and differently.
  std::set<std::pair<std::string, std::string>> unrepeatable;

  /// Tells the lecturer and the entries' authors of those.
  void add_to(Outcome& outcome) const;
};

/// Builds each entry and tries it briefly, then lists who is missing, late or broken, and why.
/// Empty for a scenario without entries. What the store remembers is not tried again.
RollCall roll_call(const scenario::Scenario& scenario, const Options& options);

}  // namespace agon::run
