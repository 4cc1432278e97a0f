#include "engine/advice.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::engine {
namespace {

std::string odds(const AnyGame& game, const AnyStrategy& strategy, const Situation& situation) {
  constexpr std::size_t most_named = 4;
  WeightBuffer weights = game.weight_buffer();
  strategy.policy(situation, weights);
  std::vector<WeightedMove> likeliest(weights.begin(), weights.end());
  if (likeliest.size() == 1) return game.move_name(situation.seat, likeliest.front().move);
  std::ranges::stable_sort(likeliest, std::greater(), &WeightedMove::weight);
  std::vector<std::string> parts;
  for (const auto& [move, weight] : likeliest) {
    const double share = static_cast<double>(weight) / static_cast<double>(weights.total());
    if (!parts.empty() && (share < 0.01 || parts.size() == most_named)) break;
    parts.push_back(concat(game.move_name(situation.seat, move), " (", percent(share, 0), ")"));
  }
  return listed(parts, "or");
}

}  // namespace

std::string advice(const AnyGame& game, const AnyStrategy& strategy, const Situation& situation) {
  const auto name_of = [&](Move move) { return game.move_name(situation.seat, move); };
  if (const auto* judge = strategy.extension<MoveValues>()) {
    std::vector<double> values(situation.moves.size);
    check(judge->move_values(situation, std::span(values)));
    const auto best = std::ranges::max_element(values);
    return concat(name_of(situation.moves.data[best - values.begin()]),
                  ", for an expected payoff of ", decimal(*best));
  }
  if (strategy.info().states_policy) return odds(game, strategy, situation);
  const auto player = strategy.make_player();
  Move move = 0;
  check(player->begin(situation.seat, situation.log.size));
  check(player->choose(situation, move));
  return name_of(move);
}

}  // namespace agon::engine
