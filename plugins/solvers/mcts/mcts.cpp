#include "mcts.hpp"

#include <algorithm>
#include <map>

namespace agon::solvers {
namespace {

constexpr int simulations_between_stop_checks = 512;

}  // namespace

Mcts::Mcts(Params& params) {
  settings_.simulations = params.integer("simulations", 1000, {1, 100'000'000},
                                         "Matches that it imagines before each move");
  settings_.exploration = static_cast<float>(
      params
          .number("exploration", Ratio(7, 10), {0, 100},
                  "How much it favours moves that it has seldom tried, for payoffs of 0 to 1")
          .to_double());
  settings_.estimates_share =
      params
          .number("estimate", 1, {0, 1},
                  "The weight of the game's estimate, if it has one; the rest is a playout's")
          .to_double();
  const Value prove = params.value(
      "prove", Shape::flag(), {},
      "Whether it backs up proven wins and losses; if left out, in games that have an estimate");
  if (!prove.is_null()) proves_ = prove.as_bool();
}

void Mcts::prepare(const AnyGame& game, Lab& lab) {
  game_ = game;
  lab_ = lab;
  reads_log = game.info().resample_reads_log;
  const Estimator* estimator = Estimator::of(game.boundary());
  if (settings_.estimates_share > 0) settings_.estimator = estimator;
  settings_.proves = proves_.value_or(estimator != nullptr);
}

Move Mcts::choose(const Decision<>& decision, Rng& rng) const {
  if (decision.moves().size() == 1) return decision.moves().front();
  const std::vector<Search::Result> results = search(decision, false, rng);
  // Visits say nothing of a move that is proven to win or to lose.
  const bool all_proven = std::ranges::all_of(results, &Search::Result::is_proven);
  const auto merit = [&](const Search::Result& result) {
    const bool is_decided = result.reward <= 0 || Search::is_win(result.reward);
    const double sure = result.is_proven && (is_decided || all_proven) ? result.reward : 0.5;
    return std::tuple(sure, result.visits, result.reward);
  };
  return std::ranges::max(results, {}, merit).move;
}

void Mcts::move_values(const Decision<>& decision, std::span<double> values) const {
  const double lowest = game_.info().lowest_payoff.to_double();
  const double range = game_.info().highest_payoff.to_double() - lowest;
  Rng rng(lab_->seed());
  std::map<Move, double> found;
  for (const Search::Result& result : search(decision, true, rng)) {
    found[result.move] = lowest + range * result.reward;
  }
  std::ranges::transform(decision.moves(), values.begin(),
                         [&](Move move) { return found.at(move); });
}

std::vector<Search::Result> Mcts::search(const Decision<>& decision, bool wants_all,
                                         Rng& rng) const {
  // One tree for each thread, not for each player, bounds the memory at a table of 64 searchers.
  thread_local SearchTree tree;
  const int least = wants_all ? static_cast<int>(decision.moves().size()) : 1;
  Search::Settings settings = settings_;
  settings.simulations = std::max(settings.simulations, least);
  try {
    Search search(game_, decision.situation(), tree, settings, rng);
    for (int done = 1; done <= settings.simulations; ++done) {
      search.simulate();
      if (done >= least && search.is_proven()) break;
      if (done % simulations_between_stop_checks == 0) lab_->progress();
    }
    if (std::vector<Search::Result> results = search.results(); !results.empty()) return results;
  } catch (const Refusal& refusal) {
    throw Refusal(concat(name, " cannot play ", game_.name(), ": ", refusal.what(),
                         "; or use a strategy that does not search, such as random"));
  }
  throw Error(concat("the resample of ", game_.name(), " does not give seat ", decision.seat(),
                     " the turn and the moves that it really has; run: agon check ", game_.name()));
}

}  // namespace agon::solvers
