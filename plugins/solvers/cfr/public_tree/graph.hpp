// A game of two seats whose secrets are all dealt at the start of a round, as an onlooker sees it.
//
// What a seat has seen of the deal is its hand. A scene is a decision, for all pairs of hands at
// once. Paths that leave each pair in the same position share their scene, so the graph is small
// even where the tree that it unfolds to is not.
#pragma once

#include <agon/agon.hpp>

namespace agon::solvers::cfr {

using EventRun = std::vector<Event>;

/// The pairs of hands for which a move ends the round.
struct Ending {
  struct Pair {
    std::array<std::uint32_t, 2> hands{};
    double chance = 0;    ///< Of the deal, and of chance's moves since.
    double payoff = 0;    ///< Seat 0's, if the match is over.
    int next_round = -1;  ///< If it is not.
  };
  struct Sequel {
    EventRun events;
    int round = 0;
  };
  std::vector<Pair> pairs;
  std::vector<Sequel> sequels;  ///< Which round follows on what both have seen.
};

struct Scene {
  struct Branch {
    EventRun events;  ///< The move, and all that follows from it.
    std::uint32_t scene = 0;
  };
  struct Step {
    int ending = -1;
    std::uint32_t first_branch = 0;
    std::uint32_t end_branch = 0;
  };

  Seat mover = 0;
  std::vector<Move> moves;
  std::vector<Step> steps;  ///< By move.
  std::vector<Branch> branches;
  /// By the mover's hand, unless it cannot hold that here.
  std::vector<std::optional<ViewBuffer>> views;

  // Of the tree that it unfolds to.
  double choices = 0;  ///< A move for a hand is one.
  double information_sets = 0;
  double histories = 0;           ///< Later rounds included.
  std::size_t moves_on_path = 0;  ///< The most that the scenes along one path have in all.
  bool is_shared_out = false;  ///< Whether it is so large a part that its moves are worth threads.

  /// Whether its one move ends the round.
  bool is_foregone() const { return moves.size() == 1 && branches.empty(); }
};

struct Round {
  std::array<std::vector<EventRun>, 2> hands;  ///< By seat.
  std::array<EventRun, 2> past;                ///< By seat, one of the logs that lead here.
  std::vector<Scene> scenes;                   ///< The last is the first to be played.
  std::vector<Ending> endings;
  double histories = 0;
  int height = 0;  ///< The most rounds that can follow.

  const Scene& opening() const { return scenes.back(); }
};

/// Each round comes after all that can follow it, so the last is the first to be played.
using Graph = std::vector<Round>;

/// Throws a Refusal that says why, if the game has no such graph or its tree has more choices.
Graph public_graph(const AnyGame& game, double most_choices, const Lab& lab);

}  // namespace agon::solvers::cfr
