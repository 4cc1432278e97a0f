// Best responses in sequence form, in doubles or in exact fractions.
#pragma once

#include <algorithm>
#include <numeric>

#include "tree.hpp"

namespace agon::solvers::cfr {

/// For each of a seat's sequences, the chance that the seat makes all its moves.
template <class Number>
std::vector<Number> plan_of(const SeatTree& own, const std::vector<std::int64_t>& weights) {
  std::vector<Number> plan(weights.size(), 1);
  for (const InformationSet& set : own.sets) {
    const std::int64_t total =
        std::accumulate(weights.begin() + set.first, weights.begin() + set.end, std::int64_t{0});
    const Number unit = plan[set.parent] / static_cast<Number>(total);
    for (auto i = set.first; i < set.end; ++i) plan[i] = unit * static_cast<Number>(weights[i]);
  }
  return plan;
}

/// For each of `seat`'s sequences, seat 0's payoff from the matches that end right after it.
template <class Number>
void add_up_leaves(const Tree& tree, Seat seat, const std::vector<Number>& others_plan,
                   std::vector<Number>& values) {
  values.assign(tree.seats[seat].moves.size(), 0);
  for (std::size_t i = 0; i < tree.leaves.size(); ++i) {
    const Leaf& leaf = tree.leaves[i];
    const Number reach = others_plan[leaf.sequences[1 - seat]];
    if constexpr (std::is_same_v<Number, double>) {
      values[leaf.sequences[seat]] += reach * leaf.weight;
    } else {
      values[leaf.sequences[seat]] += reach * (*tree.exact_weights)[i];
    }
  }
}

/// Seat 0's expected payoff under a policy, and when either seat answers it as well as it can.
template <class Number>
struct Assessment {
  Number value = 0;
  std::array<Number, 2> with_response{};  ///< By the seat that responds.

  Number exploitability() const { return (with_response[0] - with_response[1]) / 2; }
};

template <class Number>
Assessment<Number> assess(const Tree& tree, const Policy& policy) {
  const std::array plans{plan_of<Number>(tree.seats[0], policy[0]),
                         plan_of<Number>(tree.seats[1], policy[1])};
  Assessment<Number> found;
  std::vector<Number> values;
  for (const Seat seat : {0, 1}) {
    add_up_leaves(tree, seat, plans[1 - seat], values);
    if (seat == 0) {
      found.value = std::inner_product(values.begin(), values.end(), plans[0].begin(), Number{0});
    }
    const std::vector<InformationSet>& sets = tree.seats[seat].sets;
    for (auto set = sets.rbegin(); set != sets.rend(); ++set) {
      const auto first = values.begin() + set->first;
      const auto end = values.begin() + set->end;
      values[set->parent] +=
          *(seat == 0 ? std::max_element(first, end) : std::min_element(first, end));
    }
    found.with_response[seat] = values[0];
  }
  return found;
}

}  // namespace agon::solvers::cfr
