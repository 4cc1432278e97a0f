// Pruning and `minimax`.
#include <algorithm>

#include "toy_games.hpp"

namespace agon::test {
namespace {

/// A maze in which chance owns no room.
struct DryMaze : Maze {
  static constexpr auto name = "dry_maze";
  using Maze::Maze;
  void chance() const = delete;
  Turn turn(const State& state) const {
    return state.layer == layers ? Turn::over() : Turn::of(made_up(state, 0, players));
  }
};

struct JudgedMaze : Maze {
  static constexpr auto name = "judged_maze";
  using Maze::Maze;
  void estimate(const State& state, std::span<double> payoffs) const {
    for (Seat seat = 0; seat < players; ++seat) {
      payoffs[seat] = made_up(state, 40 + seat, 7) / 4.0 - 0.75;
    }
  }
};

/// Take one or two from a pile so large that no stack holds a match.
struct LongPile {
  static constexpr auto name = "long_pile", about = "Whoever takes the last wins.";
  struct State {
    int left = 30'000, mover = 0;
  };
  Facts facts() const { return {.constant_sum = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.left == 0 ? Turn::over() : Turn::of(state.mover);
  }
  void moves(const State& state, Seat, Moves& out) const {
    out.add_range(1, std::min(2, state.left));
  }
  void apply(State& state, Move taken) const { state = {state.left - taken, 1 - state.mover}; }
  void payoffs(const State& state, std::span<Ratio> out) const { out[1 - state.mover] = 1; }
  std::string move_name(Move taken) const { return concat("take ", taken); }
};

class Depth : public WithToyGames {
  void SetUp() override {
    WithToyGames::SetUp();
    add_plugin(detail::plugin_of<DryMaze, JudgedMaze, LongPile>());
  }
};

/// Over every path, with all other seats against `seat`.
template <class Rules>
double plain_minimax(const Rules& maze, const Maze::State& state, Seat seat, int depth);

template <class Rules>
double plain_minimax_after(const Rules& maze, Maze::State state, Move door, Seat seat, int depth) {
  const bool was_chance = maze.turn(state).is_chance();
  maze.apply(state, door);
  return plain_minimax(maze, state, seat,
                       !was_chance && maze.turn(state).is_chance() ? depth : depth - 1);
}

template <class Rules>
double plain_minimax(const Rules& maze, const Maze::State& state, Seat seat, int depth) {
  const Turn turn = maze.turn(state);
  if (turn.is_over()) {
    std::vector<Ratio> payoffs(maze.players);
    maze.payoffs(state, payoffs);
    return payoffs[seat].to_double();
  }
  if constexpr (requires { &Rules::estimate; }) {
    std::vector<double> guesses(maze.players);
    maze.estimate(state, guesses);
    if (depth == 0) return guesses[seat];
  }
  WeightBuffer odds(Maze::doors);
  maze.Maze::chance(state, odds);
  std::vector<double> after;
  double mean = 0;
  for (const auto& [door, weight] : odds) {
    after.push_back(plain_minimax_after(maze, state, door, seat, depth));
    mean += after.back() * static_cast<double>(weight) / static_cast<double>(odds.total());
  }
  if (turn.is_chance()) return mean;
  return turn.seat == seat ? std::ranges::max(after) : std::ranges::min(after);
}

struct Asked {
  std::vector<double> values;
  std::vector<Move> played;
};

Asked ask(const AnyGame& played, std::string_view spec, const std::vector<Move>& opening = {}) {
  Position position = played.start();
  for (const Move move : opening) played.apply(position, move);
  const Seat seat = played.turn(position).seat;
  MoveBuffer moves = played.move_buffer();
  played.moves(position, seat, moves);
  ViewBuffer view = played.view_buffer();
  played.view(position, seat, view);
  const Situation situation{seat, view.data(), {}, moves.items()};
  const AnyStrategy asked = strategy(spec, played);
  Asked answer{std::vector<double>(moves.size()), {}};
  check(asked.extension<MoveValues>()->move_values(situation, std::span(answer.values)));
  WeightBuffer weights = played.weight_buffer();
  asked.policy(situation, weights);
  for (const WeightedMove& option : weights) answer.played.push_back(option.move);
  return answer;
}

TEST_F(Depth, PruningGivesEveryFirstMoveTheValueOfPlainRecursion) {
  for (int plan = 0; plan < 100; ++plan) {
    const auto maze = make<DryMaze>(concat("{plan: ", plan, "}"));
    const Findings found =
        analyze(concat("{type: solve, game: {type: dry_maze, plan: ", plan, "}}"));
    EXPECT_TRUE(found.values["value"].is_exact());
    EXPECT_EQ(found.values["value"].as_double(), plain_minimax(maze, {}, 0, Maze::layers));
    for (Move door = 0; door < Maze::doors; ++door) {
      EXPECT_EQ(found.find_table("moves")->rows[door][1].as_double(),
                plain_minimax_after(maze, {}, door, maze.turn({}).seat, Maze::layers));
    }
  }
}

TEST_F(Depth, AMatchTooLongForPruningIsSolvedAllTheSame) {
  EXPECT_EQ(values("{type: solve, game: long_pile}")["value"].as_ratio(), 0);
}

TEST_F(Depth, SolveFindsTrompsResultsForConnectFour) {
  for (const auto& [columns, rows, halves] : {std::tuple(4, 4, 1), {5, 5, 1}, {6, 4, 0}}) {
    const std::string spec =
        concat("{type: connect_four, columns: ", columns, ", rows: ", rows, "}");
    EXPECT_EQ(values("{type: solve, game: " + spec + "}")["value"].as_ratio(), Ratio(halves, 2));
  }
}

TEST_F(Depth, MinimaxAgreesWithPlainRecursionAtEveryDepth) {
  for (int plan = 0; plan < 60; ++plan) {
    const std::string parameters = concat("plan: ", plan, ", players: ", 1 + plan % 3);
    const auto maze = make<JudgedMaze>("{" + parameters + "}");
    if (maze.turn({}).is_chance()) continue;
    const int depth = 1 + plan / 3 % 4;
    const Asked asked = ask(game("{type: judged_maze, " + parameters + "}"),
                            concat("{type: minimax, depth: ", depth, "}"));
    std::vector<Move> best;
    for (Move door = 0; door < Maze::doors; ++door) {
      EXPECT_NEAR(asked.values[door],
                  plain_minimax_after(maze, {}, door, maze.turn({}).seat, depth), 1e-9)
          << plan;
      if (asked.values[door] > std::ranges::max(asked.values) - 1e-9) best.push_back(door);
    }
    EXPECT_EQ(asked.played, best) << plan;
  }
}

TEST_F(Depth, MinimaxTakesTheQuickestWinAndPutsOffALoss) {
  const AnyGame board = game("connect_four");
  EXPECT_EQ(ask(board, "{type: minimax, depth: 5}", {3, 3, 4, 4, 5, 5}).played,
            (std::vector<Move>{2, 6}));
  // All is lost, but emptying a row loses sooner.
  const AnyGame nim = game("{type: nim, rows: [2, 2]}");
  for (const Move move : ask(nim, "minimax").played) {
    EXPECT_TRUE(mentions(nim.move_name(0, move), "take 1"));
  }
}

TEST_F(Depth, MinimaxNeedsNoEstimateToSeeAWin) {
  const AnyGame nim = game("{type: nim, rows: [2, 3]}");
  const Asked asked = ask(nim, "{type: minimax, depth: 5}");
  ASSERT_EQ(asked.played.size(), 1U);
  EXPECT_EQ(nim.move_name(0, asked.played[0]), "take 1 from 2");
  EXPECT_TRUE(mentions(refusal_of([] { strategy("minimax", game("kuhn_poker")); }), "hidden"));
}

TEST_F(Depth, MinimaxKeepsToTheDepthThatItsStepsAllow) {
  const AnyGame board = game("connect_four");
  EXPECT_EQ(ask(board, "{type: minimax, depth: 42, steps: 1}").values,
            ask(board, "{type: minimax, depth: 1}").values);
}

TEST_F(Depth, BestPlaysAsTheStrongestThatFits) {
  const AnyGame nim = game("nim");
  EXPECT_EQ(ask(nim, "best").values, ask(nim, "perfect").values);
  const AnyGame maze = game("{type: dry_maze, plan: 3}");
  EXPECT_EQ(ask(maze, "best").played, ask(maze, "optimal").played);
}

}  // namespace
}  // namespace agon::test
