// That all luck comes from the deal, and that fast paths have the plain paths' odds.
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "checks.hpp"

namespace agon::conformance {
namespace {

constexpr const char* outside_luck =
    "; the rules must take all luck from chance turns, and keep nothing outside the State";

/// Pearson's test, so strict that an honest game fails it less than once in 10^9 looks.
template <class Draw>
void check_odds(const Playing& playing, const std::vector<WeightedMove>& listed, const char* hook,
                Draw draw) {
  const auto draws =
      static_cast<std::int64_t>(std::clamp<std::size_t>(listed.size() * 150, 600, 20'000));
  std::map<Move, std::int64_t> counts;
  double total = 0;
  for (const WeightedMove& item : listed) {
    counts[item.move] = 0;
    total += static_cast<double>(item.weight);
  }
  for (std::int64_t i = 0; i < (listed.size() == 1 ? 1 : draws); ++i) {
    const Move move = draw();
    if (!counts.contains(move))
      playing.fail(concat(hook, " drew ", move, ", which is not offered"));
    ++counts[move];
  }
  // Rare outcomes are pooled, since the test needs many expected draws in each class.
  constexpr double least_expected = 50;
  std::vector<std::pair<double, double>> classes{{0, 0}};
  for (const WeightedMove& item : listed) {
    if (classes.back().first >= least_expected) classes.emplace_back(0, 0);
    classes.back().first += static_cast<double>(draws) * static_cast<double>(item.weight) / total;
    classes.back().second += static_cast<double>(counts[item.move]);
  }
  if (classes.back().first < least_expected) classes.pop_back();
  if (listed.size() == 1) return;
  double chi_square = 0;
  for (const auto& [expected, seen] : classes)
    chi_square += std::pow(seen - expected, 2) / expected;
  const auto freedom = static_cast<double>(classes.size());
  constexpr double surprise = 25;
  if (chi_square > freedom + 2 * std::sqrt(freedom * surprise) + 2 * surprise) {
    playing.fail(concat(hook, " does not draw with the odds of the plain list at the next turn"));
  }
}

}  // namespace

void check_repeatability(Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  Playing again(game);
  Position untold = game.start();
  while (true) {
    if (again.position() != playing.position() || again.turn() != playing.turn() ||
        again.transcript().lines.size() != playing.transcript().lines.size()) {
      playing.fail(concat("the same moves led to two positions", outside_luck));
    }
    if (untold != playing.position()) playing.fail("apply() acts differently when nobody listens");
    if (playing.turn().is_over()) break;
    Rng same_luck = rng;
    const Step step = playing.random_step(rng);
    if (again.random_step(same_luck).moves != step.moves) {
      playing.fail(concat("one position offered two lists of moves", outside_luck));
    }
    for (const Seat seat : EachSeat(step.turn.movers)) {
      if (playing.view(seat) == again.view(seat)) continue;
      playing.fail(concat("one position gave two views", outside_luck));
    }
    playing.take(step);
    again.take(step);
    if (step.turn.is_joint()) {
      game.apply_joint(untold, step.moves);
    } else {
      game.apply(untold, step.moves[0]);
    }
  }
  if (again.payoffs() != playing.payoffs() ||
      again.transcript().lines != playing.transcript().lines) {
    playing.fail(concat("the same moves gave other payoffs or events", outside_luck));
  }

  const std::uint64_t deal_seed = rng.next();
  Match unwatched(game);
  Match watched(game);
  Transcript transcript;
  unwatched.play(deal_seed);
  watched.play(deal_seed, &transcript);
  if (unwatched.fingerprint() != watched.fingerprint() ||
      !std::ranges::equal(unwatched.payoffs(), watched.payoffs())) {
    throw Breach{concat("one deal gave two matches", outside_luck)};
  }
}

void check_fast_paths(Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  const bool samples = has_ability(game, "sample");
  const bool moves_at_random = has_ability(game, "random_move");
  walk(playing, rng, [&] {
    if (!is_spot_check(playing, rng, 2)) return;
    if (playing.turn().is_chance() && samples) {
      check_odds(playing, playing.outcomes(), "sample()",
                 [&] { return game.sample(playing.position(), rng); });
    }
    if (playing.turn().movers == nobody || !moves_at_random) return;
    const Seat seat = any_mover(playing.turn(), rng);
    std::vector<WeightedMove> listed;
    for (const Move move : playing.moves(seat)) listed.push_back({move, 1});
    check_odds(playing, listed, "random_move()",
               [&] { return game.random_move(playing.position(), seat, rng); });
  });
}

}  // namespace agon::conformance
