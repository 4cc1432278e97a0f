#include "stated_odds.hpp"

namespace agon::solvers {

void require_policy(const AnyStrategy& strategy, std::string_view analyzer) {
  if (strategy.info().states_policy) return;
  throw Refusal(concat(strategy.name(), " does not state its probabilities, which ", analyzer,
                       " needs; use simulate or a tournament to measure it by playing"));
}

}  // namespace agon::solvers
