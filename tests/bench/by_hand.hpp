// Plain loops that each do one job and nothing else: no plugin, no checks, no intervals.
#pragma once

#include <cstdint>

namespace agon::bench {

struct Totals {
  std::int64_t moves = 0;
  std::int64_t first_seats_payoff = 0;
};

/// Random play on rows of 1 to 5 coins.
Totals nim_by_hand(std::int64_t matches);
/// Random play with five dice each.
Totals liars_dice_by_hand(std::int64_t matches);
/// Random play.
Totals leduc_by_hand(std::int64_t matches);
/// Tit for tat against win-stay lose-shift, for 200 rounds with 5% noise.
Totals dilemma_by_hand(std::int64_t matches);

}  // namespace agon::bench
