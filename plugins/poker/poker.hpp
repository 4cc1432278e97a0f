// Kuhn and Leduc poker are one game of fixed-limit poker in two sizes.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/poker.hpp>

namespace agon::poker {

struct Size {
  int copies;  ///< Of each rank in the deck.
  int rounds;
  int first_bet;  ///< It doubles in the second round.
  int most_bets;  ///< In one round, raises included.
};

std::string rules_in_words(Size size, int players);
void draw_picture(Size size, int players, Seat viewer, Log log, Picture& table);

template <Size size>
struct LimitPoker {
  using EventTypes = EventList<Drew, Opened, Revealed>;
  static constexpr int ante = 1;
  static constexpr int board = 2;  ///< Its place in the dealing, after the seats' own cards.

  enum class Phase : std::int8_t { dealing, betting, showdown, folded };

  /// No member is an array, so that a playout keeps all of them in registers.
  struct State {
    Card first = Card::none;
    Card second = Card::none;
    Card open = Card::none;
    std::int8_t dealt = 0;
    Phase phase = Phase::dealing;
    std::int8_t mover = 0;
    std::int8_t bets = 0;
    bool checked = false;
    std::int8_t matched = ante;  ///< What both have put in.
    std::int8_t to_call = 0;     ///< What the mover's opponent has put in beyond that.

    Card card(Seat seat) const { return seat == 0 ? Card{first} : Card{second}; }
    int round() const { return 1 + (dealt > board); }
  };

  Facts facts() const {
    const int most_stake = ante + size.most_bets * size.first_bet * ((1 << size.rounds) - 1);
    return {.lowest_payoff = -most_stake,
            .highest_payoff = most_stake,
            .constant_sum = 0,
            .hidden_information = true,
            .most_choices = 3,
            .most_turns = 1 + size.rounds * (size.most_bets + 3),
            .strongest = {"cfr"},
            .rules = rules_in_words(size, 2)};
  }

  State start() const { return {}; }

  Turn turn(const State& state) const {
    if (state.phase == Phase::betting) return Turn::of(state.mover);
    if (state.phase != Phase::dealing) return Turn::over();
    return Turn::chance(state.dealt).seen_by(state.dealt == board ? everyone : only(state.dealt));
  }

  void chance(const State& state, Weights& cards) const {
    for (int rank = 0; rank < ranks; ++rank) cards.add(rank, left_in_deck(state, rank));
  }

  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(first_action(state), last_action(state));
  }

  void apply(State& state, Move move, Events events) const {
    if (state.phase == Phase::dealing) return deal(state, static_cast<Card>(move), events);
    if (needs_answer(state, move)) {
      const bool raises = move != check;
      state.matched += state.to_call;
      state.to_call = raises * size.first_bet * state.round();
      state.bets += raises;
      state.checked |= !raises;
      state.mover ^= 1;
    } else if (move == fold) {
      state.phase = Phase::folded;
    } else {
      end_round(state, events);
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    const int lead = state.phase == Phase::folded ? 2 * state.mover - 1
                                                  : strength(state, 0) - strength(state, 1);
    const int won = ((lead > 0) - (lead < 0)) * state.matched;
    payoffs[0] = won;
    payoffs[1] = -won;
  }

  std::string move_name(Move move) const {
    return std::array{"check", "bet", "fold", "call", "raise"}.at(move);
  }

  void picture(const Decision<View>& seen, Picture& table) const {
    draw_picture(size, 2, seen.seat(), seen.log(), table);
  }

  View view(const State& state, Seat seat) const {
    View view{.card = state.card(seat),
              .board = state.open,
              .round = static_cast<std::int8_t>(state.round()),
              .bets = state.bets,
              .stakes = {state.matched, state.matched},
              .to_call = seat == state.mover ? state.to_call : std::int8_t{0},
              .checked = state.checked};
    view.stakes[1 - state.mover] += state.to_call;
    return view;
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    State state{.open = view.board,
                .dealt = view.round,
                .phase = Phase::betting,
                .mover = static_cast<std::int8_t>(seat),
                .bets = view.bets,
                .checked = view.checked,
                .matched = view.stakes[seat],
                .to_call = view.to_call};
    (seat == 0 ? state.first : state.second) = view.card;
    (seat == 0 ? state.second : state.first) = static_cast<Card>(sample(state, rng));
    ++state.dealt;
    return state;
  }

  Move sample(const State& state, Rng& rng) const {
    const int place = rng.below(ranks * size.copies - state.dealt);
    const int jacks = left_in_deck(state, 0);
    return (place >= jacks) + (place >= jacks + left_in_deck(state, 1));
  }

  Move random_move(const State& state, Seat, Rng& rng) const {
    return first_action(state) + rng.below(last_action(state) - first_action(state) + 1);
  }

 private:
  static int left_in_deck(const State& state, int rank) {
    const auto card = static_cast<Card>(rank);
    return size.copies - (state.first == card) - (state.second == card) - (state.open == card);
  }

  // These three are tables and sums, since a processor cannot guess a branch on random play.
  static Move first_action(const State& state) { return check + (fold - check) * (state.bets > 0); }
  static Move last_action(const State& state) {
    static constexpr std::array by_bets{bet, size.most_bets > 1 ? raise : call, call};
    return by_bets[state.bets];
  }
  /// A bet, a raise, or the first check of a round.
  static bool needs_answer(const State& state, Move move) {
    return ((1 << bet | 1 << raise | !state.checked << check) >> move & 1) != 0;
  }

  static void deal(State& state, Card card, Events events) {
    const int place = state.dealt++;
    if (place == board) {
      state.open = card;
      events.tell(no_seat, Opened{{card}});
    } else {
      if (place == 0) state.first = card;
      if (place == 1) state.second = card;
      events.tell(place, Drew{{card}}, only(place));
    }
    if (place != 0) state.phase = Phase::betting;
  }

  static void end_round(State& state, Events events) {
    state.matched += state.to_call;
    state.to_call = 0;
    state.mover = 0;
    state.bets = 0;
    state.checked = false;
    state.phase = state.round() < size.rounds ? Phase::dealing : Phase::showdown;
    if (state.phase != Phase::showdown) return;
    for (const Seat seat : {0, 1}) events.disclose(seat, Revealed{{state.card(seat)}});
  }

  /// A pair with the open card beats any single card.
  static int strength(const State& state, Seat seat) {
    return static_cast<int>(state.card(seat)) + ranks * (state.card(seat) == state.open);
  }
};

struct Kuhn : LimitPoker<Size{.copies = 1, .rounds = 1, .first_bet = 1, .most_bets = 1}> {
  static constexpr auto name = "kuhn_poker";
  static constexpr auto about =
      "The smallest poker has three cards and one bet. Two players put in one chip each and get "
      "one of three cards: jack, "
      "queen, king. There is one round of betting, with at most one bet of one chip. Unless "
      "someone folds, the higher card takes the pot. Payoffs are chips won. Three players "
      "have an ace too.";
  static constexpr auto moves_about = "`check` or `bet`; against a bet, `fold` or `call`.";
};

struct Leduc : LimitPoker<Size{.copies = 2, .rounds = 2, .first_bet = 2, .most_bets = 2}> {
  static constexpr auto name = "leduc_poker";
  static constexpr auto about =
      "Poker with two jacks, two queens and two kings. Two players put in one chip each, get one "
      "card each and bet; then one card is laid open and they bet again. A bet is 2 chips in the "
      "first round and 4 in the second, and may be raised once. Unless someone folds, a pair with "
      "the open card takes the pot, or else the higher card. Payoffs are chips won.";
  static constexpr auto moves_about =
      "`check` or `bet`; against a bet, `fold`, `call` or `raise`; against a raise, `fold` or "
      "`call`.";
};

}  // namespace agon::poker
