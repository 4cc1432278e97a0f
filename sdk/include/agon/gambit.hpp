// Games in Gambit's file formats. Link agon::gambit.
#pragma once

#include <agon/params.hpp>
#include <span>

namespace agon::gambit {

/// A cell is one move for each seat. As in the file, seat 0's move counts fastest.
struct PayoffTable {
  std::vector<std::vector<std::string>> moves;  ///< Their names, by seat.
  std::vector<Ratio> payoffs;                   ///< By cell, then by seat.
};

/// The names of moves that have none: "1", "2", …
std::vector<std::string> numbered_moves(std::size_t count);

// Limit (Gambit): a tree: moves deep
inline constexpr int most_depth = 10'000;
// Limit (Gambit): a tree: actions at a node
inline constexpr std::size_t most_actions = 100'000;

struct GameTree {
  static constexpr std::int32_t none = -1;

  /// Nodes that their mover cannot tell apart. Chance has them too.
  struct Set {
    Seat seat = no_seat;      ///< None for chance.
    std::int64_t number = 0;  ///< As in the file.
    Move first_action = 0;
    std::int32_t action_count = 0;
  };
  struct Action {
    std::string name;
    std::int64_t weight = 1;  ///< Of a chance action, which may be 0.
  };
  struct Node {
    std::int32_t set = none;  ///< None at a leaf.
    /// Where its children begin in `children`, or a leaf's payoffs in `payoffs`.
    std::int32_t first = 0;
  };

  int seats = 0;
  int depth = 0;
  std::vector<Node> nodes;  ///< The root first, and each node before its children.
  std::vector<std::int32_t> children;
  std::vector<Set> sets;
  std::vector<Action> actions;
  std::vector<Ratio> payoffs;  ///< Including the outcomes on the way to the leaf.

  std::int32_t child(const Node& node, Move action) const {
    return children[node.first + action - sets[node.set].first_action];
  }
  std::span<const Ratio> payoffs_at(const Node& leaf) const {
    return std::span(payoffs).subspan(leaf.first, seats);
  }
};

/// Each refuses a damaged file, with its line and the cause.
PayoffTable read_nfg(const InputFile& file);
GameTree read_efg(const InputFile& file);

}  // namespace agon::gambit
