#pragma once

#include <agon/games/flip7.hpp>

namespace agon::flip7 {

enum class Deck : std::uint8_t { full, no_actions, numbers };
inline const std::vector<std::string> deck_names{"full", "no_actions", "numbers"};
inline constexpr auto deck_help =
    "All 94 cards, the 85 that are no action cards, or the 79 numbers alone";

constexpr Pile cards_of(Deck deck) {
  Pile pile{1};
  for (Card card = 1; card < card_kinds; ++card) {
    if (is_number(card)) {
      pile[card] = card;
    } else if (is_action(card)) {
      pile[card] = deck == Deck::full ? 3 : 0;
    } else {
      pile[card] = deck == Deck::numbers ? 0 : 1;
    }
  }
  return pile;
}

inline bool is_empty(const Pile& pile) {
  // Compiles to a few wide comparisons, where == would call the library for every card drawn.
  static constexpr Pile none{};
  return std::memcmp(pile.data(), none.data(), sizeof(Pile)) == 0;
}

/// What one more card does to a hand, added up over the cards of a pile.
struct NextCard {
  int busts = 0;
  int gain = 0;  ///< Points won less points lost. An action card counts as neither.

  constexpr bool is_worth_drawing() const { return gain > 0 || busts == 0; }
};

constexpr NextCard next_card(const Hand& hand, const Pile& pile) {
  NextCard next;
  for (Card card = 0; card < freeze; ++card) {
    const bool busts = hand.busts_on(card);
    next.busts += busts ? pile[card] : 0;
    next.gain += pile[card] * ((busts ? 0 : hand.with(card).score()) - hand.score());
  }
  return next;
}

}  // namespace agon::flip7
