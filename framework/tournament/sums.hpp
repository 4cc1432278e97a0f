// What matches add up to. All of it is whole numbers, so any order of adding gives the same.
#pragma once

#include <agon/facts.hpp>
#include <agon/tally.hpp>
#include <span>
#include <vector>

#include "tournament/manner.hpp"

namespace agon::tournament {

struct Score {
  Tally payoff;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t faults = 0;

  Score& operator+=(const Score& other);
};

/// By bucket: two for each match in which one entrant did better than another, one for a shared
/// top.
using HalfPoints = std::array<std::int64_t, Tally::bucket_count>;

/// Whether luck had a part in some matches that were seated alike.
struct Variety {
  std::optional<std::uint64_t> first;
  bool is_varied = false;

  void add(std::uint64_t fingerprint) {
    if (!first) first = fingerprint;
    is_varied |= *first != fingerprint;
  }
  Variety& operator+=(const Variety& other);
};

/// The result of a unit of work.
struct Sums {
  std::vector<Score> members;
  std::vector<Tally> seats;             ///< Of the matches without a fault.
  std::vector<HalfPoints> half_points;  ///< Of member a against b, at a * members + b.
  Variety variety;                      ///< Of the matches without a fault.
  std::int64_t matches = 0;
  /// By member, or empty: what it earned beside a stand-in, which `members` leaves out.
  std::vector<Score> beside_stand_ins{};
  bool has_margins = false;       ///< Whether a payoff told more than who won.
  std::uint64_t courses = 0;      ///< The matches' fingerprints, each weighted by its deal.
  std::vector<Manner> manners{};  ///< By member, or empty.
};

enum class Result : std::uint8_t { loss, draw, win };

/// One entrant plays a whole team, so a seat's fault forfeits for its partners too.
Seats with_partners(const GameInfo& game, Seats seats);
/// Who faulted in a match, and what they are paid for it.
struct Forfeit {
  Seats faulted = nobody;
  Ratio payoff;
};
/// Replaces the payoffs as played by those that count.
void apply_forfeits(const GameInfo& game, const Forfeit& forfeit, std::span<Ratio> payoffs);

/// Adds up one table's matches.
class Scorer {
 public:
  Scorer(const GameInfo& game, const Table& table);

  /// `payoffs` are as played, with `random` finishing for the seats that faulted.
  void add(std::int64_t deal, const Lineup& lineup, std::span<const Ratio> payoffs,
           std::uint64_t fingerprint, const Forfeit& forfeit = {});
  /// In the match last added.
  Result result_of(Seat seat) const;
  Sums take() { return std::move(sums_); }

 private:
  void find_winners();
  void add_forfeit(std::int64_t deal, const Lineup& lineup, std::span<const Ratio> played,
                   const Forfeit& forfeit);
  void credit(Score& score, std::int64_t deal, Seat seat) const;
  void compare_seats(std::size_t bucket, const Lineup& lineup);

  const GameInfo& game_;
  int members_;
  Int128 lowest_;
  Int128 highest_;
  Sums sums_;

  std::array<Int128, max_seats> payoffs_{};
  Seats winners_ = nobody;
  Seats drawers_ = nobody;
};

}  // namespace agon::tournament
