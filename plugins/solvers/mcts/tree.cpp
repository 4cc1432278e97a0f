#include "tree.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace agon::solvers {
namespace {

float root_of_log(std::uint32_t visits) { return std::sqrt(std::log(static_cast<float>(visits))); }

/// Nearly all nodes have few visits.
const auto first_roots_of_logs = [] {
  std::array<float, 2048> roots{};
  for (std::uint32_t visits = 1; visits < roots.size(); ++visits)
    roots[visits] = root_of_log(visits);
  return roots;
}();

}  // namespace

void SearchTree::restart(std::size_t nodes) {
  nodes_left_ = std::min(nodes, most_nodes);
  slots_.assign(std::bit_ceil(2 * nodes_left_), free_slot);
  nodes_.clear();
  nodes_.reserve(nodes_left_);
  mask_ = slots_.size() - 1;
  edges_used_ = 0;
}

SearchTree::Node* SearchTree::add(std::uint64_t key, Seat seat, std::span<const Move> moves) {
  const std::size_t end = edges_used_ + (moves.size() + lanes - 1) / lanes * lanes;
  if (nodes_left_ == 0 || end > most_edges) return nullptr;
  if (end > edges_.size()) {
    edges_.resize(std::bit_ceil(end));
    bounds_.resize(edges_.size() / lanes);
    links_.resize(edges_.size());
  }
  --nodes_left_;
  slot_for(key) = static_cast<Slot>(nodes_.size());
  nodes_.push_back({.key = key,
                    .first = static_cast<EdgeIndex>(edges_used_),
                    .count = static_cast<std::uint32_t>(moves.size()),
                    .seat = seat});
  // The rest of an edge is set when it is first tried, which most never are.
  Edge* next = &edges_[edges_used_];
  for (const Move move : moves) (next++)->move = move;
  bounds_[end / lanes - 1] = {Floats{} - 1, Floats{}};  // So that no spare lane is ever best.
  edges_used_ = end;
  return &nodes_.back();
}

SearchTree::EdgeIndex SearchTree::select(Node& node, float exploration, Rng& rng) {
  ++node.visits;
  if (node.tried == node.count) return most_promising(node, exploration);
  Edge* const edges = &edges_[node.first];
  Edge& drawn = edges[node.tried + rng.below(node.count - node.tried)];
  const Move move = std::exchange(drawn.move, edges[node.tried].move);
  edges[node.tried] = {.move = move};
  links_[node.first + node.tried] = {};
  return node.first + node.tried++;
}

SearchTree::EdgeIndex SearchTree::most_promising(const Node& node, float exploration) const {
  const float weight =
      exploration * (node.visits < first_roots_of_logs.size() ? first_roots_of_logs[node.visits]
                                                              : root_of_log(node.visits));
  Floats best = Floats{} - 1;
  Integers best_at{};
  for (EdgeIndex at = node.first; at < node.first + node.count; at += lanes) {
    const Bounds& bounds = bounds_[at / lanes];
    const Floats upper = bounds.mean + weight * bounds.doubt;
    best_at = upper > best ? Integers{} + static_cast<std::int32_t>(at) : best_at;
    best = best > upper ? best : upper;
  }
  // Read as an integer, a bound keeps its order, and a spare lane's is negative. With the edge
  // below it, a maximum finds the best without a branch for the processor to mispredict.
  std::int64_t winner = 0;
  for (std::uint32_t lane = 0; lane < lanes; ++lane) {
    const std::int64_t bound = std::bit_cast<std::int32_t>(float{best[lane]});
    winner = std::max(winner, bound << 32 | (best_at[lane] + lane));
  }
  return static_cast<EdgeIndex>(winner);
}

}  // namespace agon::solvers
