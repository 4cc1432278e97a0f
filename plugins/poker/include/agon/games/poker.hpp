// What a strategy for Kuhn or Leduc poker sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::poker {

/// Suits never matter, so a card is its rank.
enum class Card : std::int8_t { none = -1, jack, queen, king, ace };
/// Only Kuhn poker for three has the ace as well.
inline constexpr int ranks = 3;

/// With no bet to answer, a seat may check or bet. Against one it may fold, call or raise.
enum Action : Move { check, bet, fold, call, raise };

inline Value name_of(Card card) {
  constexpr std::array names{"jack", "queen", "king", "ace"};
  return card == Card::none ? Value() : Value(names[static_cast<std::size_t>(card)]);
}

struct View {
  static constexpr auto name = "poker";
  static constexpr int revision = 1;

  Card card = Card::none;
  Card board = Card::none;
  std::int8_t round = 1;
  std::int8_t bets = 0;  ///< Among three, calls count too, so the pot is this and the antes.
  std::array<std::int8_t, 2> stakes{};  ///< Of the first two seats.
  std::int8_t to_call = 0;
  bool checked = false;

  int pot() const { return stakes[0] + stakes[1]; }
  void describe(Fields& fields) const { describe_with(stakes, bets, pot(), fields); }
  template <class Stakes>
  void describe_with(const Stakes& all_stakes, int all_bets, int whole_pot, Fields& fields) const {
    fields.add("card", name_of(card), "Your card: jack, queen, king, or among three also ace");
    fields.add("board", name_of(board), "The open card, or null while there is none");
    fields.add("round", round, "The betting round, from 1");
    fields.add("bets", all_bets, "The bets and raises so far in this round");
    fields.add("checked", checked, "Whether this round began with a check");
    fields.add("stakes", all_stakes, "The chips that each seat has put in, the ante included");
    fields.add("pot", whole_pot, "All stakes together");
    fields.add("to_call", to_call, "The chips that a call costs you");
  }
};

struct CardEvent {
  Card card = Card::jack;
  void describe(Fields& fields) const {
    fields.add("card", name_of(card), "jack, queen, king or ace");
  }
};

/// Told only to the seat that gets the card.
struct Drew : CardEvent {
  static constexpr auto name = "draw";
  static constexpr auto says = "gets a {card}";
};

struct Opened : CardEvent {
  static constexpr auto name = "board";
  static constexpr auto says = "The open card is a {card}";
};

struct Revealed : CardEvent {
  static constexpr auto name = "reveal";
  static constexpr auto says = "shows a {card}";
};

}  // namespace agon::poker
