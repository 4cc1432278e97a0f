// A whole tournament's sums.
#pragma once

#include <map>

#include "tournament/sums.hpp"

namespace agon::tournament {

/// What is remembered of one table. It has no buckets, since there can be very many tables.
struct TableResult {
  struct Member {
    Int128 payoff_sum = 0;
    std::int64_t matches = 0;
    std::int64_t wins = 0;
    std::int64_t faults = 0;

    double mean_payoff() const;
  };

  TableResult(Table played, int seats);
  void add(int rotation, const Sums& sums);
  /// After the last `add`. A member with no other match keeps those beside a stand-in.
  void close();
  bool drew_luck() const;
  /// Equal only if all its matches took the same course, to the same payoffs.
  std::uint64_t fingerprint() const;

  Table table;
  std::vector<Member> members;
  std::vector<Member> beside_stand_ins;
  std::vector<Variety> rotations;
  std::uint64_t courses = 0;
};

/// A tally without its buckets.
struct Mean {
  Int128 sum = 0;
  std::int64_t count = 0;

  void add(const Tally& tally);
  double value() const;
};

/// How two entrants did at the tables they shared. The lower number comes first. An entrant's
/// meeting with itself has only a first side.
struct Meeting {
  std::array<Tally, 2> payoffs;
  std::array<std::vector<Mean>, 2> measures{};
  std::array<HalfPoints, 2> half_points{};
  std::int64_t matches = 0;
  bool drew_luck = false;
};

class Ledger {
 public:
  Ledger(std::size_t entrant_count, int seat_count)
      : entrants(entrant_count),
        drew_luck(entrant_count),
        manners(entrant_count),
        seats(seat_count) {}
  void add(const Table& table, const Sums& sums);
  /// After the last `add`. A figure with no other match to go by takes those beside a stand-in.
  void close(std::span<const TableResult> tables);
  /// Adds an entrant's score and meetings from a ledger with which this one shares no meeting.
  void adopt(int entrant, const Ledger& other);

  std::vector<Score> entrants;
  std::vector<bool> drew_luck;  ///< By entrant.
  std::vector<Manner> manners;  ///< By entrant.
  std::vector<Tally> seats;
  std::map<std::pair<int, int>, Meeting> meetings;
  std::int64_t matches = 0;
  bool has_margins = false;

 private:
  std::map<int, Score> beside_stand_ins_;
  /// Of the first entrant, at tables with the second.
  std::map<std::pair<int, int>, Tally> meetings_beside_stand_ins_;
};

}  // namespace agon::tournament
