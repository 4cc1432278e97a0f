#include "true_response.hpp"

#include "cfr/public_tree/public_response.hpp"
#include "cfr/sequence_form/limits.hpp"
#include "cfr/sequence_form/response.hpp"
#include "common/game_kinds.hpp"
#include "induction/induction.hpp"

namespace agon::solvers::cfr {
namespace {

// Limit (Solvers): exact `exploitability` on a public tree: moves times hands
constexpr double most_public_choices = 1'000'000'000;

TrueResponse from_exact(Assessment<Exact> exact) {
  Assessment<double> rounded;
  for (const Exact& payoff : exact.payoffs) rounded.payoffs.push_back(payoff.to_double());
  for (const Exact& payoff : exact.responses) rounded.responses.push_back(payoff.to_double());
  return {std::move(rounded), std::move(exact)};
}

TrueResponse by_positions(const AnyGame& game, const AnyStrategy& strategy, const Lab& lab) {
  const auto seats = static_cast<std::size_t>(game.seats());
  Assessment<Exact> found{{}, std::vector<Exact>(seats)};
  in_parallel(lab, seats + 1, [&](std::size_t responder) {
    std::vector<AnyStrategy> seating(seats, strategy);
    if (responder < seats) seating[responder] = {};
    Induction induction(game, lab, {.strategies = seating, .advice = "a response can be learnt"});
    const Worth worth = induction.work_out(game.start());
    std::vector<Exact> payoffs;
    for (Seat seat = 0; seat < game.seats(); ++seat)
      payoffs.push_back(induction.payoff(worth, seat));
    if (responder < seats) {
      found.responses[responder] = payoffs[responder];
    } else {
      found.payoffs = payoffs;
    }
  });
  return from_exact(std::move(found));
}

TrueResponse by_histories(const AnyGame& game, const Tree& tree, Haste haste, const Lab& lab) {
  const Policy policy = stated_policy(tree);
  try {
    if (tree.has_exact_weights && haste == Haste::once) {
      const auto found = assess(game, tree, policy, &Leaves::exact_weights, lab);
      return from_exact({{found.payoffs.begin(), found.payoffs.end()},
                         {found.responses.begin(), found.responses.end()}});
    }
  } catch (const Interrupted&) {
    throw;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a fraction has outgrown 64 bits.
  }
  return {assess(game, tree, policy, &Leaves::weights, lab)};
}

/// Empty unless it has one, and the strategy plays each round alike whatever led there.
Graph graph_for(const AnyGame& game, const StrategyInfo& strategy, Haste haste, const Lab& lab) {
  try {
    Graph graph = public_graph(game, most_public_choices / (haste == Haste::once ? 1 : 20), lab);
    if (graph.size() == 1 || !strategy.reads_log || strategy.forgets_rounds) return graph;
  } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): its histories may still do.
  }
  return {};
}

}  // namespace

TrueResponse true_response(const AnyGame& game, const AnyStrategy& strategy, Room room, Haste haste,
                           const Lab& lab) {
  require_recall(game, "a best response");
  if (is_open(game) && !strategy.info().reads_log) return by_positions(game, strategy, lab);
  const Graph graph = graph_for(game, strategy.info(), haste, lab);
  try {
    if (graph.empty() || (haste == Haste::once && graph.back().histories <= room.histories())) {
      return by_histories(game, compile(game, lab, room, strategy), haste, lab);
    }
  } catch (const Refusal&) {
    if (graph.empty()) throw;
  }
  return {assess_in_public(game, graph, strategy, lab)};
}

}  // namespace agon::solvers::cfr
