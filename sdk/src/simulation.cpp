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

/// The deals from `first` up to `end`, which one thread plays and adds up.
struct Block {
  const Lab& lab;
  const AnyGame& game;
  std::int64_t first;
  std::int64_t end;
  Match match;
  std::vector<Tally> tallies;
  std::int64_t unchecked_moves = 0;

  /// Intervals rest on the facts. The first deals show any slip that would move a figure.
  static bool is_checked(std::int64_t deal) { return deal < 1000; }

  void note_played(std::int64_t deal, std::int64_t moves) {
    if (is_checked(deal)) require_fitting_payoffs(game, match.payoffs());
    unchecked_moves += moves + 1;
    if (unchecked_moves < moves_between_stop_checks) return;
    lab.progress();
    unchecked_moves = 0;
  }
};

/// Deals that share a bucket are played in a row, and go into the tallies as one sum.
void add_up_results(Block& block) {
  const std::uint64_t root = block.lab.seed();
  std::array<std::uint64_t, 256> seeds;
  std::vector<Int128> sums(block.tallies.size());
  std::int64_t longest_row = 1;
  const std::int64_t first_again = std::min(block.end, block.first + Tally::bucket_count);
  for (std::int64_t start = block.first; start < first_again; ++start) {
    for (std::int64_t next = start; next < block.end;) {
      const std::int64_t deal = next;
      const std::int64_t most = Block::is_checked(deal) ? 1 : longest_row;
      std::int64_t count = 0;
      for (; count < most && next < block.end; next += Tally::bucket_count) {
        seeds[count++] = derive_seed(root, static_cast<std::uint64_t>(next));
      }
      const std::int64_t moves = block.match.add_up(std::span(seeds).first(count), sums);
      for (std::size_t i = 0; i < sums.size(); ++i) {
        block.tallies[i].add_fixed(deal, std::exchange(sums[i], 0), count);
      }
      block.note_played(deal, moves);
      longest_row = std::clamp<std::int64_t>(moves_between_stop_checks * count / (moves + 1), 1,
                                             std::ssize(seeds));
    }
  }
}

std::vector<Tally> add_up_deals(const Lab& lab, const AnyGame& game,
                                const std::vector<AnyStrategy>& strategies, std::int64_t deals,
                                std::size_t tally_count, const std::function<void(Block&)>& play) {
  const bool all_random = std::all_of(strategies.begin(), strategies.end(),
                                      [](const AnyStrategy& one) { return one.info().uniform; });
  const std::int64_t size = std::max<std::int64_t>(all_random ? 1024 : 8, deals / most_blocks);
  std::vector<Tally> totals(tally_count);
  std::mutex totals_mutex;
  lab.parallel((deals + size - 1) / size, [&](std::int64_t index) {
    Block block{lab,
                game,
                index * size,
                std::min(deals, (index + 1) * size),
                seated_match(game, strategies),
                std::vector<Tally>(tally_count)};
    play(block);
    const std::lock_guard lock(totals_mutex);
    for (std::size_t i = 0; i < tally_count; ++i) totals[i] += block.tallies[i];
  });
  return totals;
}

}  // namespace

Simulation Lab::simulate(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                         std::int64_t matches) const {
  const GameInfo& info = game.info();
  const auto seats = static_cast<std::size_t>(info.seats);
  const std::vector<Tally> tallies = add_up_deals(*this, game, strategies, matches,
                                                  seats + info.measures.size() + 1, add_up_results);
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
  return add_up_deals(
      *this, game, strategies, matches, static_cast<std::size_t>(tally_count), [&](Block& block) {
        Transcript transcript;
        for (std::int64_t deal = block.first; deal < block.end; ++deal) {
          transcript.lines.clear();
          block.match.play(derive_seed(seed(), static_cast<std::uint64_t>(deal)), &transcript);
          observer(deal, block.match, transcript, block.tallies);
          block.note_played(deal, block.match.moves());
        }
      });
}

}  // namespace agon
