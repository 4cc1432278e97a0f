#include "tree.hpp"

#include <algorithm>
#include <bit>

namespace agon::solvers {

void SearchTree::restart(std::size_t nodes) {
  nodes_left_ = std::min(nodes, most_nodes);
  slots_.assign(std::bit_ceil(2 * nodes_left_), Node());
  mask_ = slots_.size() - 1;
  edges_used_ = 0;
}

SearchTree::Node* SearchTree::add(std::uint64_t key, std::span<const Move> moves) {
  const std::size_t end = edges_used_ + moves.size();
  if (nodes_left_ == 0 || end > most_edges) return nullptr;
  if (end > edges_.size()) edges_.resize(std::bit_ceil(end));
  --nodes_left_;
  Node& node = slot_for(key);
  node = {key, static_cast<EdgeIndex>(edges_used_), static_cast<std::uint32_t>(moves.size())};
  // The rest of an edge is set when it is first tried, which most never are.
  Edge* next = &edges_[edges_used_];
  for (const Move move : moves) (next++)->move = move;
  edges_used_ = end;
  return &node;
}

SearchTree::EdgeIndex SearchTree::select(Node& node, float exploration, Rng& rng) {
  Edge* const edges = &edges_[node.first];
  ++node.visits;
  if (node.tried < node.count) {
    Edge& drawn = edges[node.tried + rng.below(node.count - node.tried)];
    const Move move = std::exchange(drawn.move, edges[node.tried].move);
    edges[node.tried] = {.move = move};
    return node.first + node.tried++;
  }
  const float weight = exploration * std::sqrt(std::log(static_cast<float>(node.visits)));
  // Floats that are not negative order as their bits do. With the index below them, one integer
  // maximum finds the best edge, free of branches that the processor would mispredict.
  std::uint64_t best = 0;
  for (std::uint32_t i = 0; i < node.count; ++i) {
    const auto bound = std::bit_cast<std::uint32_t>(edges[i].mean + weight * edges[i].doubt);
    best = std::max(best, std::uint64_t{bound} << 32 | i);
  }
  return node.first + static_cast<std::uint32_t>(best);
}

}  // namespace agon::solvers
