// What trying entries shows, before any tournament is played.
#pragma once

#include <set>

#include "model/entry_record.hpp"

namespace agon::results {

/// Of one entry.
struct Trial {
  struct Against {
    std::string opponent;
    std::int64_t matches = 0;
    double mean_payoff = 0;  ///< A fault counts as the game's lowest payoff.
  };

  std::vector<Against> against;
  /// One for each cause, in the order met.
  std::vector<EntryRecord::FaultCase> faults;
  std::string log;
  /// A fingerprint of each match that did not run out of time.
  std::vector<std::uint64_t> courses;

  std::int64_t matches() const {
    std::int64_t count = 0;
    for (const Against& each : against) count += each.matches;
    return count;
  }
  std::int64_t fault_count() const {
    std::int64_t count = 0;
    for (const EntryRecord::FaultCase& each : faults) count += each.times;
    return count;
  }
};

/// Of all that a scenario has.
struct RollCall {
  struct Remark {
    std::string word;  ///< missing, late, broken, faulty, erratic or ignored.
    std::string who;
    std::string why{};
    auto operator<=>(const Remark&) const = default;
  };

  std::int64_t entries = 0;
  std::set<Remark> remarks;
  /// The tournament and name of each entry that played its trial twice, and differently.
  std::set<std::pair<std::string, std::string>> unrepeatable;
};

}  // namespace agon::results
