#include "by_hand.hpp"

#include <agon/random.hpp>
#include <array>

namespace agon::bench {
namespace {

/// `play` returns the first seat's payoff, and counts its moves.
Totals add_up(std::int64_t matches, auto play) {
  Rng rng(1);
  Totals totals;
  for (std::int64_t match = 0; match < matches; ++match) {
    totals.first_seats_payoff += play(rng, totals.moves);
  }
  return totals;
}

/// Adds a round's bets to `stake`, and returns the seat that folded, or -1.
int leduc_round(int bet, int& stake, Rng& rng, std::int64_t& moves) {
  int mover = 0;
  for (++moves; rng.below(2) == 0; ++moves) {
    if (++mover == 2) return -1;
  }
  for (int bets = 1;; ++bets) {
    enum { fold, call, raise };
    mover ^= 1;
    ++moves;
    const int answer = rng.below(bets == 1 ? 3 : 2);
    if (answer == fold) return mover;
    stake += bet;
    if (answer == call) return -1;
  }
}

}  // namespace

Totals nim_by_hand(std::int64_t matches) {
  return add_up(matches, [](Rng& rng, std::int64_t& moves) {
    std::array rows{1, 2, 3, 4, 5};
    int first_moved_last = 0;
    for (int coins = 15; coins > 0; ++moves) {
      int index = rng.below(coins);
      int row = 0;
      while (index >= rows[row]) index -= rows[row++];
      rows[row] -= index + 1;
      coins -= index + 1;
      first_moved_last ^= 1;
    }
    return first_moved_last;
  });
}

Totals liars_dice_by_hand(std::int64_t matches) {
  return add_up(matches, [](Rng& rng, std::int64_t& moves) {
    constexpr int dice = 10;
    constexpr int sides = 6;
    constexpr int bids = dice * sides;
    int bid = rng.below(bids);
    int bidder = 0;
    for (moves += 2;; ++moves, bidder ^= 1) {
      const int raise = bid + 1 + rng.below(bids - bid);
      if (raise == bids) break;
      bid = raise;
    }
    int found = 0;
    for (int die = 0; die < dice; ++die) {
      const int face = rng.below(sides);
      found += face == bid % sides || face == sides - 1 ? 1 : 0;
    }
    return (found > bid / sides) == (bidder == 0) ? 1 : -1;
  });
}

Totals leduc_by_hand(std::int64_t matches) {
  return add_up(matches, [](Rng& rng, std::int64_t& moves) {
    std::array deck{0, 0, 1, 1, 2, 2};
    for (int dealt = 0; dealt < 3; ++dealt) {
      std::swap(deck[dealt], deck[dealt + rng.below(6 - dealt)]);
    }
    int stake = 1;
    for (const int bet : {2, 4}) {
      const int folded = leduc_round(bet, stake, rng, moves);
      if (folded >= 0) return folded == 0 ? -stake : stake;
    }
    const auto strength = [&](int seat) { return deck[seat] == deck[2] ? 3 : deck[seat]; };
    return stake * ((strength(0) > strength(1)) - (strength(0) < strength(1)));
  });
}

Totals dilemma_by_hand(std::int64_t matches) {
  return add_up(matches, [](Rng& rng, std::int64_t& moves) {
    constexpr std::array by_defections{std::array{3, 0}, std::array{5, 1}};
    const auto noisy = [&](bool defects) { return defects != (rng.below(20) == 0); };
    bool first = false;
    bool second = false;
    int payoff = 0;
    for (int round = 0; round < 200; ++round, moves += 2) {
      const bool differed = first != second;
      first = noisy(second);
      second = noisy(differed);
      payoff += by_defections[first][second];
    }
    return payoff;
  });
}

}  // namespace agon::bench
