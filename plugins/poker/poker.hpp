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

  enum class Phase { dealing, betting, showdown, folded };

  /// No member is an array, so that a playout keeps all of them in registers.
  struct State {
    int cards = 0;  ///< Two bits for each place in the dealing.
    int dealt = 0;
    int jacks_left = size.copies;
    int jacks_and_queens_left = 2 * size.copies;
    Phase phase = Phase::dealing;
    Seat mover = 0;
    int bets = 0;
    int stake = ante;  ///< What each had put in when this round began.

    int rank(int place) const { return cards >> 2 * place & 3; }
    Card card(int place) const {
      return place < dealt ? static_cast<Card>(rank(place)) : Card::none;
    }
    int round() const { return 1 + (dealt > board); }
    int bet_size() const { return size.first_bet * round(); }
    /// What both have put in.
    int matched() const { return stake + std::max(0, bets - 1) * bet_size(); }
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
    cards.add(0, state.jacks_left);
    cards.add(1, state.jacks_and_queens_left - state.jacks_left);
    cards.add(2, cards_left(state) - state.jacks_and_queens_left);
  }

  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(first_action(state), first_action(state) + action_count(state) - 1);
  }

  void apply(State& state, Move move, Events events) const {
    if (state.phase == Phase::dealing) return deal(state, move, events);
    if (state.bets == 0 && state.mover == 0) {
      state.bets = move == bet ? 1 : 0;
      state.mover = 1;
    } else if (move == bet || move == raise) {
      ++state.bets;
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
    const int won = ((lead > 0) - (lead < 0)) * state.matched();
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
    const auto matched = static_cast<std::int8_t>(state.matched());
    const auto to_call = static_cast<std::int8_t>(state.bets > 0 ? state.bet_size() : 0);
    View view{.card = state.card(seat),
              .board = state.card(board),
              .round = static_cast<std::int8_t>(state.round()),
              .bets = static_cast<std::int8_t>(state.bets),
              .stakes = {matched, matched},
              .to_call = seat == state.mover ? to_call : std::int8_t{0},
              .checked = state.mover != state.bets % 2};
    view.stakes[1 - state.mover] += to_call;
    return view;
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    State state{.phase = Phase::betting, .mover = seat, .bets = view.bets};
    take_from_deck(state, seat, static_cast<int>(view.card));
    if (view.board != Card::none) take_from_deck(state, board, static_cast<int>(view.board));
    take_from_deck(state, 1 - seat, sample(state, rng));
    state.stake += view.stakes[seat] - state.matched();
    return state;
  }

  Move sample(const State& state, Rng& rng) const {
    const int place = rng.below(cards_left(state));
    return (place >= state.jacks_left) + (place >= state.jacks_and_queens_left);
  }

  Move random_move(const State& state, Seat, Rng& rng) const {
    return first_action(state) + rng.below(action_count(state));
  }

 private:
  static int cards_left(const State& state) { return ranks * size.copies - state.dealt; }

  // Sums, since a processor cannot guess a branch on random play.
  static Move first_action(const State& state) { return check + (fold - check) * (state.bets > 0); }
  static int action_count(const State& state) {
    static_assert(size.most_bets <= 2);
    return 2 + (size.most_bets > 1 ? state.bets & 1 : 0);
  }

  static void take_from_deck(State& state, int place, int rank) {
    state.cards |= rank << 2 * place;
    state.jacks_left -= rank < 1;
    state.jacks_and_queens_left -= rank < 2;
    ++state.dealt;
  }

  static void deal(State& state, int rank, Events events) {
    const int place = state.dealt;
    take_from_deck(state, place, rank);
    if (place == board) {
      events.tell(no_seat, Opened{{state.card(place)}});
    } else {
      events.tell(place, Drew{{state.card(place)}}, only(place));
    }
    if (place != 0) state.phase = Phase::betting;
  }

  static void end_round(State& state, Events events) {
    state.stake += state.bets * state.bet_size();
    state.mover = 0;
    state.bets = 0;
    state.phase = state.round() < size.rounds ? Phase::dealing : Phase::showdown;
    if (state.phase != Phase::showdown) return;
    for (const Seat seat : {0, 1}) events.disclose(seat, Revealed{{state.card(seat)}});
  }

  /// A pair with the open card beats any single card.
  static int strength(const State& state, Seat seat) {
    return state.rank(seat) + ranks * (size.rounds > 1 && state.rank(seat) == state.rank(board));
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
