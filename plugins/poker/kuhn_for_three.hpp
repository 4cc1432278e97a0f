// Kuhn poker with a third seat and a fourth card.
#pragma once

#include "poker.hpp"

namespace agon::poker {

struct KuhnForThree {
  static constexpr int players = 3;
  static constexpr Size size{.copies = 1, .rounds = 1, .first_bet = 1, .most_bets = 1};
  static constexpr auto moves_about = Kuhn::moves_about;
  using EventTypes = Kuhn::EventTypes;

  struct State {
    std::array<Card, players> cards{Card::none, Card::none, Card::none};
    std::int8_t dealt = 0;
    std::int8_t moves = 0;
    std::int8_t bettor = no_seat;
    std::uint8_t paid = nobody;  ///< The bettor and those who have called.
  };

  Facts facts() const {
    return {.seats = players,
            .lowest_payoff = -2,
            .highest_payoff = 4,
            .constant_sum = 0,
            .hidden_information = true,
            .most_choices = 4,
            .most_turns = 3 * players,
            .strongest = {"cfr"},
            .rules = rules_in_words(size, players)};
  }

  State start() const { return {}; }

  Turn turn(const State& state) const {
    if (state.dealt < players) return Turn::chance(state.dealt).seen_by(only(state.dealt));
    return is_over(state) ? Turn::over() : Turn::of(state.moves % players);
  }

  void chance(const State& state, Weights& cards) const {
    for (const Card card : {Card::jack, Card::queen, Card::king, Card::ace}) {
      if (std::ranges::count(state.cards, card) == 0) cards.add(static_cast<Move>(card));
    }
  }

  void moves(const State& state, Seat, Moves& moves) const {
    state.bettor == no_seat ? moves.add_range(check, bet) : moves.add_range(fold, call);
  }

  void apply(State& state, Move move, Events events) const {
    if (state.dealt < players) {
      const Seat seat = state.dealt++;
      state.cards[seat] = static_cast<Card>(move);
      return events.tell(seat, Drew{{state.cards[seat]}}, only(seat));
    }
    const Seat seat = state.moves++ % players;
    if (move == bet) state.bettor = static_cast<std::int8_t>(seat);
    if (move == bet || move == call) state.paid |= only(seat);
    if (!is_over(state) || std::has_single_bit(state.paid)) return;
    for (const Seat shown : EachSeat(still_in(state))) {
      events.disclose(shown, Revealed{{state.cards[shown]}});
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    Seat winner = no_seat;
    for (const Seat seat : EachSeat(still_in(state))) {
      if (winner == no_seat || state.cards[seat] > state.cards[winner]) winner = seat;
    }
    const int pot = players + std::popcount(state.paid);
    for (Seat seat = 0; seat < players; ++seat) {
      payoffs[seat] = (seat == winner ? pot : 0) - stake(state, seat);
    }
  }

  View view(const State& state, Seat seat) const {
    const bool owes = state.bettor != no_seat && !contains(state.paid, seat) && !is_over(state);
    return {.card = state.cards[seat],
            .bets = static_cast<std::int8_t>(std::popcount(state.paid)),
            .stakes = {stake(state, 0), stake(state, 1)},
            .to_call = static_cast<std::int8_t>(owes),
            .checked = state.moves > 0 && state.bettor != 0};
  }

  void describe(const View& view, Fields& fields) const {
    const int pot = players + view.bets;
    view.describe_with(std::array<int, players>{view.stakes[0], view.stakes[1], pot - view.pot()},
                       std::min<int>(view.bets, 1), pot, fields);
  }

  std::string narrate(const Drew& drew) const { return "gets " + with_article(drew.card); }
  std::string narrate(const Revealed& shown) const { return "shows " + with_article(shown.card); }
  std::string move_name(Move move) const { return Kuhn().move_name(move); }

  void picture(const Decision<View>& seen, Picture& table) const {
    draw_picture(size, players, seen.seat(), seen.log(), table);
  }

 private:
  static std::string with_article(Card card) {
    return (card == Card::ace ? "an " : "a ") + name_of(card).as_text();
  }
  static bool is_over(const State& state) {
    return state.moves == players + std::max<int>(state.bettor, 0);
  }
  static Seats still_in(const State& state) {
    return state.bettor == no_seat ? first_seats(players) : state.paid;
  }
  static std::int8_t stake(const State& state, Seat seat) {
    return contains(state.paid, seat) ? 2 : 1;
  }
};

}  // namespace agon::poker
