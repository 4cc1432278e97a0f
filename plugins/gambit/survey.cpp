#include "survey.hpp"

#include <agon/payoffs.hpp>
#include <algorithm>
#include <cmath>

namespace agon::efg {
namespace {

using gambit::GameTree;

/// Calls `visit(parent, action, child)` for each move that can happen, parents before children.
template <class Visit>
void for_each_possible_move(const GameTree& tree, Visit visit) {
  std::vector<bool> is_possible(tree.nodes.size());
  is_possible[0] = true;
  for (std::size_t parent = 0; parent < tree.nodes.size(); ++parent) {
    const GameTree::Node& node = tree.nodes[parent];
    if (!is_possible[parent] || node.set == GameTree::none) continue;
    const GameTree::Set& set = tree.sets[node.set];
    for (Move action = set.first_action; action < set.first_action + set.action_count; ++action) {
      if (tree.actions[action].weight == 0) continue;
      const auto child = static_cast<std::size_t>(tree.child(node, action));
      is_possible[child] = true;
      visit(parent, action, child);
    }
  }
}

/// The logarithm of each node's chance under random play, which a deep tree would round to 0.
std::vector<std::optional<double>> log_chances(const GameTree& tree) {
  std::vector<double> totals;
  for (const GameTree::Set& set : tree.sets) {
    double& total = totals.emplace_back();
    for (int i = 0; i < set.action_count; ++i) {
      total += static_cast<double>(tree.actions[set.first_action + i].weight);
    }
  }
  std::vector<std::optional<double>> chances(tree.nodes.size());
  chances[0] = 0;
  for_each_possible_move(tree, [&](std::size_t parent, Move action, std::size_t child) {
    const auto weight = static_cast<double>(tree.actions[action].weight);
    chances[child] = *chances[parent] + std::log(weight / totals[tree.nodes[parent].set]);
  });
  return chances;
}

/// A seat recalls all if it reaches each of its information sets after one and the same own move.
bool recalls_all(const GameTree& tree, Seat seat) {
  std::vector<Move> last_move(tree.nodes.size(), GameTree::none);
  std::vector<std::optional<Move>> entered_after(tree.sets.size());
  bool recalls = true;
  for_each_possible_move(tree, [&](std::size_t parent, Move action, std::size_t child) {
    const std::int32_t set = tree.nodes[parent].set;
    const bool is_own = tree.sets[set].seat == seat;
    last_move[child] = is_own ? action : last_move[parent];
    if (!is_own) return;
    if (!entered_after[set]) entered_after[set] = last_move[parent];
    recalls = recalls && entered_after[set] == last_move[parent];
  });
  return recalls;
}

}  // namespace

Survey::Survey(GameTree& tree) {
  const std::vector<std::optional<double>> chances = log_chances(tree);
  std::vector<std::int32_t> places;
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const GameTree::Node& node = tree.nodes[index];
    if (!chances[index]) continue;
    if (node.set == GameTree::none) {
      for (Seat seat = 0; seat < tree.seats; ++seat) places.push_back(node.first + seat);
    } else if (const GameTree::Set& set = tree.sets[node.set]; set.seat != no_seat) {
      sets_[{set.seat, set.number}].nodes.push_back(static_cast<std::int32_t>(index));
    }
  }

  std::vector<Ratio> payoffs;
  for (const std::int32_t place : places) payoffs.push_back(tree.payoffs[place]);
  facts_ = settle_payoffs(payoffs, tree.seats).facts;
  for (std::size_t i = 0; i < places.size(); ++i) tree.payoffs[places[i]] = payoffs[i];
  facts_.most_turns = tree.depth;
  facts_.most_choices = 1;
  for (const GameTree::Set& set : tree.sets) {
    facts_.most_choices = std::max(facts_.most_choices, set.action_count);
  }
  for (Seat seat = 0; seat < tree.seats; ++seat) facts_.perfect_recall &= recalls_all(tree, seat);

  const auto chance_of = [&](std::int32_t node) { return *chances[node]; };
  for (auto& [key, members] : sets_) {
    facts_.hidden_information |= members.nodes.size() > 1;
    const double likeliest = chance_of(std::ranges::max(members.nodes, {}, chance_of));
    double sum = 0;
    for (const std::int32_t node : members.nodes) {
      members.running_odds.push_back(sum += std::exp(chance_of(node) - likeliest));
    }
  }
  facts_.hidden_turn_order = facts_.hidden_information;
}

std::int32_t Survey::guess_node(Seat seat, std::int64_t set_number, Rng& rng) const {
  const Members& members = sets_.at({seat, set_number});
  const std::vector<double>& odds = members.running_odds;
  return members.nodes[std::ranges::lower_bound(odds, rng.unit() * odds.back()) - odds.begin()];
}

}  // namespace agon::efg
