// A game in sequence form: flat arrays, on which solvers never ask the game again.
//
// A sequence is an information set with one of its moves; it stands for all the seat's own moves
// up to there. Sequence 0 of each seat is the empty one.
#pragma once

#include "cfr/solving/room.hpp"
#include "log_index.hpp"

namespace agon::solvers::cfr {

struct InformationSet {
  std::uint32_t parent = 0;  ///< The sequence that leads here.
  std::uint32_t first = 0;   ///< Its own sequences, up to but not including `end`.
  std::uint32_t end = 0;
  LogIndex::Node log = 0;
};

struct alignas(cache_line) SeatTree {
  std::vector<InformationSet> sets;  ///< Each comes after the one that leads to it.
  std::vector<Move> moves{0};        ///< By sequence.
  /// By sequence, the weights that a strategy states, if the tree was compiled with one.
  std::vector<std::int64_t> stated{0};
  LogIndex logs;
};

/// Some of the ends of the game that pay something.
struct Leaves {
  std::size_t count = 0;
  std::vector<std::vector<std::uint32_t>> sequences;  ///< The last, by seat and leaf.
  /// A payoff times the odds of chance's moves on the way, by leaf and then by paid seat.
  std::vector<double> weights;
  std::vector<Ratio> exact_weights;
};

/// A game of one seat gets a second that never moves, so that every seat has another.
inline int seats_in_tree(const AnyGame& game) { return std::max(2, game.seats()); }
/// With a constant sum, the last seat's payoff is not kept. It counts as minus the others'.
inline int paid_seats(const AnyGame& game) {
  return game.info().constant_sum ? seats_in_tree(game) - 1 : game.seats();
}

struct Tree {
  std::vector<SeatTree> seats;
  int paid = 0;
  std::vector<Leaves> leaves;
  /// Only if it was compiled with a strategy, and they are few and short enough.
  bool has_exact_weights = false;
  std::size_t leaf_count = 0;
  std::int64_t histories = 0;

  int seat_count() const { return static_cast<int>(seats.size()); }
  std::size_t set_count() const;
  std::size_t sequence_count() const;

  template <class Number>
  Number weight(const std::vector<Number>& weights, std::size_t leaf, Seat seat) const {
    if (seat < paid) return weights[leaf * paid + seat];
    Number rest = -weights[leaf * paid];
    for (Seat other = 1; other < paid; ++other) rest -= weights[leaf * paid + other];
    return rest;
  }
};

/// For each seat and sequence, the weight of its move within its information set.
using Policy = std::vector<std::vector<std::int64_t>>;

/// The tree is the same on any number of threads. Throws Refusal if it does not fit the room.
Tree compile(const AnyGame& game, const Lab& lab, Room room, const AnyStrategy& strategy = {});

}  // namespace agon::solvers::cfr
