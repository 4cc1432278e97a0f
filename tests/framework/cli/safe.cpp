// A game on which mcts gives up.
#include <agon/plugin.hpp>

namespace {

/// Twenty secret digits, of which one remainder is told: too many to list or to guess.
struct Safe {
  static constexpr auto name = "safe", about = "Knock on a safe.";
  static constexpr int digits = 20;
  struct State {
    std::int64_t code = 0;
    std::int64_t turns = 0;
  };
  struct View {
    std::int64_t turns;
  };
  struct Hint {
    static constexpr auto name = "hint";
    std::int64_t remainder;
  };
  using EventTypes = agon::EventList<Hint>;

  agon::Facts facts() const { return {.hidden_information = true}; }
  State start() const { return {}; }
  agon::Turn turn(const State& state) const {
    if (state.turns < digits) return agon::Turn::chance().secret();
    return state.turns == digits ? agon::Turn::of(1) : agon::Turn::over();
  }
  void chance(const State&, agon::Weights& outcomes) const {
    for (agon::Move digit = 0; digit < 4; ++digit) outcomes.add(digit);
  }
  void moves(const State&, agon::Seat, agon::Moves& moves) const { moves.add_range(0, 1); }
  void apply(State& state, agon::Move move, agon::Events events) const {
    state.code = state.code * 4 + move;
    if (++state.turns == digits) events.disclose(agon::no_seat, Hint{state.code % 1'000'003});
  }
  View view(const State& state, agon::Seat) const { return {state.turns}; }
  void payoffs(const State&, std::span<agon::Ratio>) const {}
  std::string move_name(agon::Move move) const { return agon::concat("knock ", move); }
};

}  // namespace

AGON_PLUGIN(Safe)
