// A two-seat game in sequence form: flat arrays, on which solvers never ask the game again.
//
// A sequence is an information set with one of its moves; it stands for all the seat's own moves
// up to there. Sequence 0 of each seat is the empty one.
#pragma once

#include <agon/agon.hpp>
#include <functional>

#include "exact/key_table.hpp"

namespace agon::solvers::cfr {

using exact::none;

/// The logs at which seats decide, and their beginnings, as a trie of events.
class LogIndex {
 public:
  using Node = std::uint32_t;

  LogIndex();
  /// Node 0 is seat 0's empty log, and node 1 is seat 1's.
  Node extend(Node node, Log events);
  /// The information set whose log this is, or `none`.
  std::uint32_t find_set(Seat seat, Log log) const;
  std::uint32_t& set_at(Node node) { return nodes_.note(node); }

  std::vector<Event> log_of(Node node) const;
  struct Since {
    std::uint32_t set = none;  ///< The seat's decision before this one, if it had one.
    std::vector<Event> events;
  };
  Since since_last_decision(Node node) const;
  std::size_t bytes() const { return nodes_.bytes(); }

 private:
  struct Link {
    Node parent = none;
    Event event;
  };
  Link link_of(Node node) const;

  exact::KeyTable nodes_{sizeof(Link)};
};

struct InformationSet {
  std::uint32_t parent = 0;  ///< The sequence that leads here.
  std::uint32_t first = 0;   ///< Its own sequences, up to but not including `end`.
  std::uint32_t end = 0;
  LogIndex::Node log = 0;
};

struct SeatTree {
  std::vector<InformationSet> sets;  ///< Each comes after the one that leads to it.
  std::vector<Move> moves{0};        ///< By sequence.
};

/// An end of the game.
struct Leaf {
  std::array<std::uint32_t, 2> sequences{};
  double weight = 0;  ///< Seat 0's payoff times the odds of chance's moves on the way.
};

struct Tree {
  std::array<SeatTree, 2> seats;
  LogIndex logs;
  std::vector<Leaf> leaves;
  /// The leaves' weights again, if they were asked for, and are few and short enough.
  std::optional<std::vector<Ratio>> exact_weights;
  std::int64_t histories = 0;

  std::size_t set_count() const { return seats[0].sets.size() + seats[1].sets.size(); }
};

/// For each seat and sequence, the weight of its move within its information set.
using Policy = std::array<std::vector<std::int64_t>, 2>;

/// The quick checks: two seats, a constant sum and perfect recall.
void require_duel(const AnyGame& game, std::string_view solver);
/// Refuses a game that a few random matches show to be far past the limits.
void require_small_tree(const AnyGame& game);

struct TreeOptions {
  bool exact_weights = false;
  /// Called once for each information set, in the order of its seat's `sets`.
  std::function<void(const Situation&)> on_new_set{};
};

/// Throws Refusal if the game is past the limits.
Tree compile(const AnyGame& game, const Lab& lab, const TreeOptions& options = {});

}  // namespace agon::solvers::cfr
