// Small games of shapes that the bundled ones lack.
#pragma once

#include <agon/plugin.hpp>

#include "support/workbench.hpp"

namespace agon::test {

/// Layers of rooms, with the owner, doors and payoffs of each room made up from `plan`.
struct Maze {
  static constexpr auto name = "maze", about = "A random game in which paths meet again.";
  static constexpr int doors = 3, layers = 5, rooms = 4;
  struct State {
    std::int8_t layer = 0, room = 0;
  };

  int plan, players;
  bool zero_sum;

  explicit Maze(Params& params)
      : plan(params.integer("plan", 0, {0, 1000}, "Which maze")),
        players(params.integer("players", 2, {1, 4}, "Seats")),
        zero_sum(params.flag("zero_sum", true, "Whether the last seat pays for the others")) {}

  int made_up(const State& state, int purpose, int count) const {
    return Rng(derive_seed(plan, (state.layer * rooms + state.room) * 100 + purpose)).below(count);
  }
  Facts facts() const {
    return {.seats = players,
            .lowest_payoff = -2 * std::max(1, players - 1),
            .highest_payoff = 2 * std::max(1, players - 1),
            .constant_sum = zero_sum ? std::optional<Ratio>(0) : std::nullopt};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.layer == layers) return Turn::over();
    const int owner = made_up(state, 0, players + 1);
    return owner == players ? Turn::chance() : Turn::of(owner);
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, doors - 1); }
  void chance(const State& state, Weights& weights) const {
    for (int door = 0; door < doors; ++door) weights.add(door, 1 + made_up(state, 10 + door, 5));
  }
  void apply(State& state, Move door) const {
    state.room = static_cast<std::int8_t>(made_up(state, 20 + door, rooms));
    ++state.layer;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    for (Seat seat = 0; seat < players - (zero_sum ? 1 : 0); ++seat) {
      payoffs[seat] = Ratio(made_up(state, 30 + seat, 9) - 4, 2);
      if (zero_sum) payoffs.back() -= payoffs[seat];
    }
  }
  std::string move_name(Move door) const { return concat("door ", door); }
};

/// One seat walks to the end, or gives up. Its view leaves out how many steps were long ones.
struct Corridor {
  static constexpr auto name = "corridor", about = "A game as deep as you like.";
  struct State {
    std::int32_t left = 0, strides = 0;
  };
  struct View {
    std::int32_t left = 0;
  };
  enum : Move { give_up, step, stride };

  int length;
  bool ring, strides;

  explicit Corridor(Params& params)
      : length(params.integer("length", 5, {2, 900'000}, "Steps to the end")),
        ring(params.flag("ring", false, "The last step leads back to the start")),
        strides(params.flag("strides", false, "Two steps may be taken at once")) {}

  Facts facts() const { return {.seats = 1}; }
  State start() const { return {length}; }
  Turn turn(const State& state) const { return state.left > 0 ? Turn::of(0) : Turn::over(); }
  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(give_up, strides && state.left > 1 ? stride : step);
  }
  void apply(State& state, Move move) const {
    state.left = move == give_up ? -1 : state.left - move;
    state.strides += move == stride ? 1 : 0;
    if (ring && state.left == 0) state.left = length;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const { payoffs[0] = state.left + 1; }
  std::string move_name(Move move) const { return concat("go ", move); }
  View view(const State& state, Seat) const { return {state.left}; }
  State resample(const View& view, Seat, Rng&) const { return {view.left, -1}; }
};

/// Both show one finger or two. Seat 0 gets 3 for two ones, 1 for two twos, and else nothing.
struct Fingers {
  static constexpr auto name = "fingers", about = "Simultaneous moves that share out 3.";
  struct State {
    std::int8_t played = 0, won = 0;
  };

  int rounds, declared_sum;
  bool forgetful;

  explicit Fingers(Params& params)
      : rounds(params.integer("rounds", 1, {1, 40}, "How often")),
        declared_sum(params.integer("declared_sum", 3, {0, 9}, "What the facts claim of a round")),
        forgetful(params.flag("forgetful", false, "Declares imperfect recall")) {}

  Facts facts() const {
    return {.highest_payoff = 3 * rounds,
            .constant_sum = declared_sum * rounds,
            .perfect_recall = !forgetful};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.played < rounds ? Turn::joint(first_seats(2)) : Turn::over();
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(1, 2); }
  void apply_joint(State& state, std::span<const Move> shown, Events) const {
    ++state.played;
    if (shown[0] == shown[1]) state.won += shown[0] == 1 ? 3 : 1;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[0] = state.won;
    payoffs[1] = 3 * rounds - state.won;
  }
  std::string move_name(Move move) const { return concat("show ", move); }
};

/// Makes the move that the other seat made last, or else the first.
struct Echo {
  static constexpr auto name = "echo", about = "Copies the other seat.";
  static constexpr bool reads_log = true;
  Move choose(const Decision<>& decision) const {
    Move move = decision.moves().front();
    for (const Event& event : decision.log()) {
      if (event.is<Moved>() && event.seat != decision.seat()) move = event.as<Moved>()->move;
    }
    return move;
  }
};

struct Whim {
  static constexpr auto name = "whim", about = "Draws its moves without saying how.";
  Move choose(const Decision<>& decision, Rng& rng) const { return rng.pick(decision.moves()); }
};

class WithToyGames : public ::testing::Test {
 protected:
  void SetUp() override { add_plugin(detail::plugin_of<Maze, Corridor, Fingers, Echo, Whim>()); }

  static Value values(const std::string& spec) { return analyze(spec).values; }
  static std::string refusal(const std::string& spec) {
    return refusal_of([&] { analyze(spec); });
  }
};

}  // namespace agon::test
