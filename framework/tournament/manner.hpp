// How entrants play, apart from what they earn: in games that measure each seat.
#pragma once

#include <agon/measures.hpp>
#include <agon/tally.hpp>
#include <map>

#include "tournament/table.hpp"

namespace agon::tournament {

/// Of one entrant, in the matches without a fault.
struct Manner {
  std::vector<Tally> measures;  ///< One for each of the game's `seat_measures`, or none.
  /// How often it made a move in a seat, by the number of that seat's turn.
  std::map<std::pair<Seat, Move>, std::vector<std::int64_t>> moves;

  Manner& operator+=(const Manner& other);
};

/// Takes down the manners at one table.
class Onlooker {
 public:
  Onlooker(const GameInfo& game, const Table& table);

  /// If so, it needs to be told nothing.
  bool is_idle() const { return measures_.empty(); }
  /// `measures` are all the game's.
  void add_measures(std::int64_t deal, const Lineup& lineup, std::span<const double> measures);
  /// Few deals, since listening slows a match among plugins.
  bool wants_moves(std::int64_t deal) const { return deal < deals_followed_; }
  void add_moves(const Lineup& lineup, std::span<const std::vector<Move>> by_seat);
  /// By member, or empty.
  std::vector<Manner> take() { return std::move(manners_); }

 private:
  std::vector<SeatMeasure> measures_;
  std::int64_t deals_followed_;
  std::vector<Manner> manners_;
};

}  // namespace agon::tournament
