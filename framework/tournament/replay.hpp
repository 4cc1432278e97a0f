// Any match of a stored tournament, move by move. It runs no entry.
#pragma once

#include "results/match_record.hpp"
#include "tournament/history.hpp"

namespace agon::tournament {

struct ReplayRequest {
  std::int64_t deal = 1;  ///< From 1.
  /// Picks the tables that they all share, or failing that the tables of each. None picks all.
  std::vector<std::string> entrants{};
  std::optional<Seat> seat{};  ///< Leaves out what this seat did not see.
};

/// Makes components from their resolved specs, each with the identity that it has today.
struct Remaker {
  std::function<std::pair<AnyGame, std::string>(const Value& spec)> game;
  std::function<std::pair<AnyStrategy, std::string>(const Value& spec, const AnyGame&)> strategy;
};

/// `round` is 0 in a format without rounds.
using ShowMatch = std::function<void(int round, const results::MatchRecord& match)>;

/// Shows what can be shown, then throws Refusal if a changed plugin put any match out of reach.
void replay(const store::Store& store, History history, const ReplayRequest& request,
            const Remaker& remaker, const ShowMatch& show);

}  // namespace agon::tournament
