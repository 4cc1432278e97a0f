#include "tournament/block.hpp"

#include <agon/words.hpp>
#include <cmath>

#include "base/text.hpp"
#include "session/session.hpp"

namespace agon::tournament {

Seats PlayedMatch::faulted() const {
  Seats seats = nobody;
  for (const SeatFault& one : faults) seats |= only(one.seat);
  return seats;
}

std::vector<double> PlayedMatch::measures(const Plan& plan, std::int64_t deal) const {
  return measures_of(plan.game, seed_of_deal(plan.seed, deal), moves);
}

Forfeit PlayedMatch::forfeit(const Plan& plan, std::int64_t deal) const {
  if (faults.empty()) return {};
  const GameInfo& game = plan.game.info();
  const auto stated = std::ranges::find(game.measures, forfeit_measure, &Measure::name);
  if (stated == game.measures.end()) return {faulted(), game.lowest_payoff};
  const double payoff = measures(plan, deal)[stated - game.measures.begin()];
  // Decimals and small denominators come out exact, and the rest to a double's digits.
  std::int64_t parts = 720'720;
  while (parts < 1'000'000'000'000'000 && std::abs(payoff) * static_cast<double>(parts) < 1e13)
    parts *= 10;
  const Ratio nearest(std::llround(payoff * static_cast<double>(parts)), parts);
  return {faulted(), std::clamp(nearest, game.lowest_payoff, game.highest_payoff)};
}

Unit block_with(std::int64_t deal, const Plan& plan, const Table& table, int rotation) {
  const std::int64_t first = deal - deal % deals_per_block;
  return {table, rotation, first, std::min(deals_per_block, plan.deals - first)};
}

std::string cause_of(const results::Fault& fault) {
  std::string cause = concat(static_cast<int>(fault.kind));
  if (fault.kind != results::Fault::Kind::crash) return cause;
  // A traceback ends with the exception's name, a colon and the values at hand.
  const std::string_view message = trimmed(fault.message);
  const std::size_t last_line = message.rfind('\n') + 1;
  return cause.append(message.substr(0, message.find(':', last_line)));
}

}  // namespace agon::tournament
