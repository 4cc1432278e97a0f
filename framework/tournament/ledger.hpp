// A whole tournament's sums.
#pragma once

#include <map>

#include "tournament/sums.hpp"

namespace agon::tournament {

/// How two entrants did at the tables they shared. The lower number comes first.
struct Meeting {
  std::array<Tally, 2> payoffs;
  std::array<HalfPoints, 2> half_points{};
  std::int64_t matches = 0;
};

struct Ledger {
  Ledger(std::size_t entrant_count, int seat_count) : entrants(entrant_count), seats(seat_count) {}
  void add(const Table& table, const Sums& sums);

  std::vector<Score> entrants;
  std::vector<Tally> seats;
  std::map<std::pair<int, int>, Meeting> meetings;
  std::int64_t matches = 0;
};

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
  /// Whether each rotation's deals were all the same match.
  bool is_repetitive() const;

  Table table;
  std::vector<Member> members;
  std::vector<Variety> rotations;
};

}  // namespace agon::tournament
