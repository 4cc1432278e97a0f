#include "minimax.hpp"

#include <algorithm>
#include <numeric>

#include "alpha_beta.hpp"
#include "induction/open_game.hpp"

namespace agon::solvers {
namespace {

/// Values nearer than this share of the range differ only by rounding.
constexpr double rounding_of_values = 1e-12;

}  // namespace

Minimax::Minimax(Params& params)
    : depth_(params.integer("depth", 4, {1, 400},
                            "The moves that it looks ahead, its own and the others'")),
      steps_(params.optional_integer(
          "steps", {1, 2'000'000'000},
          "If a search would try more moves than this, it keeps to a lesser depth")) {}

void Minimax::prepare(const AnyGame& game, Lab& lab) {
  require_open_game(game, name);
  game_ = game;
  lab_ = lab;
  reads_log = game.info().resample_reads_log;
}

void Minimax::policy(const Decision<>& decision, Weights& weights) const {
  if (decision.moves().size() == 1) return weights.add(decision.moves().front());
  const std::vector<double> values = look_ahead(decision, false);
  const double range =
      game_.info().highest_payoff.to_double() - game_.info().lowest_payoff.to_double();
  const double enough = std::ranges::max(values) - range * rounding_of_values;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] >= enough) weights.add(decision.moves()[i]);
  }
}

void Minimax::move_values(const Decision<>& decision, std::span<double> values) const {
  std::ranges::copy(look_ahead(decision, true), values.begin());
}

/// It deepens a move at a time, so that it takes the quickest win and puts off a sure loss.
std::vector<double> Minimax::look_ahead(const Decision<>& decision, bool wants_all) const {
  Position position = game_.start();
  Rng unused;
  game_.resample(decision.situation(), unused, position);
  const double lowest = game_.info().lowest_payoff.to_double();
  const double highest = game_.info().highest_payoff.to_double();
  const double margin = 2 * (highest - lowest) * rounding_of_values;
  AlphaBeta search(game_, *lab_, decision.seat());
  std::vector<std::size_t> order(decision.moves().size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<double> values;
  try {
    for (int depth = 1; depth <= depth_; ++depth) {
      std::vector<double> deeper(order.size());
      double best = lowest;
      for (const std::size_t i : order) {
        const Window window{wants_all ? lowest : best - margin, highest};
        deeper[i] = search.value_after(position, decision.moves()[i], depth, window);
        best = std::max(best, deeper[i]);
      }
      if (best == lowest && depth > 1 && !wants_all) break;
      values = std::move(deeper);
      if (best == highest || !search.has_guessed()) break;
      std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return values[i]; });
      search.limit_steps(steps_ ? *steps_ : AlphaBeta::no_limit);
    }
  } catch (const AlphaBeta::OutOfSteps&) {
    return values;
  } catch (const AlphaBeta::OutOfDepth&) {
    throw Refusal(concat("this ", game_.name(), " has too many moves for minimax to hold at depth ",
                         depth_, "; lower depth, or use mcts"));
  }
  return values;
}

}  // namespace agon::solvers
