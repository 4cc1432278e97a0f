// Entrants that are other people's code: {file}, {folder}, {command} and {submissions}.
#pragma once

#include <algorithm>
#include <array>

#include "config/problems.hpp"
#include "model/plan.hpp"

namespace agon::scenario {

inline bool is_entry(const config::Node& entrant) {
  return entrant.find("type") == nullptr &&
         std::ranges::any_of(std::array{"file", "command", "folder", "submissions"},
                             [&](const char* key) { return entrant.find(key) != nullptr; });
}

/// Reads the files that such an entrant names. Safe on any thread.
class EntrySource {
 public:
  /// `terms` has its `python` as typed. Nothing is built or run yet.
  virtual std::vector<tournament::Entrant> entrants(const config::Node& node, const AnyGame& game,
                                                    const entries::Terms& terms,
                                                    config::Problems& problems) = 0;

 protected:
  ~EntrySource() = default;
};

}  // namespace agon::scenario
