#include "mcts.hpp"

#include <algorithm>
#include <map>

#include "search.hpp"

namespace agon::solvers {
namespace {

constexpr int simulations_between_stop_checks = 512;

}  // namespace

Mcts::Mcts(Params& params)
    : simulations_(params.integer("simulations", 1000, {1, 100'000'000},
                                  "Matches that it imagines before each move")),
      exploration_(static_cast<float>(
          params
              .number("exploration", Ratio(7, 10), {0, 100},
                      "How much it favours moves that it has seldom tried, for payoffs of 0 to 1")
              .to_double())) {}

void Mcts::prepare(const AnyGame& game, Lab& lab) {
  game_ = game;
  lab_ = lab;
  reads_log = game.info().resample_reads_log;
}

Move Mcts::choose(const Decision<>& decision, Rng& rng) const {
  if (decision.moves().size() == 1) return decision.moves().front();
  const auto merit = [](const SearchTree::Edge& edge) {
    return std::pair(edge.visits, edge.mean());
  };
  return std::ranges::max(search(decision, simulations_, rng), {}, merit).move;
}

void Mcts::move_values(const Decision<>& decision, std::span<double> values) const {
  const std::span<const Move> moves = decision.moves();
  const double lowest = game_.info().lowest_payoff.to_double();
  const double range = game_.info().highest_payoff.to_double() - lowest;
  const int enough_for_every_move = std::max(simulations_, static_cast<int>(moves.size()));
  Rng rng(lab_->seed());
  std::map<Move, double> found;
  for (const SearchTree::Edge& edge : search(decision, enough_for_every_move, rng)) {
    found[edge.move] = lowest + range * edge.mean();
  }
  std::ranges::transform(moves, values.begin(), [&](Move move) { return found.at(move); });
}

std::span<const SearchTree::Edge> Mcts::search(const Decision<>& decision, int simulations,
                                               Rng& rng) const {
  // One tree for each thread, not for each player, bounds the memory at a table of 64 searchers.
  thread_local SearchTree tree;
  try {
    Search search(game_, decision.situation(), tree, simulations, exploration_, rng);
    for (int done = 1; done <= simulations; ++done) {
      search.simulate();
      if (done % simulations_between_stop_checks == 0) lab_->progress();
    }
    if (!search.results().empty()) return search.results();
  } catch (const Refusal& refusal) {
    throw Refusal(concat(name, " cannot play ", game_.name(), ": ", refusal.what(),
                         "; or use another strategy"));
  }
  throw Error(concat("the resample of ", game_.name(), " does not give seat ", decision.seat(),
                     " the turn and the moves that it really has; run: agon check ", game_.name()));
}

}  // namespace agon::solvers
