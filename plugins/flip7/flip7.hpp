// The rules of Flip 7.
#pragma once

#include <agon/agon.hpp>
#include <algorithm>

#include "deck.hpp"

namespace agon::flip7 {

inline constexpr int highest_target = 10'000;
/// In one round. The last few Second Chances could otherwise be spent and drawn again for ever.
inline constexpr int most_reshuffles = 10;

class Flip7 {
 public:
  static constexpr auto name = "flip7";
  static constexpr auto about =
      "Players draw open cards in turn and may stop to bank their points. A repeated number "
      "busts the hand, and seven different numbers end the round with 15 extra. After the round "
      "in which someone reaches the target, the highest total wins.";
  static constexpr auto moves_about =
      "`hit` draws a card and `stay` banks the hand. An action card goes to a seat with `give "
      "freeze to 2`, `give flip_three to 2` or `give second_chance to 2`.";

  using State = View;
  using EventTypes = EventList<RoundBegan, Drew, Busted, Saved, Lapsed, FlippedSeven, Reshuffled,
                               RanOut, Scored, Tied>;

  explicit Flip7(Params& params);
  Facts facts() const;
  State start() const;

  Turn turn(const State& state) const {
    switch (state.phase) {
      case Phase::draw: return Turn::chance(state.round, state.drawer, state.draws[state.drawer]);
      case Phase::hit_or_stay: return Turn::of(state.asked);
      case Phase::give: return Turn::of(state.waiting[0].drawer);
      default: return Turn::over();
    }
  }

  void moves(const State& state, Seat seat, Moves& moves) const {
    if (state.phase == Phase::give) {
      const Card card = state.waiting[0].card;
      for (const Seat receiver : EachSeat(receivers(state, card))) moves.add(give(card, receiver));
    } else {
      moves.add(hit);
      if (!state.hands[seat].empty()) moves.add(stay);
    }
  }

  void chance(const State& state, Weights& cards) const {
    for (Card card = 0; card < card_kinds; ++card) cards.add(card, state.deck[card]);
  }

  Move sample(const State& state, Rng& rng) const {
    int depth = rng.below(size_of(state.deck));
    Move card = 0;
    // No early exit: the processor could not predict it.
    for (const int copies : state.deck) {
      depth -= copies;
      card += depth >= 0 ? 1 : 0;
    }
    return card;
  }

  void apply(State& state, Move move, Events events) const {
    if (state.phase == Phase::draw) {
      turn_up(state, static_cast<Card>(move), events);
    } else if (move == hit) {
      return draw_for(state, state.asked);
    } else if (move == stay) {
      state.active &= ~only(state.asked);
    } else {
      hand_over(state, card_of(move), receiver_of(move));
    }
    if (state.active == nobody || !restock(state, events)) end_round(state, events);
    if (state.phase != Phase::over) go_on(state);
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    const Seats winners = leaders(state);
    for (const Seat seat : EachSeat(winners)) payoffs[seat] = Ratio(1, std::popcount(winners));
  }

  void measure(const State& state, std::span<double> measures) const;
  std::string move_name(Move move) const;
  void describe(const View& view, Fields& fields) const;
  std::string draw(const View& view) const;
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

 private:
  /// The first of `seats` to the left of `seat`, which itself comes last.
  static Seat left_of(Seat seat, Seats seats) {
    const Seats later = seats & ~first_seats(seat + 1);
    return *EachSeat(later != nobody ? later : seats);
  }

  static Seats receivers(const State& state, Card card) {
    Seats seats = state.active;
    for (const Seat seat : EachSeat(state.active)) {
      if (state.hands[seat].holds(card)) seats &= ~only(seat);
    }
    return seats;
  }

  Seats leaders(const State& state) const {
    const int best = *std::max_element(state.totals.begin(), state.totals.begin() + players_);
    Seats seats = nobody;
    for (Seat seat = 0; seat < players_; ++seat) {
      if (state.totals[seat] == best) seats |= only(seat);
    }
    return seats;
  }

  void begin_round(State& state, Seat dealer) const {
    state.dealer = state.asked = dealer;
    state.active = state.undealt = first_seats(players_);
  }

  static void draw_for(State& state, Seat seat) {
    state.phase = Phase::draw;
    state.drawer = seat;
  }

  /// Whatever interrupts is finished first: a spare Second Chance, then a Flip Three, then the
  /// action cards that wait, then the deal.
  static void go_on(State& state) {
    if (state.waiting_count > 0 &&
        (state.flips_left == 0 || state.waiting[0].card == second_chance)) {
      state.phase = Phase::give;
    } else if (state.flips_left > 0) {
      state.phase = Phase::draw;
    } else if (const Seats owed = state.undealt & state.active; owed != nobody) {
      draw_for(state, left_of(state.dealer, owed));
      state.undealt &= ~only(state.drawer);
    } else {
      state.phase = Phase::hit_or_stay;
      state.asked = left_of(state.asked, state.active);
    }
  }

  static void turn_up(State& state, Card card, Events events) {
    if (events.wanted() && is_empty(state.drawn))
      events.tell(state.dealer, RoundBegan{state.round});
    const Seat seat = state.drawer;
    events.tell(seat, Drew{card});
    --state.deck[card];
    ++state.drawn[card];
    ++state.draws[seat];
    if (state.flips_left > 0) --state.flips_left;

    Hand& hand = state.hands[seat];
    if (hand.busts_on(card)) {
      bust(state, card, events);
    } else if (card == freeze || card == flip_three) {
      queue(state, card, state.set_aside++);
    } else if (card == second_chance && hand.holds(card)) {
      if (receivers(state, card) != nobody) {
        queue(state, card, 0);
      } else {
        events.tell(seat, Lapsed{card});
        discard(state, card);
      }
    } else {
      if (hand.holds(card)) {
        events.tell(seat, Saved{card});
        discard(state, card);
        discard(state, second_chance);
      }
      hand = hand.with(card);
      if (hand.has_seven()) {
        events.tell(seat, FlippedSeven{});
        state.active = nobody;
      }
    }
    if (state.flips_left == 0) state.set_aside = 0;
  }

  static void discard(State& state, Card card) {
    --state.drawn[card];
    ++state.discards[card];
  }

  static void bust(State& state, Card card, Events events) {
    events.tell(state.drawer, Busted{card});
    state.active &= ~only(state.drawer);
    state.busted |= only(state.drawer);
    state.flips_left = 0;
    for (int place = 0; place < state.waiting_count;) {
      if (state.waiting[place].drawer == state.drawer) {
        events.tell(state.drawer, Lapsed{state.waiting[place].card});
        unqueue(state, place);
      } else {
        ++place;
      }
    }
  }

  static void hand_over(State& state, Card card, Seat receiver) {
    unqueue(state, 0);
    if (card == freeze) {
      state.active &= ~only(receiver);
    } else if (card == flip_three) {
      state.drawer = receiver;
      state.flips_left = 3;
    } else {
      state.hands[receiver] = state.hands[receiver].with(card);
    }
  }

  static void queue(State& state, Card card, int place) {
    std::shift_right(state.waiting.begin() + place, state.waiting.end(), 1);
    state.waiting[place] = {card, state.drawer};
    ++state.waiting_count;
  }

  static void unqueue(State& state, int place) {
    std::shift_left(state.waiting.begin() + place, state.waiting.end(), 1);
    state.waiting.back() = {};
    --state.waiting_count;
  }

  /// Whether there is a card to draw, if need be from the discards.
  static bool restock(State& state, Events events) {
    if (!is_empty(state.deck)) return true;
    if (is_empty(state.discards) || state.reshuffles == most_reshuffles) {
      events.tell(no_seat, RanOut{});
      return false;
    }
    events.tell(no_seat, Reshuffled{});
    ++state.reshuffles;
    std::swap(state.deck, state.discards);
    return true;
  }

  void end_round(State& state, Events events) const {
    bool target_reached = false;
    for (Seat seat = 0; seat < players_; ++seat) {
      const auto points = static_cast<std::int16_t>(state.score(seat));
      state.totals[seat] += points;
      target_reached |= state.totals[seat] >= target_;
      events.tell(seat, Scored{points, state.totals[seat]});
    }
    clear_away(state);
    if (state.round == rounds_ || (target_reached && std::has_single_bit(leaders(state)))) {
      state.phase = Phase::over;
      return;
    }
    if (target_reached) events.tell(no_seat, Tied{});
    ++state.round;
    begin_round(state, left_of(state.dealer, first_seats(players_)));
    restock(state, events);
  }

  static void clear_away(State& state) {
    for (Card card = 0; card < card_kinds; ++card) state.discards[card] += state.drawn[card];
    state.drawn = {};
    state.hands = {};
    state.draws = {};
    state.waiting = {};
    state.waiting_count = state.set_aside = state.flips_left = state.reshuffles = 0;
    state.active = state.busted = state.undealt = nobody;
  }

  int players_;
  int target_;
  std::optional<int> rounds_;
  Deck deck_;
  std::vector<int> totals_;
};

}  // namespace agon::flip7
