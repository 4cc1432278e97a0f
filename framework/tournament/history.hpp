// What the store remembers of a finished tournament, so that any of its matches can be replayed.
#pragma once

#include "results/match_record.hpp"
#include "tournament/ledger.hpp"

namespace agon::store {
class Store;
}

namespace agon::tournament {

struct History {
  /// It has the name, seed, deals, limits, specs and identities, but no game and no strategies.
  /// An entry is empty, and only marks its entrant as one.
  Plan plan;
  Value game_spec;
  std::vector<Table> tables;
};

void keep_history(store::Store& store, const Plan& plan, const std::vector<TableResult>& tables);
/// Throws Refusal, naming those it has, if the store has no such tournament.
History read_history(const store::Store& store, const std::string& typed);

}  // namespace agon::tournament
