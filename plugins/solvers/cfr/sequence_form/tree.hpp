// A two-seat game in sequence form: flat arrays, on which solvers never ask the game again.
//
// A sequence is an information set with one of its moves; it stands for all the seat's own moves
// up to there. Sequence 0 of each seat is the empty one.
#pragma once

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
};

/// Some of the ends of the game that pay something. All vectors are by leaf.
struct Leaves {
  std::array<std::vector<std::uint32_t>, 2> sequences;  ///< The last of each seat.
  std::vector<double> weights;  ///< Seat 0's payoff times the odds of chance's moves on the way.
  std::vector<Ratio> exact_weights;

  std::size_t size() const { return weights.size(); }
};

struct Tree {
  std::array<SeatTree, 2> seats;
  LogIndex logs;
  std::vector<Leaves> leaves;
  /// Only if it was compiled with a strategy, and they are few and short enough.
  bool has_exact_weights = false;
  std::size_t leaf_count = 0;
  std::int64_t histories = 0;

  std::size_t set_count() const { return seats[0].sets.size() + seats[1].sets.size(); }
  std::size_t sequence_count() const { return seats[0].moves.size() + seats[1].moves.size(); }
};

/// For each seat and sequence, the weight of its move within its information set.
using Policy = std::array<std::vector<std::int64_t>, 2>;
/// In a solved policy, the weights of each information set add up to this.
inline constexpr std::int64_t certainty = 1'000'000'000;

/// The tree is the same on any number of threads. Throws Refusal if the game is past the limits.
Tree compile(const AnyGame& game, const Lab& lab, const AnyStrategy& strategy = {});

}  // namespace agon::solvers::cfr
