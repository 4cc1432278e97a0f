// The rules of Liar's Dice, as research uses it for a benchmark.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/liars_dice.hpp>

#include "handful.hpp"
#include "settings.hpp"

namespace agon::liars_dice {

class LiarsDice {
 public:
  static constexpr auto name = "liars_dice";
  static constexpr auto about =
      "Two players roll in secret, then take turns to raise a bid on how many dice show a face, "
      "until one doubts it. The top face is wild. There is one round: whoever was right gets +1, "
      "the other -1.";
  static constexpr auto moves_about =
      "`bid 2x5` claims at least two dice with a 5 or the wild face. `doubt` has the dice counted.";

  /// No member is an array, so that a playout keeps all of them in registers.
  struct State {
    Hand first;
    Hand second;
    Move bid = no_bid;
    std::int16_t thrown = 0;  ///< How many of the throws are done.
    std::int8_t mover = 0;
    std::int8_t winner = no_seat;

    Hand hand(Seat seat) const { return seat == 0 ? Hand{first} : Hand{second}; }
  };
  using EventTypes = EventList<Rolled, Revealed, Counted>;

  explicit LiarsDice(Params& params) {
    const std::vector<int> dice = bluff::read_dice(params, 1, Hand::most_dice, 2);
    dice_ = {dice.front(), dice.back()};
    sides_ = params.integer("sides", 6, {2, Hand::most_sides}, "The faces of a die, from 1");
    wild_ = params.flag("wild", true, "The top face counts as any face");
    highest_bid_ = bid(dice_[0] + dice_[1], sides_, sides_);
    for (Move move = 1; move <= highest_bid_; ++move) bids_[move] = bid_of(move, sides_);
    const int handful = cup::Handful::largest(sides_);
    for (const Seat seat : {0, 1}) {
      for (int left = dice_[seat]; left > 0; left -= handful) {
        throws_.push_back({seat, cup::Handful(std::min(left, handful), sides_)});
      }
    }
    throw_count_ = static_cast<std::int16_t>(throws_.size());
  }

  Facts facts() const {
    int most_choices = highest_bid_;
    for (const Throw& one : throws_) most_choices = std::max(most_choices, one.dice.outcomes());
    return {.lowest_payoff = -1,
            .constant_sum = 0,
            .hidden_information = true,
            .most_choices = most_choices,
            .strongest = {"cfr"},
            .rules = rules_in_words()};
  }

  State start() const { return {}; }

  Turn turn(const State& state) const {
    if (state.thrown < throw_count_) {
      return Turn::chance(state.thrown).seen_by(only(throws_[state.thrown].seat));
    }
    return state.winner == no_seat ? Turn::of(state.mover) : Turn::over();
  }

  void chance(const State& state, Weights& hands) const { throws_[state.thrown].dice.list(hands); }

  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(state.bid + 1, highest_bid_);
    if (state.bid != no_bid) moves.add(doubt);
  }

  void apply(State& state, Move move, Events events) const {
    if (state.thrown < throw_count_) {
      roll(state, move, events);
    } else if (move == doubt) {
      challenge(state, events);
    } else {
      state.bid = move;
      state.mover ^= 1;
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[0] = 1 - 2 * state.winner;
    payoffs[1] = 2 * state.winner - 1;
  }

  View view(const State& state, Seat seat) const {
    return {state.hand(seat),
            state.bid,
            {std::uint8_t(dice_[0]), std::uint8_t(dice_[1])},
            std::uint8_t(sides_),
            wild_};
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    State state{
        .first = {}, .second = {}, .bid = view.bid, .mover = static_cast<std::int8_t>(seat)};
    while (state.thrown < throw_count_) roll(state, sample(state, rng), Events());
    (seat == 0 ? state.first : state.second) = view.hand;
    return state;
  }

  Move sample(const State& state, Rng& rng) const { return throws_[state.thrown].dice.sample(rng); }

  Move random_move(const State& state, Seat, Rng& rng) const {
    const int choices = highest_bid_ - state.bid + (state.bid != no_bid ? 1 : 0);
    const Move move = state.bid + 1 + rng.below(choices);
    return move > highest_bid_ ? doubt : move;
  }

  std::string move_name(Move move) const {
    if (move == doubt) return "doubt";
    const auto [quantity, face] = bid_of(move, sides_);
    return concat("bid ", quantity, "x", face);
  }

  void describe_move(Move move, Fields& fields) const {
    const bool is_bid = move != doubt && move != no_bid;
    const auto [quantity, face] = bid_of(move, sides_);
    fields.add("quantity", is_bid ? Value(quantity) : Value(), "How many dice were bid, or null");
    fields.add("face", is_bid ? Value(face) : Value(), "The face that was bid, or null");
  }

  void describe(const View& view, Fields& fields) const {
    Fields standing;
    describe_move(view.bid, standing);
    fields.add("hand", view.hand.faces(), "Your dice");
    fields.add("dice", view.dice, "How many dice each seat has");
    fields.add("bid", view.bid == no_bid ? Value() : standing.values(),
               "The standing bid as {quantity, face}; null when you open");
  }

  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

 private:
  struct Throw {
    Seat seat;
    cup::Handful dice;
  };

  void roll(State& state, Move outcome, Events events) const {
    const auto& [seat, dice] = throws_[state.thrown++];
    const Hand hand = state.hand(seat) + dice.hand(outcome);
    if (seat == 0) state.first = hand;
    if (seat == 1) state.second = hand;
    if (hand.size() == dice_[seat]) events.tell(seat, Rolled{hand}, only(seat));
  }

  void challenge(State& state, Events events) const {
    const auto [quantity, face] = bids_[state.bid];
    const bool adds_wild = wild_ & (face != sides_);
    std::uint8_t found = 0;
    for (const Seat seat : {0, 1}) {
      const Hand hand = state.hand(seat);
      events.disclose(seat, Revealed{hand});
      found += hand.count(face) + adds_wild * hand.count(sides_);
    }
    const bool bid_holds = found >= quantity;
    state.winner = static_cast<std::int8_t>(state.mover ^ int{bid_holds});
    events.disclose(no_seat, Counted{{quantity, face}, found});
  }

  std::array<int, 2> dice_{};
  int sides_ = 0;
  bool wild_ = true;
  std::vector<Throw> throws_;
  std::int16_t throw_count_ = 0;
  Move highest_bid_ = no_bid;
  std::array<Bid, doubt> bids_{};  ///< By move.
};

}  // namespace agon::liars_dice
