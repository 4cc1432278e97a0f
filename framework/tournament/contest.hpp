// A tournament's format played to its end. Entries that turn out broken leave, and it starts over
// without them, so that they change nobody else's figures.
#pragma once

#include <limits>

#include "tournament/runner.hpp"

namespace agon::tournament {

struct Contest {
  static constexpr int never = std::numeric_limits<int>::max();

  /// What became of one entrant.
  struct Fate {
    std::string problem;  ///< Why it is out, or nothing.
    bool faulted_out = false;
    /// After which attempt it left. One that is out stays if a rival would be left alone.
    int left_after = never;
    double points = 0;
    Estimate rating;  ///< NaN if it left.
  };

  /// Of the last attempt, and for each entrant that left, its own part of the attempt before.
  Ledger ledger;
  std::vector<Fate> fates;
  std::vector<TableResult> tables{};
  std::vector<TableResult> tables_of_leavers{};
  std::map<int, results::EntryRecord> entries{};
  Findings findings{};

  bool has_left(int entrant) const { return fates[entrant].left_after != never; }
  /// Whether their matches are part of the first one's figures.
  bool counts_for(int entrant, int rival) const {
    return fates[entrant].left_after <= fates[rival].left_after;
  }
};

Contest hold_contest(const Plan& plan, const Field& field, Runner& runner, bool in_detail);

}  // namespace agon::tournament
