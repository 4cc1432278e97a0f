// Fixed seatings on shared deals, spread over all threads.
#include <agon/detail/luck.hpp>
#include <agon/lab.hpp>
#include <agon/walk.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <mutex>

namespace agon {
namespace {

/// Enough blocks to keep many threads busy to the end, and few enough to cost nothing.
constexpr std::int64_t most_blocks = 512;
constexpr std::int64_t moves_between_stop_checks = 4096;

Match seated_match(const AnyGame& game, const std::vector<AnyStrategy>& strategies) {
  const auto seats = static_cast<std::size_t>(game.seats());
  if (strategies.size() != 1 && strategies.size() != seats) {
    throw Refusal(concat("give one strategy for all seats, or ", seats, ": one for each"));
  }
  Match match(game);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    match.seat(static_cast<Seat>(seat), strategies[seat % strategies.size()]);
  }
  return match;
}

/// `play(match, deal, tallies)` plays one deal and adds it up.
template <class Play>
std::vector<Tally> add_up_deals(const Lab& lab, const AnyGame& game,
                                const std::vector<AnyStrategy>& strategies, std::int64_t deals,
                                std::size_t tally_count, const Play& play) {
  const bool all_random = std::all_of(strategies.begin(), strategies.end(),
                                      [](const AnyStrategy& one) { return one.info().uniform; });
  const std::int64_t block = std::max<std::int64_t>(all_random ? 1024 : 8, deals / most_blocks);
  std::vector<Tally> totals(tally_count);
  std::mutex totals_mutex;
  lab.parallel((deals + block - 1) / block, [&](std::int64_t index) {
    Match match = seated_match(game, strategies);
    std::vector<Tally> tallies(tally_count);
    Play own_play = play;
    std::int64_t unchecked_moves = 0;
    const std::int64_t end = std::min(deals, (index + 1) * block);
    for (std::int64_t deal = index * block; deal < end; ++deal) {
      own_play(match, deal, tallies);
      // Intervals rest on the facts. The first deals show any slip that would move a figure.
      if (deal < 1000) require_fitting_payoffs(game, match.payoffs());
      unchecked_moves += match.moves() + 1;
      if (unchecked_moves > moves_between_stop_checks) {
        lab.progress();
        unchecked_moves = 0;
      }
    }
    const std::lock_guard lock(totals_mutex);
    for (std::size_t i = 0; i < tally_count; ++i) totals[i] += tallies[i];
  });
  return totals;
}

}  // namespace

Simulation Lab::simulate(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                         std::int64_t matches) const {
  const GameInfo& info = game.info();
  const auto seats = static_cast<std::size_t>(info.seats);
  const std::vector<Tally> tallies =
      add_up_deals(*this, game, strategies, matches, seats + info.measures.size() + 1,
                   [root = seed()](Match& match, std::int64_t deal, std::vector<Tally>& sums) {
                     match.play(derive_seed(root, static_cast<std::uint64_t>(deal)));
                     auto next = sums.begin();
                     for (const Ratio payoff : match.payoffs()) (next++)->add(deal, payoff);
                     for (const double value : match.measures()) (next++)->add_real(deal, value);
                     next->add(deal, match.moves());
                   });
  Simulation simulation;
  auto next = tallies.begin();
  for (std::size_t seat = 0; seat < seats; ++seat, ++next) {
    simulation.payoff_tallies.push_back(*next);
    simulation.payoffs.push_back(
        next->estimate(matches, info.lowest_payoff.to_double(), info.highest_payoff.to_double()));
  }
  for (const Measure& measure : info.measures) {
    simulation.measures.push_back((next++)->estimate(matches, measure.lowest, measure.highest));
  }
  simulation.moves = next->estimate(matches);
  simulation.moves.low = std::max(simulation.moves.low, 0.0);

  const auto is_steady = [&](const Estimate& one) {
    return matches < 2 || one.standard_error == 0;
  };
  if (!std::ranges::all_of(simulation.payoffs, is_steady) || !is_steady(simulation.moves) ||
      !std::ranges::all_of(simulation.measures, is_steady)) {
    return simulation;
  }
  std::vector<AnyStrategy> seated = strategies;
  seated.resize(seats, strategies.at(0));
  if (detail::draws_luck(game, seated)) return simulation;
  for (Estimate& payoff : simulation.payoffs) payoff = detail::without_luck(payoff);
  for (Estimate& measure : simulation.measures) measure = detail::without_luck(measure);
  simulation.moves = detail::without_luck(simulation.moves);
  return simulation;
}

std::vector<Tally> Lab::observe(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                                std::int64_t matches, int tally_count,
                                const Observer& observer) const {
  return add_up_deals(*this, game, strategies, matches, static_cast<std::size_t>(tally_count),
                      [&observer, root = seed(), transcript = Transcript()](
                          Match& match, std::int64_t deal, std::vector<Tally>& sums) mutable {
                        transcript.lines.clear();
                        match.play(derive_seed(root, static_cast<std::uint64_t>(deal)),
                                   &transcript);
                        observer(deal, match, transcript, sums);
                      });
}

}  // namespace agon
