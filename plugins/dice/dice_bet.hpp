#pragma once

#include <agon/agon.hpp>
#include <agon/games/dice_bet.hpp>
#include <algorithm>

namespace agon::dice_bet {

struct DiceBet {
  static constexpr auto name = "dice_bet";
  static constexpr auto about =
      "One player may pay a stake to roll dice and receive their sum, or pass and keep the stake.";
  static constexpr auto moves_about = "`play` or `pass`.";

  using State = View;
  using Stage = View::Stage;
  using EventTypes = EventList<Rolled>;

  Ratio stake;
  int dice;
  int sides;

  explicit DiceBet(Params& params)
      : stake(params.number("stake", 2, {0, 1'000'000}, "What it costs to play")),
        dice(params.integer("dice", 1, {1, 100}, "How many dice are rolled")),
        sides(params.integer("sides", 6, {2, 1000}, "A die shows 1 to this")) {
    constexpr std::int64_t finest = 1'000'000'000'000;  // So that every payoff fits.
    if (stake.denominator() > finest) stake = stake.rounded(finest);
  }

  Facts facts() const {
    return {.seats = 1,
            .lowest_payoff = std::min<Ratio>(0, dice - stake),
            .highest_payoff = std::max<Ratio>(0, dice * sides - stake),
            .most_choices = sides,
            .most_turns = dice + 1,
            .strongest = {"optimal"},
            .rules = rules_in_words()};
  }

  State start() const { return {}; }

  Turn turn(const State& state) const {
    if (state.stage == Stage::offered) return Turn::of(0);
    return state.stage == Stage::played && state.rolled < dice ? Turn::chance() : Turn::over();
  }

  void moves(const State&, Seat, Moves& moves) const { moves.add_range(pass, play); }

  void chance(const State&, Weights& faces) const {
    for (int face = 1; face <= sides; ++face) faces.add(face);
  }
  Move sample(const State&, Rng& rng) const { return 1 + rng.below(sides); }

  void apply(State& state, Move move, Events events) const {
    if (state.stage == Stage::offered) {
      state.stage = move == play ? Stage::played : Stage::passed;
      return;
    }
    ++state.rolled;
    state.sum += move;
    events.tell(0, Rolled{move});
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    if (state.stage == Stage::played) payoffs[0] = state.sum - stake;
  }

  std::string move_name(Move move) const { return move == play ? "play" : "pass"; }

  std::string draw(const View& view) const {
    if (view.rolled > 0)
      return concat("Sum of ", counted(view.rolled, "die", "dice"), ": ", view.sum, "\n");
    return concat("Pay ", stake, " for the sum of ", counted(dice, "die", "dice"), " with ", sides,
                  " sides?\n");
  }
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;
};

}  // namespace agon::dice_bet
