#pragma once

#include <agon/lab.hpp>
#include <functional>

#include "base/pool.hpp"
#include "results/results.hpp"
#include "tournament/plan.hpp"

namespace agon::cluster {
class Coordinator;
}
namespace agon::store {
class Store;
}

namespace agon::tournament {

struct Context {
  Pool& pool;
  store::Store* store = nullptr;  ///< Without one nothing is kept or resumed.
  /// Told how many more matches are done, from any thread.
  std::function<void(std::int64_t)> advance{};
  /// False for a sweep's cell, which needs no sample matches, rating intervals, feedback or record.
  bool in_detail = true;
  /// With one, units are played on all ranks, which know the plan by `subject`.
  cluster::Coordinator* coordinator = nullptr;
  std::string subject{};
};

struct Outcome {
  results::Tournament results;
  TournamentRecord record;
};

/// Throws Refusal if the format does not fit the game or the field, or is past a limit.
std::int64_t count_matches(const Plan& plan);
/// How many pairs of entrants can meet.
std::int64_t count_meetings(const Plan& plan);
bool may_all_meet(const Plan& plan);
Outcome play(const Plan& plan, const Context& context);

}  // namespace agon::tournament
