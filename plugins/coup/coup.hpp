// The rules of Coup.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/coup.hpp>
#include <algorithm>

namespace agon::coup {

class Coup {
 public:
  static constexpr auto name = "coup";
  static constexpr auto about =
      "Everyone has two hidden cards and may claim the power of any card, truly or not. Anyone "
      "may challenge a claim, and whoever was wrong loses a card. Coins buy coups and "
      "assassinations. The last player with a card wins.";
  static constexpr auto moves_about =
      "The actions are `income`, `foreign aid`, `tax`, `exchange`, `steal from 2`, `assassinate "
      "2` and `coup 2`, where 2 is a seat. The answers are `pass`, `challenge` and `block with "
      "duke`. `lose captain` gives up a card, and `return duke contessa` ends an exchange. With "
      "`may_concede`, a challenge is answered by `show` or `concede`.";

  struct State : Board {
    std::array<Cards, most_players> hands{};
    Cards deck{};
    std::uint8_t to_draw = 0;  ///< The cards that an exchange has yet to draw.
  };
  using EventTypes = EventList<Drew, Proved, Disproved, Lost, WentOut, Blocked, Exchanged,
                               CoinsMoved, TurnsRanOut>;

  explicit Coup(Params& params);
  Facts facts() const;
  State start() const;

  /// Who is asked depends on the board alone, so the order of turns betrays no card.
  Turn turn(const State& state) const {
    if (state.phase < Phase::lose) return Turn::of(state.asked);
    if (state.phase <= Phase::put_back) return Turn::of(state.asked).secret();
    if (state.phase == Phase::over) return Turn::over();
    if (state.phase == Phase::challenged) return Turn::of(state.claimant());
    const Seat seat = drawer(state);
    return Turn::chance(seat, state.draws[seat]).seen_by(only(seat));
  }

  void moves(const State& state, Seat seat, Moves& moves) const {
    const Cards& hand = state.hands[seat];
    if (state.phase == Phase::action) {
      list_actions(state, moves);
    } else if (state.phase == Phase::block) {
      moves.add(pass);
      for (const Card card : all_cards) {
        if (blocks(card, state.action)) moves.add(block_with(card));
      }
    } else if (state.phase == Phase::lose) {
      for (const Card card : all_cards) {
        if (hand[card] > 0) moves.add(lose(card));
      }
    } else if (state.phase == Phase::put_back) {
      list_pairs(hand, moves);
    } else if (state.phase == Phase::challenged) {
      if (hand[state.claim()] > 0) moves.add(show);
      moves.add(concede);
    } else {
      moves.add(pass);
      moves.add(challenge);
    }
  }

  void chance(const State& state, Weights& cards) const {
    for (const Card card : all_cards) cards.add(card, state.deck[card]);
  }

  void apply(State& state, Move move, Events events) const {
    switch (state.phase) {
      case Phase::action: return declare(state, verb_of(move), target_of(move), events);
      case Phase::challenge:
      case Phase::challenge_block:
        return move == pass ? let_claim_pass(state, events) : call_claim(state, events);
      case Phase::challenged:
        return move == show ? prove(state, events) : drop_claim(state, events);
      case Phase::block:
        return move == pass ? let_action_pass(state, events) : block(state, card_of(move));
      case Phase::lose: return give_up(state, card_of(move), events);
      case Phase::put_back: return end_exchange(state, move, events);
      default: return take_card(state, static_cast<Card>(move), events);
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    const Ratio share(1, std::popcount(state.alive));
    for (const Seat seat : EachSeat(state.alive)) payoffs[seat] = share;
  }

  View view(const State& state, Seat seat) const {
    return {state, state.hands[seat], static_cast<std::int8_t>(seat)};
  }

  State resample(const View& view, Seat seat, Log log, Rng& rng) const;
  std::string move_name(Move move) const;
  void describe_move(Move move, Fields& fields) const;
  void describe(const View& view, Fields& fields) const;
  std::string narrate(const CoinsMoved& event) const;
  std::string draw(const View& view) const;
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

  /// The ways to end an exchange.
  static void list_pairs(const Cards& hand, Moves& moves) {
    for (const Card one : all_cards) {
      if (hand[one] == 0) continue;
      for (const Card other : std::span(all_cards).subspan(one)) {
        if (hand[other] > (one == other ? 1 : 0)) moves.add(put_back(one, other));
      }
    }
  }

 private:
  static void list_actions(const State& state, Moves& moves) {
    const int coins = state.coins[state.actor];
    const EachSeat others(state.alive & ~only(state.actor));
    if (coins < must_coup_with) {
      for (const Verb action : {Verb::income, Verb::foreign_aid, Verb::tax, Verb::exchange}) {
        moves.add(act(action));
      }
      for (const Seat target : others) moves.add(act(Verb::steal, target));
      if (coins >= assassin_fee) {
        for (const Seat target : others) moves.add(act(Verb::assassinate, target));
      }
    }
    if (coins >= coup_fee) {
      for (const Seat target : others) moves.add(act(Verb::coup, target));
    }
  }

  static void ask(State& state, Phase phase, Seat seat) {
    state.phase = phase;
    state.asked = static_cast<std::int8_t>(seat);
  }

  static void add_coins(State& state, Seat seat, int change, Events events) {
    state.coins[seat] += change;
    events.tell(seat, CoinsMoved{static_cast<std::int8_t>(change),
                                 static_cast<std::int8_t>(state.coins[seat])});
  }

  void declare(State& state, Verb action, Seat target, Events events) const {
    state.action = action;
    state.target = static_cast<std::int8_t>(target);
    if (action == Verb::coup) add_coins(state, state.actor, -coup_fee, events);
    if (action == Verb::assassinate) add_coins(state, state.actor, -assassin_fee, events);
    if (claim_of(action) == no_card) return offer_block(state, events);
    make_claim(state, Phase::challenge);
  }

  static void make_claim(State& state, Phase phase) {
    state.claims[state.claimant()] |= 1 << state.claim();
    ask(state, phase, state.left_of(state.claimant()));
  }

  void let_claim_pass(State& state, Events events) const {
    ask(state, state.phase, state.left_of(state.asked));
    if (state.asked != state.claimant()) return;
    state.blocker == no_seat ? offer_block(state, events) : let_block_stand(state, events);
  }

  void let_block_stand(State& state, Events events) const {
    events.tell(state.actor, Blocked{});
    end_turn(state, events);
  }

  /// A claimant who may concede is asked even without the card, or not being asked would show it.
  void call_claim(State& state, Events events) const {
    const Seat claimant = state.claimant();
    state.claims[claimant] &= ~(1 << state.claim());
    if (may_concede_) {
      state.phase = Phase::challenged;
    } else if (state.hands[claimant][state.claim()] > 0) {
      prove(state, events);
    } else {
      events.disclose(claimant, Disproved{state.claim()});
      drop_claim(state, events);
    }
  }

  static void prove(State& state, Events events) {
    events.disclose(state.claimant(), Proved{state.claim()});
    return_to_deck(state, state.claimant(), state.claim());
    state.after_loss = state.blocker != no_seat ? Phase::challenge_block : Phase::block;
    state.phase = Phase::replace;
  }

  void drop_claim(State& state, Events events) const {
    if (state.claim() == assassin) add_coins(state, state.actor, assassin_fee, events);
    state.after_loss = state.blocker != no_seat ? Phase::effect : Phase::end_of_turn;
    demand_card(state, state.claimant(), events);
  }

  void offer_block(State& state, Events events) const {
    if (state.action == Verb::foreign_aid) {
      ask(state, Phase::block, state.left_of(state.actor));
    } else if (state.target != no_seat && state.action != Verb::coup &&
               contains(state.alive, state.target)) {
      ask(state, Phase::block, state.target);
    } else {
      take_effect(state, events);
    }
  }

  void let_action_pass(State& state, Events events) const {
    ask(state, Phase::block, state.left_of(state.asked));
    if (state.action != Verb::foreign_aid || state.asked == state.actor) take_effect(state, events);
  }

  static void block(State& state, Card card) {
    state.blocker = state.asked;
    state.block = card;
    make_claim(state, Phase::challenge_block);
  }

  void take_effect(State& state, Events events) const {
    switch (state.action) {
      case Verb::income: add_coins(state, state.actor, 1, events); break;
      case Verb::foreign_aid: add_coins(state, state.actor, 2, events); break;
      case Verb::tax: add_coins(state, state.actor, 3, events); break;
      case Verb::steal: {
        const int loot = std::min<int>(2, state.coins[state.target]);
        add_coins(state, state.target, -loot, events);
        add_coins(state, state.actor, loot, events);
        break;
      }
      case Verb::exchange: state.to_draw = 2; return ask(state, Phase::draw, state.actor);
      default:
        if (!contains(state.alive, state.target)) break;
        state.after_loss = Phase::end_of_turn;
        return demand_card(state, state.target, events);
    }
    end_turn(state, events);
  }

  /// A seat with two cards is asked even if they are alike, or not being asked would show it.
  void demand_card(State& state, Seat seat, Events events) const {
    ask(state, Phase::lose, seat);
    if (state.influence[seat] > 1) return;
    const Cards& hand = state.hands[seat];
    give_up(state, all_cards[std::max_element(hand.begin(), hand.end()) - hand.begin()], events);
  }

  void give_up(State& state, Card card, Events events) const {
    const Seat seat = state.asked;
    events.disclose(seat, Lost{card});
    --state.hands[seat][card];
    ++state.lost[seat][card];
    state.claims[seat] &= ~(1 << card);
    if (--state.influence[seat] == 0) {
      events.tell(seat, WentOut{});
      state.alive &= ~only(seat);
      state.claims[seat] = 0;
    }
    const Phase next = std::exchange(state.after_loss, Phase::end_of_turn);
    if (next == Phase::challenge_block) return let_block_stand(state, events);
    switch (std::has_single_bit(state.alive) ? Phase::end_of_turn : next) {
      case Phase::block: return offer_block(state, events);
      case Phase::effect: return take_effect(state, events);
      default: return end_turn(state, events);
    }
  }

  static Seat drawer(const State& state) {
    return state.phase == Phase::replace ? state.claimant() : state.asked;
  }

  void take_card(State& state, Card card, Events events) const {
    const Seat seat = drawer(state);
    events.tell(seat, Drew{card}, only(seat));
    --state.deck[card];
    ++state.hands[seat][card];
    ++state.draws[seat];
    if (state.phase == Phase::replace) {
      demand_card(state, state.asked, events);
    } else if (state.phase == Phase::draw) {
      if (--state.to_draw == 0) state.phase = Phase::put_back;
    } else if (state.draws[seat] == 2) {
      ask(state, seat + 1 < players_ ? Phase::deal : Phase::action, state.left_of(seat));
    }
  }

  static void return_to_deck(State& state, Seat seat, Card card) {
    --state.hands[seat][card];
    ++state.deck[card];
  }

  void end_exchange(State& state, Move move, Events events) const {
    return_to_deck(state, state.actor, card_of(move));
    return_to_deck(state, state.actor, second_card_of(move));
    state.claims[state.actor] = 0;
    events.tell(state.actor, Exchanged{});
    end_turn(state, events);
  }

  /// Those who went out keep their coins until now, so that a thief can still collect.
  void end_turn(State& state, Events events) const {
    for (const Seat seat : EachSeat(first_seats(players_) & ~state.alive)) state.coins[seat] = 0;
    state.action = Verb::income;
    state.target = state.blocker = no_seat;
    state.block = no_card;
    if (std::has_single_bit(state.alive)) {
      state.phase = Phase::over;
    } else if (state.turn == max_turns_) {
      events.tell(no_seat, TurnsRanOut{});
      state.phase = Phase::over;
    } else {
      ++state.turn;
      ask(state, Phase::action, state.left_of(state.actor));
      state.actor = state.asked;
    }
  }

  int players_;
  int max_turns_;
  bool may_concede_;
};

}  // namespace agon::coup
