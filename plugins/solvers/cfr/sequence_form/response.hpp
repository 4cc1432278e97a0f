// Best responses in sequence form, in doubles or in exact fractions.
#pragma once

#include <algorithm>
#include <numeric>

#include "tree.hpp"

namespace agon::solvers::cfr {

/// For each of a seat's sequences, the chance that the seat makes all its moves.
template <class Number>
std::vector<Number> plan_of(const std::vector<InformationSet>& sets,
                            const std::vector<std::int64_t>& weights) {
  std::vector<Number> plan(weights.size(), 1);
  for (const InformationSet& set : sets) {
    const std::int64_t total =
        std::accumulate(weights.begin() + set.first, weights.begin() + set.end, std::int64_t{0});
    const Number unit = plan[set.parent] / static_cast<Number>(total);
    for (auto i = set.first; i < set.end; ++i) plan[i] = unit * static_cast<Number>(weights[i]);
  }
  return plan;
}

/// The most that a seat can get, if the matches that end right after each of its sequences are
/// worth `values` to it. They are overwritten.
template <class Number>
Number best_response(const std::vector<InformationSet>& sets, std::vector<Number>& values) {
  for (auto set = sets.rbegin(); set != sets.rend(); ++set) {
    values[set->parent] +=
        *std::max_element(values.begin() + set->first, values.begin() + set->end);
  }
  return values[0];
}

/// Of a policy. Seat 1's payoff counts here as minus seat 0's, whatever the constant sum.
template <class Number>
struct Assessment {
  Number value = 0;                   ///< To seat 0, when both seats play it.
  std::array<Number, 2> responses{};  ///< What each seat gets by its best response.

  Number exploitability() const { return (responses[0] + responses[1]) / 2; }
};

}  // namespace agon::solvers::cfr
