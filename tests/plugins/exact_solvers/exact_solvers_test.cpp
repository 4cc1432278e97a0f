#include "any_threads.hpp"
#include "induction/induction.hpp"
#include "toy_games.hpp"

namespace agon::test {
namespace {

using Solve = WithToyGames;
using Optimal = WithToyGames;
using Evaluate = WithToyGames;
using solvers::Induction;

/// Plain recursion over every path, with the seats at their best or at random.
std::vector<Ratio> by_recursion(const Maze& maze, const Maze::State& state, bool at_random) {
  std::vector<Ratio> result(maze.players);
  const Turn turn = maze.turn(state);
  if (turn.is_over()) {
    maze.payoffs(state, result);
    return result;
  }
  WeightBuffer odds(Maze::doors);
  maze.chance(state, odds);
  for (Move door = 0; door < Maze::doors; ++door) {
    Maze::State next = state;
    maze.apply(next, door);
    const std::vector<Ratio> after = by_recursion(maze, next, at_random);
    if (turn.is_chance() || at_random) {
      const Ratio share =
          turn.is_chance() ? Ratio(odds[door].weight, odds.total()) : Ratio(1, Maze::doors);
      for (Seat seat = 0; seat < maze.players; ++seat) result[seat] += share * after[seat];
    } else if (door == 0 || after[turn.seat] > result[turn.seat]) {
      result = after;
    }
  }
  return result;
}

template <class Check>
void for_many_mazes(Check check) {
  for (int plan = 0; plan < 48; ++plan) {
    const std::string parameters =
        concat("plan: ", plan, ", players: ", plan % 2 == 0 ? 2 : 1 + plan / 2 % 4,
               ", zero_sum: ", plan % 2 == 0);
    SCOPED_TRACE(parameters);
    check(make<Maze>("{" + parameters + "}"), "{type: maze, " + parameters + "}");
  }
}

std::string text_of(const std::vector<Ratio>& payoffs) { return Value(payoffs).to_string(); }

TEST_F(Solve, AgreesWithPlainRecursionForAnySeatsAndSums) {
  for_many_mazes([](const Maze& maze, const std::string& spec) {
    EXPECT_EQ(values("{type: solve, game: " + spec + "}")["payoffs"].to_string(),
              text_of(by_recursion(maze, maze.start(), false)));
  });
}

TEST_F(Solve, FindsBoutonsTheoryOfNim) {
  for (const bool misere : {false, true}) {
    for (int code = 1; code < 6 * 6 * 6; ++code) {
      const std::array rows{code % 6, code / 6 % 6, code / 36};
      const bool only_ones = std::ranges::max(rows) == 1;
      const bool wins = ((rows[0] ^ rows[1] ^ rows[2]) != 0) != (misere && only_ones);
      const std::string spec =
          concat("{type: solve, game: {type: nim, rows: ", rows, ", misere: ", misere, "}}");
      EXPECT_EQ(values(spec)["value"].as_ratio(), wins ? 1 : 0) << spec;
    }
  }
}

TEST_F(Solve, NamesEveryBestFirstMove) {
  EXPECT_EQ(values("{type: solve, game: nim}")["best_moves"],
            Value::list({"take 1 from 1", "take 1 from 3", "take 1 from 5"}));
  EXPECT_EQ(values("{type: solve, game: {type: guess_who, pool: [20, 5]}}")["best_moves"],
            Value::list({"ask 4", "ask 16"}));
}

/// Nica, arXiv 1509.03327: the mover's chance with n candidates against m.
Ratio nicas_formula(int n, int m) {
  const int low = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(n, m)))) / 2;
  if (n > 2 * low) return Ratio(2 * low, n) - Ratio(2 * (2 * low * low + 1), 3 * n * m);
  return 1 - Ratio(low, m) + Ratio(2 * (low * low + 2), 3 * n * m);
}

TEST_F(Solve, FindsNicasFormulaForAllPoolsUpTo64) {
  Induction induction(game("{type: guess_who, pool: 64}"), lab(), {.advice = ""});
  for (int n = 2; n <= 64; ++n) {
    for (int m = 2; m <= 64; ++m) {
      const Position start = game(concat("{type: guess_who, pool: [", n, ", ", m, "]}")).start();
      ASSERT_EQ(induction.payoff(induction.work_out(start), 0).to_ratio(), nicas_formula(n, m))
          << n << " against " << m;
    }
  }
}

TEST_F(Solve, DepthDoesNotOverflowTheStack) {
  EXPECT_EQ(values("{type: solve, game: {type: corridor, length: 200000}}")["value"].as_ratio(), 1);
}

TEST_F(Solve, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_TRUE(same_on_any_threads(R"(analyses:
  - {name: cut_short, type: solve, game: {type: nim, rows: [3, 5, 7, 9, 11]}}
  - {name: nested, type: solve, game: guess_who, sweep: {game.pool: [30, 35, 40]}}
)"));
}

/// From the lowest rung up, each climb ends at a known one. From the top, it passes the limit.
struct Ladder {
  static constexpr auto name = "ladder", about = "Pick a rung, then climb down.";
  static constexpr int rungs = 20, steps_per_rung = 18'500;
  struct State {
    std::int32_t left = -1;
    std::array<std::int32_t, 249> ballast{};
  };

  Facts facts() const { return {.seats = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const { return state.left == 0 ? Turn::over() : Turn::of(0); }
  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(1, state.left < 0 ? rungs : 1);
  }
  void apply(State& state, Move rung) const {
    state.left = state.left < 0 ? rung * steps_per_rung : state.left - 1;
  }
  void payoffs(const State&, std::span<Ratio> payoffs) const { payoffs[0] = 0; }
  std::string move_name(Move rung) const { return concat("rung ", rung); }
};

TEST_F(Solve, SolvesOnTwoThreadsWhatOneThreadCan) {
  add_plugin(detail::plugin_of<Ladder>());
  EXPECT_EQ(values("{type: solve, game: ladder}")["positions"],
            2 + Ladder::rungs * Ladder::steps_per_rung);
}

TEST_F(Solve, FindsACycleThatSeveralThreadsRunInto) {
  Induction induction(game("{type: corridor, length: 50000, strides: true, ring: true}"), lab(),
                      {.advice = ""});
  EXPECT_THROW(induction.work_out_all_choices(game("{type: corridor, length: 50000}").start()),
               solvers::Cyclic);
}

TEST_F(Solve, RefusesWhatItCannotSolveAndSaysWhatWould) {
  const std::string hidden = refusal("{type: solve, game: kuhn_poker}");
  EXPECT_TRUE(mentions(hidden, "hidden"));
  EXPECT_TRUE(mentions(hidden, "use cfr"));
  EXPECT_TRUE(mentions(refusal("{type: solve, game: fingers}"), "simultaneous"));
}

TEST_F(Optimal, GetsTheSolvedPayoffsAgainstItself) {
  for_many_mazes([](const Maze& maze, const std::string& spec) {
    EXPECT_EQ(
        values("{type: evaluate, strategies: optimal, game: " + spec + "}")["payoffs"].to_string(),
        text_of(by_recursion(maze, maze.start(), false)));
  });
}

TEST_F(Optimal, NeverLosesAWonGameOnAnyThread) {
  const AnyGame nim = game("nim");
  const Simulation played =
      lab().simulate(nim, {strategy("optimal", nim), strategy("random", nim)}, 2000);
  EXPECT_EQ(played.payoffs[0].mean, 1);
}

TEST_F(Optimal, SolvesPositionsThatOnlyAViewStandsFor) {
  const AnyGame corridor = game("{type: corridor, length: 30, strides: true}");
  EXPECT_EQ(lab().simulate(corridor, {strategy("optimal", corridor)}, 500).payoffs[0].mean, 1);
}

TEST_F(Optimal, ValuesMovesForTheSeatThatMakesThem) {
  const AnyGame nim = game("{type: nim, rows: [2, 2]}");
  Position position = nim.start();
  MoveBuffer moves = nim.move_buffer();
  nim.moves(position, 0, moves);
  nim.apply(position, moves[0]);
  nim.moves(position, 1, moves);
  ViewBuffer view = nim.view_buffer();
  nim.view(position, 1, view);
  std::vector<double> worth(moves.size());
  check(strategy("optimal", nim)
            .extension<MoveValues>()
            ->move_values({1, view.data(), {}, moves.items()}, std::span(worth)));
  // Of 1-2, only taking one coin from the second row leaves equal rows.
  EXPECT_EQ(worth, (std::vector<double>{0, 1, 0}));
}

TEST_F(Optimal, RefusesHiddenInformation) {
  EXPECT_TRUE(mentions(refusal_of([] { strategy("optimal", game("leduc_poker")); }), "hidden"));
}

TEST_F(Evaluate, AgreesWithPlainRecursionForAnySeatsAndSums) {
  for_many_mazes([](const Maze& maze, const std::string& spec) {
    EXPECT_EQ(values("{type: evaluate, game: " + spec + "}")["payoffs"].to_string(),
              text_of(by_recursion(maze, maze.start(), true)));
  });
}

TEST_F(Evaluate, CountsThroughHiddenInformation) {
  // By symmetry showdowns cancel; seat 1 folds with 1/4, and seat 0 with 1/8.
  EXPECT_EQ(values("{type: evaluate, game: kuhn_poker}")["payoffs"].to_string(), "[1/8, -1/8]");
}

TEST_F(Evaluate, SharesPositionsAcrossJointTurns) {
  const Value found = values("{type: evaluate, game: {type: fingers, rounds: 40}}");
  EXPECT_EQ(found["payoffs"].to_string(), "[40, 80]");
  EXPECT_LT(found["positions"].as_integer(), 41 * 121);
}

TEST_F(Evaluate, AStrategyThatReadsTheLogHearsOfAJointTurnOnlyAfterIt) {
  // Echo shows one finger first, worth 3/2 to seat 0, and then what was drawn before, worth 1.
  EXPECT_EQ(values("{type: evaluate, game: {type: fingers, rounds: 6}, strategies: [random, echo]}")
                ["payoffs"]
                    .to_string(),
            "[13/2, 23/2]");
}

TEST_F(Evaluate, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_TRUE(same_on_any_threads(R"(analyses:
  - {name: fractions, type: evaluate, game: {type: guess_who, pool: 24}}
  - {name: solved, type: evaluate, game: {type: nim, rows: [5, 7, 9, 11]}, strategies: [random, optimal]}
)"));
}

TEST_F(Evaluate, FractionsMayOutgrow64Bits) {
  const Value found = values("{type: evaluate, game: {type: corridor, length: 200}}");
  EXPECT_EQ(Exact::from_value(found["payoffs"].at(0)), Exact(1, 2).power(200));
}

TEST_F(Evaluate, EndlessFractionsAreTooLarge) {
  const std::string message = refusal("{type: evaluate, game: {type: corridor, length: 100000}}");
  EXPECT_TRUE(mentions(message, "too large"));
  EXPECT_TRUE(mentions(message, "use simulate"));
}

TEST_F(Evaluate, RefusesAStrategyThatStatesNoOdds) {
  EXPECT_TRUE(mentions(refusal("{type: evaluate, game: nim, strategies: whim}"), "use simulate"));
}

TEST_F(Evaluate, AFalseConstantSumIsAnErrorAndNoAnswer) {
  EXPECT_THROW(analyze("{type: evaluate, game: {type: fingers, declared_sum: 4}}"), Error);
}

}  // namespace
}  // namespace agon::test
