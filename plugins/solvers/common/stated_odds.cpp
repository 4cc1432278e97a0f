#include "stated_odds.hpp"

#include <algorithm>

namespace agon::solvers {

std::span<const WeightedMove> StatedOdds::read(const AnyStrategy& strategy,
                                               const Situation& situation) {
  by_move_.clear();
  for (const Move move : situation.moves.view()) by_move_.push_back({move, 0});
  strategy.policy(situation, stated_);
  if (stated_.empty()) throw Error(concat(strategy.name(), " gives no move any chance"));
  auto place = by_move_.begin();
  for (const WeightedMove& stated : stated_) {
    // Most strategies keep the order of the moves, so the search goes on from the last one.
    const auto is_stated = [&](const WeightedMove& legal) { return legal.move == stated.move; };
    place = std::find_if(place, by_move_.end(), is_stated);
    if (place == by_move_.end()) place = std::find_if(by_move_.begin(), place, is_stated);
    if (place == by_move_.end()) {
      throw Error(concat(strategy.name(), " would make move ", stated.move, ", which is illegal"));
    }
    place->weight += stated.weight;
  }
  return by_move_;
}

void require_policy(const AnyStrategy& strategy, std::string_view analyzer) {
  if (strategy.info().states_policy) return;
  throw Refusal(concat(strategy.name(), " does not state its probabilities, which ", analyzer,
                       " needs; use simulate or a tournament to measure it by playing"));
}

}  // namespace agon::solvers
