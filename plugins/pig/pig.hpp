// The rules of Pig.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/pig.hpp>

namespace agon::pig {

class Pig {
 public:
  static constexpr auto name = "pig";
  static constexpr auto about =
      "In your turn, roll a die as often as you dare and add up what it shows. Holding banks that "
      "total, but a 1 loses it and ends the turn. The first to reach the target wins.";
  static constexpr auto moves_about = "`roll`, or after the turn's first roll also `hold`.";
  static constexpr int sides = 6;

  using State = View;
  using Stage = View::Stage;
  using EventTypes = EventList<Rolled, Banked>;

  explicit Pig(Params& params);
  Facts facts() const;
  State start() const { return {}; }

  /// The rolls go unnamed: a count of them in the state would keep positions from recurring.
  Turn turn(const State& state) const {
    if (state.stage == Stage::choosing) return Turn::of(state.mover);
    return state.stage == Stage::rolling ? Turn::chance() : Turn::over();
  }

  /// Two who held on nothing would never finish.
  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(roll, state.turn_total > 0 ? hold : roll);
  }

  void chance(const State&, Weights& faces) const {
    for (int face = 1; face <= sides; ++face) faces.add(face);
  }

  void apply(State& state, Move move, Events events) const {
    if (state.stage == Stage::rolling) return count(state, move, events);
    if (move == roll) {
      state.stage = Stage::rolling;
    } else {
      bank(state, events);
      pass_die(state);
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const { payoffs[state.mover] = 1; }

  void estimate(const State& state, std::span<double> chances) const;
  std::string move_name(Move move) const { return move == roll ? "roll" : "hold"; }
  void describe(const View& view, Fields& fields) const;
  std::string narrate(const Rolled& rolled) const;
  std::string draw(const View& view) const;
  void picture(const Decision<View>& seen, Picture& table) const;

  Move sample(const State&, Rng& rng) const { return 1 + rng.below(sides); }
  std::size_t key_size() const {
    return offsetof(State, totals) + players_ * sizeof(std::uint16_t);
  }

 private:
  std::string rules() const;

  void count(State& state, int face, Events events) const {
    state.stage = Stage::choosing;
    state.turn_total = face == 1 ? 0 : state.turn_total + face;
    events.tell(state.mover, Rolled{static_cast<std::uint16_t>(face), state.turn_total});
    if (face == 1) return pass_die(state);
    if (state.totals[state.mover] + state.turn_total < target_) return;
    bank(state, events);
    state.stage = Stage::over;
  }

  static void bank(State& state, Events events) {
    state.totals[state.mover] += state.turn_total;
    events.tell(state.mover, Banked{state.turn_total, state.totals[state.mover]});
    state.turn_total = 0;
  }

  void pass_die(State& state) const {
    state.mover = state.mover + 1 == players_ ? 0 : state.mover + 1;
  }

  int players_;
  int target_;
};

struct HoldAt {
  static constexpr auto name = "pig.hold_at";
  static constexpr auto about =
      "Rolls until the turn's total is high enough, whatever the score. Holding at 20 banks the "
      "most in an average turn.";
  using View = pig::View;

  explicit HoldAt(Params& params)
      : points(params.integer("points", 20, {1, 10'000}, "The turn's total at which it holds")) {}
  Move choose(const Decision<View>& decision) const {
    return decision.view().turn_total >= points ? hold : roll;
  }

  int points;
};

}  // namespace agon::pig
