// What a search has learnt about each decision. It knows no rules: a decision is just a key.
#pragma once

#include <agon/choices.hpp>
#include <agon/turn.hpp>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace agon::solvers {

class SearchTree {
 public:
  /// A full tree stops growing; the search goes on refining what it holds.
  // Limit (Solvers): `mcts`: decisions in a thread's tree
  static constexpr std::size_t most_nodes = std::size_t{1} << 19;
  // Limit (Solvers): `mcts`: moves in a thread's tree
  static constexpr std::size_t most_edges = std::size_t{1} << 21;

  /// One move at one decision. Rewards run from 0 to 1.
  struct Edge {
    double total = 0;
    std::uint32_t visits = 0;
    Move move = 0;

    double mean() const { return total / visits; }
  };
  using EdgeIndex = std::uint32_t;

  /// An index of a node or an ending that stands for none.
  static constexpr std::uint32_t nowhere = ~std::uint32_t{0};

  /// Where an edge is sure to lead, so that the rules need not be asked again.
  struct Link {
    std::uint32_t to = nowhere;  ///< A node, or an ending.
    std::uint16_t forced = 0;    ///< The moves on the way that leave no choice.
    bool is_ending = false;
  };

  struct Node {
    std::uint64_t key = 0;
    EdgeIndex first = 0;
    std::uint32_t count = 0;
    std::uint32_t tried = 0;  ///< The edges that have been tried come first.
    std::uint32_t visits = 0;
    std::uint32_t ending = nowhere;  ///< To which best play is proven to lead.
    Seat seat = 0;
  };

  /// Forgets everything, keeps its memory, and makes room for up to `nodes`.
  void restart(std::size_t nodes);

  /// Null if there is none. A node stays in place until `restart`.
  Node* find(std::uint64_t key) {
    const Slot slot = slot_for(key);
    return slot != free_slot ? &nodes_[slot] : nullptr;
  }
  /// Null if the tree is full.
  Node* add(std::uint64_t key, Seat seat, std::span<const Move> moves);

  /// Each move once in random order, and after that the one with the highest UCB1 bound.
  EdgeIndex select(Node& node, float exploration, Rng& rng);
  void reward(EdgeIndex index, double reward) {
    Edge& edge = edges_[index];
    edge.total += reward;
    const float share = 1 / static_cast<float>(++edge.visits);
    Bounds& bounds = bounds_[index / lanes];
    bounds.mean[index % lanes] = static_cast<float>(edge.total) * share;
    bounds.doubt[index % lanes] = std::sqrt(share);
  }

  /// The edge's reward is certain, so there is nothing to explore. One of 0 is never taken again.
  void fix(EdgeIndex index, double reward) {
    Bounds& bounds = bounds_[index / lanes];
    bounds.mean[index % lanes] = reward > 0 ? static_cast<float>(reward) : -1;
    bounds.doubt[index % lanes] = 0;
  }

  const Edge& edge(EdgeIndex index) const { return edges_[index]; }
  Link& link(EdgeIndex index) { return links_[index]; }
  Node& node(std::uint32_t index) { return nodes_[index]; }
  std::uint32_t index_of(const Node& node) const {
    return static_cast<std::uint32_t>(&node - nodes_.data());
  }
  /// The ending to which a tried edge is proven to lead, or `nowhere`.
  std::uint32_t ending_of(EdgeIndex index) const {
    const Link& link = links_[index];
    return link.is_ending || link.to == nowhere ? link.to : nodes_[link.to].ending;
  }

 private:
  /// Choosing among edges is most of a search's work, so it takes four at a time.
  static constexpr std::uint32_t lanes = 4;
  using Floats [[gnu::vector_size(lanes * sizeof(float))]] = float;
  using Integers [[gnu::vector_size(lanes * sizeof(std::int32_t))]] = std::int32_t;
  struct Bounds {
    Floats mean;
    Floats doubt;  ///< 1 / sqrt(visits)
  };

  EdgeIndex most_promising(const Node& node, float exploration) const;

  /// A node's index. Small slots and close-packed nodes keep a large search in the cache.
  using Slot = std::uint32_t;
  static constexpr Slot free_slot = ~Slot{0};

  Slot& slot_for(std::uint64_t key) {
    std::size_t index = key & mask_;
    while (slots_[index] != free_slot && nodes_[slots_[index]].key != key) {
      index = (index + 1) & mask_;
    }
    return slots_[index];
  }

  std::vector<Slot> slots_;  ///< Open addressing, never more than half full.
  std::size_t mask_ = 0;
  std::vector<Node> nodes_;
  std::size_t nodes_left_ = 0;
  std::vector<Edge> edges_;     ///< Only the first `edges_used_` belong to this search.
  std::vector<Bounds> bounds_;  ///< Beside the edges. Each node starts a new one.
  std::vector<Link> links_;     ///< Beside the edges.
  std::size_t edges_used_ = 0;
};

}  // namespace agon::solvers
