#pragma once

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <agon/boundary/host.hpp>
#include <agon/findings.hpp>
#include <agon/match.hpp>
#include <agon/tally.hpp>
#include <functional>

namespace agon {

struct Simulation {
  std::vector<Tally> payoff_tallies;  ///< By seat, for pairing with another seating.
  std::vector<Estimate> payoffs;
  std::vector<Estimate> measures;
  Estimate moves;
};

/// A tournament of the same scenario. Until it is played, its tallies are empty.
struct TournamentRecord {
  struct Entrant {
    std::string name;
    int rank = 0;       ///< 0 for a gauntlet's fixed opponents, and for entries that are out.
    double rating = 0;  ///< NaN for one that is out: the others' figures are those without it.
    Tally payoff{};
    /// Its mean payoff at tables with each entrant, in their order; NaN where they never met.
    /// Empty before play, and among more than 1,000 entrants.
    std::vector<double> against{};
    bool drew_luck = true;  ///< If not, other deals would have paid it the same.
  };
  std::int64_t deals = 0;
  std::vector<Entrant> entrants;  ///< In the scenario's order.
  /// False if the format alone shows, even before play, that some pair of them will not meet.
  bool all_may_meet = true;
};

/// How plugins use one another and the machine. A cheap handle, safe on any thread.
/// A `spec` is a name, or a map of `type` and parameters; a bad one throws Refusal.
class Lab {
 public:
  explicit Lab(Host& host) : host_(&host) {}

  AnyGame game(const Value& spec) const;
  AnyStrategy strategy(const Value& spec, const AnyGame& game) const;
  Findings analyze(const Value& spec) const;

  TournamentRecord tournament(std::string_view name) const;
  AnyGame tournament_game(std::string_view name) const;
  AnyStrategy tournament_strategy(std::string_view name, std::string_view entrant) const;

  /// Plays deals 0 to `matches` - 1 on all threads. Every call gets the same deals.
  /// `strategies` has one per seat, or one for all.
  Simulation simulate(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                      std::int64_t matches) const;

  /// Called after each match, on many threads at once, each with tallies of its own.
  using Observer = std::function<void(std::int64_t deal, const Match& match,
                                      const Transcript& transcript, std::span<Tally> tallies)>;
  /// As `simulate`, but returns the sums of `tally_count` tallies that `observer` fills.
  std::vector<Tally> observe(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                             std::int64_t matches, int tally_count, const Observer& observer) const;

  /// The root of all luck: `derive_seed(lab.seed(), deal)` is a deal's seed.
  std::uint64_t seed() const { return host_->seed(); }
  /// Runs `work` for 0 to `count` - 1 on all threads. Results must not depend on the order.
  void parallel(std::int64_t count, const std::function<void(std::int64_t)>& work) const;
  /// Call it now and then in long work, with the share done if known. It throws Interrupted.
  void progress(double share = -1) const { check(host_->progress(share)); }

 private:
  Host* host_;
};

}  // namespace agon
