// The rules of Bluff.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>
#include <algorithm>

#include "settings.hpp"
#include "wording.hpp"

namespace agon::bluff {

class Bluff : public Wording {
 public:
  static constexpr auto name = "bluff";
  static constexpr auto about =
      "All roll their dice in secret; the faces are 1 to 5 and a star, which counts as any "
      "number. In turn, each raises the bid on how many dice show a face, or doubts it. Then the "
      "dice are counted, and whoever was wrong loses the difference in dice. The last player "
      "with dice wins.";

  struct Cup {
    Hand hidden;
    Hand open;
  };
  struct State : Board {
    std::array<Cup, most_players> cups{};
  };
  using EventTypes = EventList<RoundBegan, Rolled, Revealed, Counted, Lost>;

  explicit Bluff(Settings settings) : settings_(std::move(settings)) {}
  explicit Bluff(Params& params) : Bluff(Settings::read(params)) {}

  Facts facts() const {
    return {.seats = players(),
            .constant_sum = 1,
            .hidden_information = true,
            .most_choices = settings_.reroll ? most_ways_to_show : highest_bid,
            .strongest = {settings_.reroll ? "bluff.endgame" : "bluff.trained"},
            .round_event = RoundBegan::name,
            .rules = rules_in_words(settings_)};
  }

  State start() const {
    State state{};
    state.players = static_cast<std::uint8_t>(players());
    for (Seat seat = 0; seat < players(); ++seat) state.dice.at(seat) = settings_.dice[seat];
    return state;
  }

  /// The turn goes round the table, and a seat whose cup is not full rolls instead of moving.
  Turn turn(const State& state) const {
    const Seat seat = state.mover;
    if (seat == no_seat) return Turn::over();
    if (dice_to_roll(state, seat) == 0) return Turn::of(seat);
    // Each reroll lays more dice open, so their number tells a round's rolls apart.
    const Cup& cup = state.cups[seat];
    const int die = cup.open.size() * most_dice + cup.hidden.size();
    return Turn::chance(state.round, seat, die).seen_by(only(seat));
  }

  void chance(const State&, Weights& faces) const {
    for (int face = 1; face <= star; ++face) faces.add(face);
  }

  void moves(const State& state, Seat seat, Moves& moves) const {
    if (state.may_reroll()) return add_rerolls(state.cups[seat].hidden, moves);
    const int dice = state.dice_in_play();
    const int quantity = std::min(dice, highest_quantity);
    moves.add_range(state.bid + 1, bid(quantity, 5));
    // Further up the track, only bids on stars are still within the dice in play.
    for (int stars = quantity / 2 + 1; stars <= std::min(dice, most_stars); ++stars) {
      if (bid(stars, star) > state.bid) moves.add(bid(stars, star));
    }
    if (state.bid != no_bid) moves.add(doubt);
  }

  void apply(State& state, Move move, Events events) const {
    Cup& cup = state.cups[state.mover];
    if (dice_to_roll(state, state.mover) > 0) {
      roll(state, move, events);
    } else if (is_bid(move)) {
      state.bid = move;
      state.bidder = state.mover;
      if (!settings_.reroll || cup.hidden.size() < 2) pass_turn(state);
    } else if (move == doubt) {
      challenge(state, events);
    } else if (move == keep) {
      pass_turn(state);
    } else {
      cup = {.hidden = {}, .open = cup.open + shown_by(move)};
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[next_with_dice(state, 0)] = 1;
  }

  View view(const State& state, Seat seat) const {
    View view{state, state.cups[seat].hidden};
    for (Seat other = 0; other < state.players; ++other) view.open[other] = state.cups[other].open;
    return view;
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    State state{view};
    state.cups[seat].hidden = view.hand;
    for (Seat other = 0; other < state.players; ++other) {
      Cup& cup = state.cups[other];
      cup.open = view.open[other];
      for (int left = dice_to_roll(state, other); left > 0; --left) {
        cup.hidden.add(sample(state, rng));
      }
    }
    return state;
  }

  Move sample(const State&, Rng& rng) const { return 1 + rng.below(star); }
  std::size_t key_size() const { return sizeof(Board) + players() * sizeof(Cup); }

 private:
  /// With ten dice spread as evenly as can be: four pairs and two single faces.
  static constexpr int most_ways_to_show = 3 * 3 * 3 * 3 * 2 * 2;

  int players() const { return static_cast<int>(settings_.dice.size()); }

  static int dice_to_roll(const State& state, Seat seat) {
    return state.dice[seat] - (state.cups[seat].hidden + state.cups[seat].open).size();
  }

  static std::int8_t next_with_dice(const State& state, Seat seat) {
    do {
      seat = seat + 1 == state.players ? 0 : seat + 1;
    } while (state.dice[seat] == 0);
    return static_cast<std::int8_t>(seat);
  }

  static void pass_turn(State& state) { state.mover = next_with_dice(state, state.mover); }

  static void roll(State& state, int face, Events events) {
    if (events.wanted() && std::all_of(state.cups.begin(), state.cups.end(), [](const Cup& cup) {
          return (cup.hidden + cup.open).empty();
        })) {
      events.tell(no_seat, RoundBegan{state.round, std::uint8_t(state.dice_in_play())});
    }
    Hand& hand = state.cups[state.mover].hidden;
    hand.add(face);
    if (dice_to_roll(state, state.mover) > 0) return;
    events.tell(state.mover, Rolled{hand}, only(state.mover));
    pass_turn(state);
  }

  /// `keep`, and each way to show some of `hand` but not all.
  static void add_rerolls(Hand hand, Moves& moves) {
    moves.add(keep);
    for (int face = 1; face <= star; ++face) {
      const std::size_t ways_without_face = moves.size();
      for (int dice = 1; dice <= hand.count(face); ++dice) {
        for (std::size_t way = 0; way < ways_without_face; ++way) {
          Hand shown = shown_by(moves[way]);
          shown.add(face, dice);
          if (shown != hand) moves.add(show(shown));
        }
      }
    }
  }

  void challenge(State& state, Events events) const {
    const Seat bidder = state.bidder;
    const Seat doubter = state.mover;
    const int surplus = count_dice(state, events) - track[state.bid].quantity;
    if (surplus < 0) {
      lose(state, bidder, -surplus, events);
    } else if (surplus > 0 || settings_.exact == Settings::Exactly::doubter) {
      lose(state, doubter, std::max(surplus, 1), events);
    } else {
      for (Seat seat = 0; seat < state.players; ++seat) {
        if (seat != bidder && state.dice[seat] > 0) lose(state, seat, 1, events);
      }
    }
    const bool winner_opens = settings_.opener == Settings::Opener::winner;
    begin_round(state, (surplus >= 0) == winner_opens ? bidder : doubter);
  }

  static int count_dice(const State& state, Events events) {
    Counted count{track[state.bid]};
    for (Seat seat = 0; seat < state.players; ++seat) {
      const Hand hand = state.cups[seat].hidden + state.cups[seat].open;
      if (!hand.empty()) events.disclose(seat, Revealed{hand});
      count.found += hand.count(count.bid.face, star);
    }
    events.disclose(no_seat, count);
    return count.found;
  }

  static void lose(State& state, Seat seat, int penalty, Events events) {
    const auto lost = static_cast<std::uint8_t>(std::min<int>(penalty, state.dice[seat]));
    state.dice[seat] -= lost;
    events.tell(seat, Lost{lost, state.dice[seat]});
  }

  static void begin_round(State& state, Seat opener) {
    state.cups = {};
    state.bid = no_bid;
    state.bidder = no_seat;
    state.mover = static_cast<std::int8_t>(opener);
    if (state.dice[opener] == 0) pass_turn(state);
    if (next_with_dice(state, state.mover) == state.mover) {
      state.mover = no_seat;
    } else {
      ++state.round;
    }
  }

  Settings settings_;
};

}  // namespace agon::bluff
