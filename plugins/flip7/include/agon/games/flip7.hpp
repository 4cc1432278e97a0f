// What a strategy for Flip 7 sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>
#include <string_view>

namespace agon::flip7 {

inline constexpr int most_players = 18;
inline constexpr int numbers_to_flip = 7;
inline constexpr int flip_bonus = 15;
/// 6 to 12, doubled, with every plus card and the bonus.
inline constexpr int highest_score = 171;

/// The cards 0 to 12 are the numbers; the plus cards lie between `plus_two` and `plus_ten`.
using Card = std::uint8_t;
inline constexpr Card plus_two = 13;
inline constexpr Card plus_ten = 17;
inline constexpr Card times_two = 18;
inline constexpr Card freeze = 19;
inline constexpr Card flip_three = 20;
inline constexpr Card second_chance = 21;
inline constexpr int card_kinds = 22;

inline constexpr std::array<std::string_view, card_kinds> card_names{
    "0",  "1",  "2",  "3",  "4",  "5",  "6",   "7",  "8",      "9",          "10",
    "11", "12", "+2", "+4", "+6", "+8", "+10", "x2", "freeze", "flip_three", "second_chance"};

constexpr bool is_number(Card card) { return card < plus_two; }
constexpr bool is_action(Card card) { return card >= freeze; }

/// How many there are of each card.
using Pile = std::array<std::uint8_t, card_kinds>;

constexpr int size_of(const Pile& pile) {
  int size = 0;
  for (const int copies : pile) size += copies;
  return size;
}

/// The cards in front of one player: numbers, modifiers and a Second Chance.
struct Hand {
  std::uint32_t cards = 0;  ///< One bit each.
  std::uint8_t number_count = 0;
  std::uint8_t number_sum = 0;
  std::uint16_t plus = 0;

  constexpr bool empty() const { return cards == 0; }
  constexpr bool holds(Card card) const { return (cards >> card & 1) != 0; }
  constexpr bool has_seven() const { return number_count == numbers_to_flip; }
  constexpr bool busts_on(Card card) const {
    return is_number(card) && holds(card) && !holds(second_chance);
  }
  constexpr int score() const {
    return number_sum * (holds(times_two) ? 2 : 1) + plus + (has_seven() ? flip_bonus : 0);
  }

  /// The hand after drawing a card that does not bust it.
  constexpr Hand with(Card card) const {
    Hand next = *this;
    if (is_number(card) && holds(card)) {
      next.cards &= ~(1U << second_chance);
    } else if (card != freeze && card != flip_three) {
      next.cards |= 1U << card;
      if (is_number(card)) {
        ++next.number_count;
        next.number_sum += card;
      } else if (card <= plus_ten) {
        next.plus += 2 * (card - plus_two + 1);
      }
    }
    return next;
  }
};

enum class Phase : std::uint8_t { draw, hit_or_stay, give, over };

/// An action card that its drawer has yet to give to someone.
struct Action {
  Card card = 0;
  std::uint8_t drawer = 0;
};

/// Every card drawn is open, so the view is the whole position. Sets of seats have a bit each.
struct View {
  static constexpr auto name = "flip7";
  static constexpr int revision = 1;

  std::array<Hand, most_players> hands{};
  std::uint32_t active = 0;  ///< Who has neither banked nor bust in this round.
  std::uint32_t busted = 0;
  std::uint32_t undealt = 0;  ///< Who is still owed the round's first card.
  std::int32_t round = 1;
  std::array<std::int16_t, most_players> totals{};  ///< From the finished rounds.
  std::array<std::uint8_t, most_players> draws{};   ///< How many cards each drew in this round.

  Pile deck{};      ///< What the next card is drawn from.
  Pile discards{};  ///< The earlier rounds' cards, and what was discarded in this one.
  Pile drawn{};     ///< This round's other cards, which stay out until it ends.

  /// In the order of giving. There is room for every Freeze and Flip Three and a Second Chance.
  std::array<Action, 7> waiting{};
  std::uint8_t waiting_count = 0;
  std::uint8_t set_aside = 0;   ///< How many of those turned up in the running Flip Three.
  std::uint8_t flips_left = 0;  ///< The cards that `drawer` still owes to a Flip Three.

  std::uint8_t players = 0;
  std::uint8_t dealer = 0;
  std::uint8_t drawer = 0;  ///< Who gets the next card.
  std::uint8_t asked = 0;   ///< Who was last asked to hit or stay; at first, the dealer.
  Phase phase = Phase::draw;
  std::uint8_t reshuffles = 0;  ///< In this round.
  std::uint8_t unused = 0;

  /// What a seat scores if the round ends now.
  constexpr int score(Seat seat) const { return contains(busted, seat) ? 0 : hands[seat].score(); }
};

inline constexpr Move hit = 0;
inline constexpr Move stay = 1;
constexpr Move give(Card card, Seat receiver) { return card << 8 | receiver; }
constexpr Card card_of(Move gift) { return static_cast<Card>(gift >> 8); }
constexpr Seat receiver_of(Move gift) { return gift & 0xff; }

struct CardEvent {
  Card card = 0;
  void describe(Fields& fields) const {
    fields.add("card", card_names[card], "The card, named as in `deck`");
  }
};

struct RoundBegan {
  static constexpr auto name = "round", says = "deals round {round}";
  std::int32_t round = 0;
  void describe(Fields& fields) const { fields.add("round", round, "From 1"); }
};
struct Drew : CardEvent {
  static constexpr auto name = "draw", says = "draws {card}";
};
struct Busted : CardEvent {
  static constexpr auto name = "bust", says = "busts on a second {card}";
};
struct Saved : CardEvent {
  static constexpr auto name = "save", says = "spends the Second Chance on a second {card}";
};
struct Lapsed : CardEvent {
  static constexpr auto name = "lapse", says = "discards {card} unused";
};
struct FlippedSeven {
  static constexpr auto name = "flip7", says = "has seven different numbers, which ends the round";
};
struct Reshuffled {
  static constexpr auto name = "reshuffle", says = "The discards are shuffled into a new deck";
};
struct RanOut {
  static constexpr auto name = "no_cards", says = "No card is left, so all still active bank";
};
struct Scored {
  static constexpr auto name = "score", says = "scores {points} and has {total}";
  std::int16_t points = 0;
  std::int16_t total = 0;
  void describe(Fields& fields) const {
    fields.add("points", points, "The score of the round");
    fields.add("total", total, "The total after it");
  }
};
struct Tied {
  static constexpr auto name = "tie", says = "The lead is tied, so all play another round";
};

}  // namespace agon::flip7
