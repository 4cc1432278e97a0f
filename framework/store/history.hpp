// What the store remembers of a finished tournament, so that any of its matches can be replayed.
#pragma once

#include "store/store.hpp"
#include "tournament/ledger.hpp"

namespace agon::store {

struct History {
  struct PlayedTable {
    tournament::Table table;
    std::optional<std::uint64_t> fingerprint{};  ///< The first release kept none.
  };

  /// It has the name, seed, deals, limits, specs and identities, but no game and no strategies.
  /// An entry is empty, and only marks its entrant as one.
  tournament::Plan plan;
  Value game_spec;
  std::vector<PlayedTable> tables;
};

void keep_history(Store& store, const tournament::Plan& plan,
                  const std::vector<tournament::TableResult>& tables);
/// Throws Refusal, naming those it has, if the store has no such tournament.
History read_history(const Store& store, const std::string& typed);

}  // namespace agon::store
