// What a strategy for Liar's Dice sees and plays.
#pragma once

#include <agon/games/detail/cup.hpp>
#include <agon/rules.hpp>
#include <array>

namespace agon::liars_dice {

using cup::Bid;
using cup::Hand;

// Bids are the moves from 1 up, in rising order: by quantity, then by face.
inline constexpr Move no_bid = 0;
inline constexpr Move doubt = 2 * Hand::most_dice * Hand::most_sides + 1;

constexpr Move bid(int quantity, int face, int sides) { return (quantity - 1) * sides + face; }
constexpr Bid bid_of(Move move, int sides) {
  return {static_cast<std::uint8_t>((move - 1) / sides + 1),
          static_cast<std::uint8_t>((move - 1) % sides + 1)};
}

struct View {
  static constexpr auto name = "liars_dice";
  static constexpr int revision = 1;

  Hand hand;
  Move bid = no_bid;                   ///< The standing bid.
  std::array<std::uint8_t, 2> dice{};  ///< By seat.
  std::uint8_t sides = 0;
  bool wild = false;  ///< Whether the top face counts as any.
};

/// Told to the seat alone.
struct Rolled {
  static constexpr auto name = "roll";
  static constexpr auto says = "rolls {hand}";
  Hand hand;
  void describe(Fields& fields) const { fields.add("hand", hand.faces(), "Your dice"); }
};

struct Revealed {
  static constexpr auto name = "reveal";
  static constexpr auto says = "reveals {hand}";
  Hand hand;
  void describe(Fields& fields) const {
    fields.add("hand", hand.faces(), "The seat's dice, shown after the doubt");
  }
};

struct Counted {
  static constexpr auto name = "count";
  static constexpr auto says = "The count is {found}, against a bid of {quantity}x{face}";
  Bid bid;
  std::uint8_t found = 0;
  void describe(Fields& fields) const {
    fields.add("quantity", bid.quantity, "How many dice were bid");
    fields.add("face", bid.face, "The face that was bid");
    fields.add("found", found, "How many matched, wild ones included");
  }
};

}  // namespace agon::liars_dice
