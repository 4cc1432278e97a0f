// Best responses in sequence form, in doubles or in exact fractions.
#pragma once

#include <algorithm>
#include <numeric>

#include "cfr/solving/assessment.hpp"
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

/// Adds the constant sum to the last seat's figures, which the tree counts without it.
template <class Number>
Assessment<Number> completed(const AnyGame& game, Assessment<Number> found) {
  found.payoffs.resize(game.seats());
  found.responses.resize(game.seats());
  if (paid_seats(game) == game.seats()) return found;
  Number sum{};
  if constexpr (std::is_same_v<Number, double>) {
    sum = game.info().constant_sum->to_double();
  } else {
    sum = *game.info().constant_sum;
  }
  found.payoffs.back() += sum;
  found.responses.back() += sum;
  return found;
}

/// Of a policy. `weights` picks the leaves' numbers.
template <class Number>
Assessment<Number> assess(const AnyGame& game, const Tree& tree, const Policy& policy,
                          std::vector<Number> Leaves::* weights, const Lab& lab) {
  const std::size_t seats = tree.seats.size();
  std::vector<std::vector<Number>> plans(seats);
  in_parallel(lab, seats, [&](std::size_t seat) {
    plans[seat] = plan_of<Number>(tree.seats[seat].sets, policy[seat]);
  });
  Assessment<Number> found{std::vector<Number>(seats), std::vector<Number>(seats)};
  in_parallel(lab, seats, [&](std::size_t seat) {
    std::vector<Number> values(plans[seat].size());
    for (const Leaves& leaves : tree.leaves) {
      for (std::size_t i = 0; i < leaves.count; ++i) {
        Number value = tree.weight(leaves.*weights, i, static_cast<Seat>(seat));
        for (std::size_t other = 0; other < seats; ++other) {
          if (other != seat) value = value * plans[other][leaves.sequences[other][i]];
        }
        values[leaves.sequences[seat][i]] += value;
      }
    }
    found.payoffs[seat] =
        std::inner_product(values.begin(), values.end(), plans[seat].begin(), Number{0});
    found.responses[seat] = best_response(tree.seats[seat].sets, values);
  });
  return completed(game, std::move(found));
}

/// Of the strategy that the tree was compiled with.
inline Policy stated_policy(const Tree& tree) {
  Policy policy;
  for (const SeatTree& own : tree.seats) policy.push_back(own.stated);
  return policy;
}

}  // namespace agon::solvers::cfr
