// Each seat's chance of winning, guessed from the turns that it still needs.
#include <algorithm>
#include <cmath>

#include "pig.hpp"

namespace agon::pig {
namespace {

using Chances = std::array<double, most_players>;

/// A roll that is no 1 adds 4 on average.
constexpr double points_per_roll = 4;
constexpr double survival_per_roll = 5.0 / 6;
constexpr int best_turn_total = 20;
constexpr double points_per_turn = 8.14;
/// The variance of the turns needed, for each point needed.
constexpr double variance_per_point = 0.2;
/// Even the last point takes a turn, as if it were this many more.
constexpr double points_of_last_turn = 6;

/// With what each seat still `needs`, just after `mover` has passed the die on.
Chances race(std::span<const int> needs, Seat mover) {
  const auto players = static_cast<int>(needs.size());
  const double nearest = std::ranges::min(needs);
  const double variance = variance_per_point * (nearest + points_of_last_turn);
  Chances weights{};
  double sum = 0;
  for (Seat seat = 0; seat < players; ++seat) {
    const double wait = static_cast<double>((seat - mover - 1 + players) % players) / players;
    const double behind = (needs[seat] - nearest) / points_per_turn + wait;
    const double spread = std::sqrt(2 * variance + variance_per_point * (needs[seat] - nearest));
    sum += weights[seat] = std::exp(-1.7 * behind / spread);  // The logistic curve's normal scale.
  }
  for (double& weight : weights) weight /= sum;
  return weights;
}

}  // namespace

void Pig::estimate(const State& state, std::span<double> chances) const {
  std::array<int, most_players> all_needs{};
  const std::span needs = std::span(all_needs).first(players_);
  for (Seat seat = 0; seat < players_; ++seat) needs[seat] = target_ - state.totals[seat];
  const Seat mover = state.mover;
  const int need = needs[mover];
  const Chances bust = race(needs, mover);

  // The mover takes the best of three plans: to stop at once, at the usual total, or at the end.
  const int least = state.turn_total + (state.stage == Stage::rolling ? 1 : 0);
  chances[mover] = -1;
  for (const int goal : {least, std::max(least, best_turn_total), need}) {
    const double rolls = goal == state.turn_total
                             ? 0
                             : std::max(1.0, 0.4 + (goal - state.turn_total) / points_per_roll);
    const double success = std::pow(survival_per_roll, rolls);
    needs[mover] = need - state.turn_total - static_cast<int>(std::lround(rolls * points_per_roll));
    Chances banked{};
    banked[mover] = 1;
    if (needs[mover] > 0) banked = race(needs, mover);
    const auto mixed = [&](Seat seat) {
      return success * banked[seat] + (1 - success) * bust[seat];
    };
    if (mixed(mover) <= chances[mover]) continue;
    for (Seat seat = 0; seat < players_; ++seat) chances[seat] = mixed(seat);
  }
}

}  // namespace agon::pig
