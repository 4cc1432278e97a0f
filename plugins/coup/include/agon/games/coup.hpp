// What a strategy for Coup sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>
#include <string_view>

namespace agon::coup {

inline constexpr int most_players = 6;
inline constexpr int copies = 3;
inline constexpr int assassin_fee = 3;
inline constexpr int coup_fee = 7;
inline constexpr int must_coup_with = 10;

enum Card : std::uint8_t { duke, assassin, captain, ambassador, contessa, no_card };
inline constexpr std::array all_cards{duke, assassin, captain, ambassador, contessa};
inline constexpr std::array<std::string_view, all_cards.size()> card_names{
    "duke", "assassin", "captain", "ambassador", "contessa"};

/// How many there are of each card.
using Cards = std::array<std::uint8_t, all_cards.size()>;

/// The first seven are the actions.
enum class Verb : std::uint8_t {
  income,
  foreign_aid,
  coup,
  tax,
  assassinate,
  steal,
  exchange,
  pass,
  challenge,
  block,
  lose,
  put_back,
  show,
  concede
};

/// The card that an action claims, or `no_card`.
constexpr Card claim_of(Verb action) {
  switch (action) {
    case Verb::tax: return duke;
    case Verb::assassinate: return assassin;
    case Verb::steal: return captain;
    case Verb::exchange: return ambassador;
    default: return no_card;
  }
}
constexpr bool blocks(Card card, Verb action) {
  return (action == Verb::foreign_aid && card == duke) ||
         (action == Verb::assassinate && card == contessa) ||
         (action == Verb::steal && (card == captain || card == ambassador));
}
constexpr bool is_action(Verb verb) { return verb <= Verb::exchange; }
constexpr bool has_target(Verb verb) {
  return verb == Verb::coup || verb == Verb::assassinate || verb == Verb::steal;
}

constexpr Move act(Verb action, Seat target = 0) { return static_cast<Move>(action) << 8 | target; }
inline constexpr Move pass = act(Verb::pass);
inline constexpr Move challenge = act(Verb::challenge);
/// The answers to a challenge, with `may_concede`.
inline constexpr Move show = act(Verb::show);
inline constexpr Move concede = act(Verb::concede);
constexpr Move block_with(Card card) { return act(Verb::block) | card; }
constexpr Move lose(Card card) { return act(Verb::lose) | card; }
/// Ends an exchange. The cards may be named in either order.
constexpr Move put_back(Card one, Card other) {
  return act(Verb::put_back) | (one < other ? other << 4 | one : one << 4 | other);
}

constexpr Verb verb_of(Move move) { return static_cast<Verb>(move >> 8); }
constexpr Seat target_of(Move move) { return has_target(verb_of(move)) ? move & 0xf : no_seat; }
constexpr Card card_of(Move move) { return static_cast<Card>(move & 0xf); }
constexpr Card second_card_of(Move move) { return static_cast<Card>(move >> 4 & 0xf); }

/// The first six and `challenged` are what a seat can be asked; the others pass without a decision.
enum class Phase : std::uint8_t {
  action,
  challenge,
  block,
  challenge_block,
  lose,
  put_back,
  deal,
  replace,
  draw,
  effect,
  end_of_turn,
  over,
  challenged
};

/// What everyone at the table knows.
struct Board {
  std::uint16_t turn = 1;
  std::array<std::uint16_t, most_players> draws{};  ///< How many cards each seat has ever drawn.
  std::array<std::uint8_t, most_players> coins{};
  std::array<std::uint8_t, most_players> influence{};  ///< Cards not yet lost; 0 is out.
  /// A bit for each card that a seat has claimed and has not since shown, lost or exchanged, nor
  /// lost a challenge over.
  std::array<std::uint8_t, most_players> claims{};
  std::array<Cards, most_players> lost{};
  std::uint8_t players = 0;
  std::uint8_t alive = 0;  ///< A bit for each seat still in.

  Phase phase = Phase::deal;
  Phase after_loss = Phase::end_of_turn;  ///< Where the turn goes on once a card is given up.
  /// Who decides now, or is about to lose a card. While the claimant answers, the challenger.
  std::int8_t asked = 0;
  std::int8_t actor = 0;
  Verb action = Verb::income;  ///< Meaningless until the actor has chosen.
  std::int8_t target = no_seat;
  std::int8_t blocker = no_seat;
  Card block = no_card;

  /// Who made the turn's latest claim, and to which card.
  constexpr Seat claimant() const { return blocker != no_seat ? blocker : actor; }
  constexpr Card claim() const { return blocker != no_seat ? block : claim_of(action); }
  constexpr bool has_claimed(Seat seat, Card card) const { return (claims[seat] >> card & 1) != 0; }

  /// The next seat after `seat` that is still in.
  constexpr Seat left_of(Seat seat) const {
    const Seats later = alive & ~first_seats(seat + 1);
    return *EachSeat(later != nobody ? later : alive);
  }
};

struct View : Board {
  static constexpr auto name = "coup";
  static constexpr int revision = 1;

  Cards hand{};  ///< During one's own exchange, with the two cards drawn.
  std::int8_t seat = 0;

  constexpr bool holds(Card card) const { return hand[card] > 0; }
  /// The copies that are in the deck or in other hands.
  constexpr int unseen(Card card) const {
    int left = copies - hand[card];
    for (const Cards& open : lost) left -= open[card];
    return left;
  }
};

struct CardEvent {
  Card card = duke;
  void describe(Fields& fields) const {
    fields.add("card", card_names[card], "The card, named as in `hand`");
  }
};

/// Only the drawer is told.
struct Drew : CardEvent {
  static constexpr auto name = "draw", says = "draws the {card}";
};
struct Proved : CardEvent {
  static constexpr auto name = "prove", says = "shows the {card} and shuffles it into the deck";
};
struct Disproved : CardEvent {
  static constexpr auto name = "disprove", says = "has no {card}";
};
struct Lost : CardEvent {
  static constexpr auto name = "lose", says = "loses the {card}";
};
struct WentOut {
  static constexpr auto name = "out", says = "is out";
};
struct Blocked {
  static constexpr auto name = "block", says = "is blocked";
};
struct Exchanged {
  static constexpr auto name = "exchange", says = "has drawn two cards and returned two";
};
struct CoinsMoved {
  static constexpr auto name = "coins", says = "gains or pays coins and has {coins}";
  std::int8_t change = 0;
  std::int8_t coins = 0;
  void describe(Fields& fields) const {
    fields.add("change", change, "The coins gained; negative if paid or stolen");
    fields.add("coins", coins, "The seat's coins afterwards");
  }
};
struct TurnsRanOut {
  static constexpr auto name = "turn_limit",
                        says = "That was the last turn: the survivors share a draw";
};

}  // namespace agon::coup
