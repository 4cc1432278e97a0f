#pragma once

#include <agon/lab.hpp>
#include <functional>

#include "model/results.hpp"
#include "tournament/ledger.hpp"
#include "tournament/venue.hpp"

namespace agon::tournament {

struct Options {
  /// Told how many more matches are done, from any thread.
  std::function<void(std::int64_t)> advance{};
  /// False for a sweep's cell, which needs no sample matches, rating intervals, feedback or record.
  bool in_detail = true;
  /// Then the record of a two-seat field in which all meet tells what each earns against itself.
  bool is_analyzed = false;
};

struct Outcome {
  results::Tournament results;
  TournamentRecord record;
  std::vector<TableResult> tables;  ///< All that were played.
};

/// Throws Refusal if the format does not fit the game or the field, or is past a limit.
std::int64_t count_matches(const Plan& plan);
/// How many pairs of entrants can meet.
std::int64_t count_meetings(const Plan& plan);
bool may_all_meet(const Plan& plan);
Outcome play(const Plan& plan, Context& context, Venue& venue, const Options& options = {});

}  // namespace agon::tournament
