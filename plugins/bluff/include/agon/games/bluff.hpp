// What a strategy for Bluff sees and plays.
#pragma once

#include <agon/games/detail/cup.hpp>
#include <agon/rules.hpp>
#include <array>
#include <numeric>

namespace agon::bluff {

using cup::Bid;
using cup::Hand;

inline constexpr int most_players = 6;
inline constexpr int most_dice = 10;  ///< For each player.
inline constexpr int star = 6;        ///< The other faces are 1 to 5.

// A bid's move is its place on the board's track, from 1, so a higher move is a higher bid.
// The track has ten stretches; stretch k holds the quantity 2k-1, then k stars, then 2k.

inline constexpr int most_stars = 10;
inline constexpr int highest_quantity = 2 * most_stars;
inline constexpr int bids_per_stretch = 11;
inline constexpr Move no_bid = 0;
inline constexpr Move highest_bid = most_stars * bids_per_stretch;
inline constexpr Move doubt = highest_bid + 1;
/// After one's own bid in a game with `reroll`: leave the dice as they are.
inline constexpr Move keep = doubt + 1;

constexpr Move bid(int quantity, int face) {
  if (face == star) return (quantity - 1) * bids_per_stretch + star;
  return (quantity - 1) * 5 + quantity / 2 + face;
}
constexpr bool is_bid(Move move) { return move != no_bid && move <= highest_bid; }

/// The bid of each move up to `highest_bid`.
inline constexpr auto track = [] {
  std::array<Bid, highest_bid + 1> bids{};
  for (std::uint8_t face = 1; face <= star; ++face) {
    for (std::uint8_t quantity = 1; quantity <= highest_quantity; ++quantity) {
      if (face != star || quantity <= most_stars) bids[bid(quantity, face)] = {quantity, face};
    }
  }
  return bids;
}();

/// Instead of `keep`: lay these dice open, and roll the other hidden ones again.
constexpr Move show(Hand dice) { return keep + static_cast<Move>(dice.counts); }
constexpr bool is_show(Move move) { return move > keep; }
constexpr Hand shown_by(Move move) { return {static_cast<std::uint64_t>(move - keep)}; }

/// All that lies open on the table.
struct Board {
  std::uint8_t players = 0;
  std::uint8_t round = 1;
  std::int8_t mover = 0;  ///< `no_seat` once the match is over.
  std::int8_t bidder = no_seat;
  std::int32_t bid = no_bid;                      ///< The standing bid, as a move.
  std::array<std::uint8_t, most_players> dice{};  ///< By seat, open ones included.
  std::array<std::uint8_t, 2> unused{};

  int dice_in_play() const { return std::accumulate(dice.begin(), dice.end(), 0); }
  /// Whether the mover has just bid, and now chooses between `keep` and `show`.
  bool may_reroll() const { return mover == bidder; }
};

struct View : Board {
  static constexpr auto name = "bluff";
  static constexpr int revision = 1;

  Hand hand;                              ///< One's own hidden dice.
  std::array<Hand, most_players> open{};  ///< By seat; empty without `reroll`.
};

struct RoundBegan {
  static constexpr auto name = "round";
  std::uint8_t round = 0;
  std::uint8_t dice = 0;  ///< In play.
};

/// Told to the seat alone, also after a reroll.
struct Rolled {
  static constexpr auto name = "roll";
  Hand hand;
};

/// After a doubt, for each seat that has dice.
struct Revealed {
  static constexpr auto name = "reveal";
  Hand hand;  ///< Open dice included.
};

struct Counted {
  static constexpr auto name = "count";
  Bid bid;
  std::uint8_t found = 0;
};

struct Lost {
  static constexpr auto name = "lose";
  std::uint8_t dice = 0;
  std::uint8_t left = 0;
};

}  // namespace agon::bluff
