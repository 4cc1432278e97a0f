#include <cmath>
#include <set>

#include "toy_games.hpp"

namespace agon::test {
namespace {

/// Stakes coins on a toss of 2 in 5 until it has none or `goal`.
struct Gambler {
  static constexpr auto name = "gambler", about = "The gambler's ruin.";
  struct State {
    std::int16_t coins = 0, stake = 0;
  };

  int coins, goal;

  explicit Gambler(Params& params)
      : coins(params.integer("coins", 3, {1, 99}, "At first")),
        goal(params.integer("goal", 10, {2, 100}, "To win")) {}
  Facts facts() const { return {.seats = 1}; }
  State start() const { return {static_cast<std::int16_t>(coins)}; }
  Turn turn(const State& state) const {
    if (state.coins == 0 || state.coins == goal) return Turn::over();
    return state.stake == 0 ? Turn::of(0) : Turn::chance();
  }
  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(1, std::min<int>(state.coins, goal - state.coins));
  }
  void chance(const State& state, Weights& weights) const {
    weights.add(state.stake, 2);
    weights.add(-state.stake, 3);
  }
  void apply(State& state, Move move) const {
    if (state.stake != 0) state.coins += move;
    state.stake = static_cast<std::int16_t>(state.stake == 0 ? move : 0);
  }
  void payoffs(const State& state, std::span<Ratio> out) const { out[0] = state.coins / goal; }
  std::string move_name(Move move) const { return concat("stake ", move); }
};

struct FirstMove {
  static constexpr auto name = "first_move", about = "Always the first.";
  Move choose(const Decision<>& decision) const { return decision.moves().front(); }
};

/// Both show a finger or two until they differ, and then the higher wins.
struct Rematch {
  static constexpr auto name = "rematch", about = "A joint turn that comes round again.";
  struct State {
    Seat winner = no_seat;
  };

  Facts facts() const { return {.constant_sum = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.winner == no_seat ? Turn::joint(first_seats(2)) : Turn::over();
  }
  void moves(const State&, Seat seat, Moves& moves) const { moves.add_range(1, 3 - seat); }
  void apply_joint(State& state, std::span<const Move> shown, Events) const {
    if (shown[0] != shown[1]) state.winner = shown[0] > shown[1] ? 0 : 1;
  }
  void payoffs(const State& state, std::span<Ratio> out) const { out[state.winner] = 1; }
  std::string move_name(Move move) const { return concat("show ", move); }
};

/// Rooms whose doors lead anywhere, and no chance. The first two are won by their seats.
struct Warren {
  static constexpr auto name = "warren", about = "A random game with cycles.";
  static constexpr int rooms = 14, doors = 2;
  struct State {
    int room = rooms - 1;
  };

  int plan;

  explicit Warren(Params& params) : plan(params.integer("plan", 0, {0, 1000}, "Which")) {}
  int behind(int room, Move door) const {
    return Rng(derive_seed(plan, room * doors + door)).below(rooms);
  }
  Facts facts() const { return {.constant_sum = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.room < 2 ? Turn::over() : Turn::of(state.room % 2);
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, doors - 1); }
  void apply(State& state, Move door) const { state.room = behind(state.room, door); }
  void payoffs(const State& state, std::span<Ratio> out) const { out[state.room] = 1; }
  std::string move_name(Move door) const { return concat("door ", door); }

  bool forces_win(Seat seat, int room, int turns) const {
    if (room < 2 || turns == 0) return room == seat;
    const bool one = forces_win(seat, behind(room, 0), turns - 1);
    return one == (room % 2 == seat) ? one : forces_win(seat, behind(room, 1), turns - 1);
  }
};

/// Seat 0 may wait for ever, or toss for a win of 1 in 4.
struct Waiting {
  static constexpr auto name = "waiting", about = "A value that depends on endless matches.";
  enum Stage : int { choosing, tossing, won, lost };
  struct State {
    int stage = choosing;
  };

  Facts facts() const { return {.constant_sum = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.stage == choosing) return Turn::of(0);
    return state.stage == tossing ? Turn::chance() : Turn::over();
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(choosing, tossing); }
  void chance(const State&, Weights& weights) const {
    weights.add(won, 1);
    weights.add(lost, 3);
  }
  void apply(State& state, Move move) const { state.stage = move; }
  void payoffs(const State& state, std::span<Ratio> out) const { out[state.stage - won] = 1; }
  std::string move_name(Move move) const { return move == choosing ? "wait" : "toss"; }
};

/// Every rung has a way back to the foot, which loses nothing but time.
struct Slide {
  static constexpr auto name = "slide", about = "Climb, or start again.";
  struct State {
    int rung = 0;
  };

  Facts facts() const { return {.seats = 1, .most_turns = 40}; }
  State start() const { return {}; }
  Turn turn(const State& state) const { return state.rung < 40 ? Turn::of(0) : Turn::over(); }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 1); }
  void apply(State& state, Move climbs) const { state.rung = climbs * (state.rung + 1); }
  void payoffs(const State&, std::span<Ratio> out) const { out[0] = 1; }
  std::string move_name(Move climbs) const { return climbs == 1 ? "climb" : "slide"; }
};

class Cycles : public WithToyGames {
  void SetUp() override {
    WithToyGames::SetUp();
    add_plugin(detail::plugin_of<Gambler, FirstMove, Rematch, Warren, Waiting, Slide>());
  }
};

TEST_F(Cycles, EvaluateFindsTheGamblersRuin) {
  for (const auto& [coins, goal] : {std::pair(3, 10), {1, 2}, {90, 100}}) {
    const Value found = values(concat("{type: evaluate, strategies: first_move, game: {type: ",
                                      "gambler, coins: ", coins, ", goal: ", goal, "}}"));
    EXPECT_NEAR(found["payoffs"].at(0).as_double(),
                (std::pow(1.5, coins) - 1) / (std::pow(1.5, goal) - 1), 1e-9);
  }
}

TEST_F(Cycles, SolveFindsThatBoldPlayIsBest) {
  // From a third of the goal, bold play wins with f = p (p + (1 - p) f).
  const Value found = values("{type: solve, game: {type: gambler, coins: 10, goal: 30}}");
  EXPECT_NEAR(found["value"].as_double(), 0.16 / 0.76, 1e-9);
  EXPECT_FALSE(found["value"].is_exact());
}

TEST_F(Cycles, EvaluateFollowsJointTurnsRound) {
  EXPECT_NEAR(values("{type: evaluate, game: rematch}")["payoffs"].at(0).as_double(), 0.75, 1e-9);
}

TEST_F(Cycles, WithoutChanceAWinMustBeForcedAndAllElseIsADraw) {
  std::set<double> met;
  for (int plan = 0; plan < 60; ++plan) {
    const auto warren = make<Warren>(concat("{plan: ", plan, "}"));
    const auto wins = [&](Seat seat) {
      return warren.forces_win(seat, Warren::rooms - 1, Warren::rooms);
    };
    const double value = wins(0) ? 1 : wins(1) ? 0 : 0.5;
    const std::string spec = concat("{type: warren, plan: ", plan, "}");
    EXPECT_EQ(values("{type: solve, game: " + spec + "}")["value"].as_double(), value) << plan;
    met.insert(value);
    if (value == 0.5) continue;
    const std::string seating = value == 1 ? "[optimal, first_move]" : "[first_move, optimal]";
    EXPECT_NEAR(
        values("{type: evaluate, game: " + spec + ", strategies: " + seating + "}")["payoffs"]
            .at(0)
            .as_double(),
        value, 1e-9);
  }
  EXPECT_EQ(met.size(), 3U);
}

TEST_F(Cycles, OptimalHeadsForTheWinThatItKeeps) {
  const AnyGame slide = game("slide");
  EXPECT_EQ(lab().simulate(slide, {strategy("optimal", slide)}, 20).moves.mean, 40);
}

TEST_F(Cycles, AnEndlessMatchIsADrawByChoiceAndIsNotEvaluated) {
  EXPECT_EQ(values("{type: solve, game: waiting}")["value"].as_double(), 0.5);
  EXPECT_TRUE(mentions(refusal("{type: evaluate, game: waiting, strategies: first_move}"),
                       "can go on for ever"));
}

TEST_F(Cycles, SolveFindsThePublishedValueOfPigAndOptimalGetsIt) {
  // Neller and Presser, "Optimal play of the dice game Pig", give the goals 2 and 100.
  EXPECT_NEAR(values("{type: solve, game: {type: pig, target: 2}}")["value"].as_double(), 6.0 / 7,
              1e-9);
  EXPECT_NEAR(values("{type: solve, game: pig}")["value"].as_double(), 0.530593, 1e-6);
  for (const char* small : {"{type: pig, target: 20}", "{type: pig, target: 9, players: 3}"}) {
    const Value solved = values(concat("{type: solve, game: ", small, "}"))["payoffs"];
    const Value played =
        values(concat("{type: evaluate, strategies: optimal, game: ", small, "}"))["payoffs"];
    for (std::size_t seat = 0; seat < solved.size(); ++seat) {
      EXPECT_NEAR(played.at(seat).as_double(), solved.at(seat).as_double(), 1e-9);
    }
  }
}

}  // namespace
}  // namespace agon::test
