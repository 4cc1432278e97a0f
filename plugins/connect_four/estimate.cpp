// Who is ahead, by the lines that each can still make and the threats that each has.
#include <cmath>

#include "connect_four.hpp"

namespace agon::connect_four {
namespace {

constexpr double all_but_won = 0.999;
// What each is worth, on a scale on which a lead of 1 is a chance of three in four.
constexpr double per_open_line = 0.03;
constexpr double per_threat = 0.15;
/// When the board fills up, the first player gets the odd rows and the second the even ones.
constexpr double per_threat_on_own_row = 0.3;

template <class Bits>
double movers_chance(const Lines<Bits>& lines, const View& view) {
  const Bits own = lines.discs(view, view.mover);
  const Bits other = lines.discs(view, 1 - view.mover);
  const Bits landings = lines.landings(view);
  const Bits own_threats = lines.gaps(own) & ~other;
  if ((own_threats & landings) != 0) return all_but_won;
  const Bits other_threats = lines.gaps(other) & ~own;
  const Bits forced = other_threats & landings;
  const Bits safe = (forced != 0 ? forced : landings) & ~(other_threats >> 1);
  if (safe == 0 || (forced & (forced - 1)) != 0) return 1 - all_but_won;

  const Bits own_rows = view.mover == 0 ? lines.odd_rows() : ~lines.odd_rows();
  const int open_lines =
      lines.count_lines(lines.board() & ~other) - lines.count_lines(lines.board() & ~own);
  const int threats = lines.count(own_threats) - lines.count(other_threats);
  const int on_own_rows =
      lines.count(own_threats & own_rows) - lines.count(other_threats & ~own_rows);
  const double lead =
      per_open_line * open_lines + per_threat * threats + per_threat_on_own_row * on_own_rows;
  return 0.5 + 0.5 * lead / (1 + std::abs(lead));
}

}  // namespace

void ConnectFour::estimate(const State& state, std::span<double> payoffs) const {
  with_lines([&](const auto& lines) { payoffs[state.mover] = movers_chance(lines, state); });
  payoffs[1 - state.mover] = 1 - payoffs[state.mover];
}

}  // namespace agon::connect_four
