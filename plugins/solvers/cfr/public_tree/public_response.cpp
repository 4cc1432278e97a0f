#include "public_response.hpp"

#include "common/stated_odds.hpp"

namespace agon::solvers::cfr {
namespace {

/// Asks a strategy, hand by hand. It knows its path by the place before it.
struct AskingPlace {
  const AnyGame& game;
  const AnyStrategy& strategy;
  const Round& round;
  const Lab& lab;
  const AskingPlace* before = nullptr;
  Log events{};

  AskingPlace after(const Scene& scene, std::size_t branch) const {
    return {game, strategy, round, lab, this, scene.branches[branch].events};
  }

  void add_path(EventRun& log) const {
    if (before != nullptr) before->add_path(log);
    log.insert(log.end(), events.begin(), events.end());
  }

  void odds(const Scene& scene, const Lanes* reach, Lanes* out) const {
    lab.progress();
    const std::size_t width = width_of(round, scene.mover);
    std::fill_n(out, scene.moves.size() * width, Lanes{});
    StatedOdds stated_odds(game);
    EventRun log;
    for (std::size_t hand = 0; hand < scene.views.size(); ++hand) {
      if (!scene.views[hand] || of_hand(reach, hand) == 0) continue;
      if (strategy.info().reads_log) {
        const EventRun& dealt = round.hands[scene.mover][hand];
        log = round.past[scene.mover];
        log.insert(log.end(), dealt.begin(), dealt.end());
        add_path(log);
      }
      const auto stated = stated_odds.read(
          strategy, {scene.mover, scene.views[hand]->data(), Log(log), std::span(scene.moves)});
      double total = 0;
      for (const WeightedMove& move : stated) total += static_cast<double>(move.weight);
      for (std::size_t i = 0; i < stated.size(); ++i) {
        add_to_hand(out + i * width, hand,
                    static_cast<float>(static_cast<double>(stated[i].weight) / total));
      }
    }
  }
};

}  // namespace

Assessment<double> assess_in_public(const AnyGame& game, const Graph& graph,
                                    const AnyStrategy& strategy, const Lab& lab) {
  Worths worths(graph);
  Assessment<double> found;
  for (int index = 0; index < std::ssize(graph); ++index) {
    lab.progress(static_cast<double>(index) / static_cast<double>(graph.size()));
    const AskingPlace start{game, strategy, graph[index], lab};
    found = assess_round(game, graph, index, start, worths, lab);
  }
  return found;
}

}  // namespace agon::solvers::cfr
