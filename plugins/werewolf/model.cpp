// A day and a night cost two lives whoever dies, so the size of the crowd on each day is known
// beforehand, and the wolves' lead can never shrink from one morning to the next. The village
// therefore wins just if the last wolf is voted out while a lone wolf would not yet have won.
#include "model.hpp"

#include <agon/exact.hpp>
#include <algorithm>
#include <atomic>
#include <cmath>

namespace agon::werewolf {
namespace {

constexpr int most_players = 10'000;
constexpr std::int64_t most_matches = 10'000'000'000;

/// The days on which the village can still win.
struct Calendar {
  int first_crowd = 0;
  int days = 0;

  explicit Calendar(const Setup& setup)
      : first_crowd(setup.players - (setup.first == Setup::First::night ? 1 : 0)) {
    while (crowd(days) > 0 && !setup.wolves_prevail(1, crowd(days) - 1)) ++days;
  }
  int crowd(int day) const { return first_crowd - 2 * day; }

  /// The ways for every day's vote to miss `spared` particular players.
  Exact ways_to_miss(int spared) const {
    Exact ways = 1;
    for (int day = 0; day < days; ++day) ways *= crowd(day) - spared;
    return ways;
  }
};

/// Inclusion and exclusion over the wolves who survive every vote.
Exact village_chance(const Calendar& calendar, int wolves) {
  if (wolves > calendar.days) return 0;
  const Exact all_ways = calendar.ways_to_miss(0);
  // The term for k survivors is C(wolves, k) * ways_to_miss(k), and follows from that for k - 2.
  std::array<Exact, 2> terms{all_ways, wolves * calendar.ways_to_miss(1)};
  Exact winning_ways;
  for (std::int64_t k = 0; k <= wolves; ++k) {
    Exact& term = terms[k % 2];
    winning_ways += k % 2 == 0 ? term : -term;
    if (k + 2 > wolves) continue;
    term *= Exact((wolves - k) * (wolves - k - 1) * (calendar.crowd(calendar.days) - k),
                  (k + 1) * (k + 2) * (calendar.first_crowd - k));
  }
  return winning_ways / all_ways;
}

/// Draws every vote of every match, and counts the matches in which a wolf survives. The matches
/// advance side by side, so that no branch depends on luck.
std::int64_t play_matches(const Calendar& calendar, int wolves, std::int64_t matches, Rng rng) {
  __extension__ using Wide = unsigned __int128;
  constexpr std::int64_t side_by_side = 4;
  // Multiplying a random word by the crowd gives a draw in the high half and leaves the low half
  // random. A word serves until 2^32 outcomes are taken from it, which keeps any bias below 2^-32.
  constexpr std::uint64_t outcomes_per_word = std::uint64_t{1} << 32;

  std::int64_t wolf_wins = 0;
  for (std::int64_t played = 0; played < matches; played += side_by_side) {
    std::array<std::uint64_t, side_by_side> living;
    living.fill(wolves);
    for (int day = 0; day < calendar.days;) {
      std::array<std::uint64_t, side_by_side> words;
      for (std::uint64_t& word : words) word = rng.next();
      std::uint64_t crowd = calendar.crowd(day);
      for (std::uint64_t taken = crowd; day < calendar.days && taken <= outcomes_per_word;
           ++day, crowd -= 2, taken *= crowd) {
#pragma GCC unroll 4
        for (int match = 0; match < side_by_side; ++match) {
          const Wide product = Wide{words[match]} * crowd;
          words[match] = static_cast<std::uint64_t>(product);
          living[match] -= static_cast<std::uint64_t>(product >> 64) < living[match] ? 1 : 0;
        }
      }
    }
    for (int match = 0; match < side_by_side; ++match) {
      wolf_wins += played + match < matches && living[match] > 0 ? 1 : 0;
    }
  }
  return wolf_wins;
}

std::int64_t simulate(const Calendar& calendar, int wolves, std::int64_t matches, const Lab& lab) {
  constexpr std::int64_t block_size = 1 << 14;
  const std::int64_t blocks = (matches + block_size - 1) / block_size;
  std::atomic<std::int64_t> wolf_wins = 0;
  std::atomic<std::int64_t> blocks_done = 0;
  lab.parallel(blocks, [&](std::int64_t block) {
    wolf_wins += play_matches(calendar, wolves, std::min(block_size, matches - block * block_size),
                              Rng(derive_seed(lab.seed(), block)));
    lab.progress(static_cast<double>(++blocks_done) / static_cast<double>(blocks));
  });
  return wolf_wins;
}

/// With Wilson's 95% interval.
Estimate share_of(std::int64_t wins, std::int64_t matches) {
  constexpr double z = 1.959963984540054;
  const auto n = static_cast<double>(matches);
  const double share = static_cast<double>(wins) / n;
  const double centre = (share * n + z * z / 2) / (n + z * z);
  const double reach = z * std::sqrt(share * (1 - share) * n + z * z / 4) / (n + z * z);
  return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0),
          std::sqrt(share * (1 - share) / n)};
}

}  // namespace

Model::Model(Params& params)
    : setup(params, {1, most_players}, 0),
      matches(params.count("matches", 0, {0, most_matches}, "Also play this many matches")) {}

void Model::run(Lab& lab, Findings& findings) const {
  const Calendar calendar(setup);
  const Exact village_wins = village_chance(calendar, setup.wolves);
  const Exact wolves_win = 1 - village_wins;
  findings.value("wolves_win", wolves_win, "The wolves' exact chance");
  findings.value("village_wins", village_wins, "The village's exact chance");
  std::string answer = concat("With ", counted(setup.wolves, "wolf", "wolves"), " among ",
                              counted(setup.players, "player"), ", the wolves win ",
                              percent(wolves_win.to_double()), " of all matches");
  if (matches > 0) {
    const std::int64_t wins = simulate(calendar, setup.wolves, matches, lab);
    findings.estimate("simulated", share_of(wins, matches), "The wolves' share of those played");
    findings.value("village_simulated", share_of(matches - wins, matches).mean,
                   "The village's share of those played");
    answer += concat("; of ", grouped(matches), " played, they won ", grouped(wins));
  }
  findings.conclude(answer + ".");
}

}  // namespace agon::werewolf
