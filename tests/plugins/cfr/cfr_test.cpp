#include "plugins/exact_solvers/any_threads.hpp"
#include "plugins/exact_solvers/toy_games.hpp"

namespace agon::test {
namespace {

using Cfr = WithToyGames;
using Exploitability = WithToyGames;

void expect_value(const std::string& game, double target, double known) {
  const Value found =
      analyze(concat("{type: cfr, game: ", game, ", target: ", decimal(target, 9), "}")).values;
  EXPECT_LE(found["exploitability"].as_double(), target) << game;
  EXPECT_NEAR(found["value"].as_double(), known, 2 * found["exploitability"].as_double() + 1e-12)
      << game;
}

double chance_in(const Table& policy, std::string_view seen, std::string_view move) {
  for (const std::vector<Value>& row : policy.rows) {
    if (row[1] == seen) return row[policy.column(move)].as_double();
  }
  throw Error(concat("no row for ", seen));
}

TEST_F(Cfr, FindsThePublishedValues) {
  expect_value("kuhn_poker", 1e-6, -1.0 / 18);
  expect_value("leduc_poker", 1e-4, -0.085606424);
  expect_value("liars_dice", 1e-3, -7.0 / 258);
}

TEST_F(Cfr, InformationSetsAreLogsAndNotViews) {
  EXPECT_EQ(values("{type: cfr, game: kuhn_poker, target: 9}")["information_sets"], 12);
  // Five betting lines survive the first round, and each round has six decisions.
  EXPECT_EQ(values("{type: cfr, game: leduc_poker, target: 9}")["information_sets"],
            3 * 6 + 5 * 3 * 3 * 6);
  // Every set of the twelve bids, with each face of the die.
  EXPECT_EQ(values("{type: cfr, game: liars_dice, target: 9}")["information_sets"], 6 << 12);
}

TEST_F(Cfr, ThePolicyTableShowsKuhnsEquilibrium) {
  const Findings findings = analyze("{type: cfr, game: kuhn_poker, target: 0.00001}");
  const Table& policy = *findings.find_table("policy");
  const double bluff = chance_in(policy, "Seat 0 gets a jack", "bet");
  EXPECT_NEAR(chance_in(policy, "Seat 0 gets a king", "bet"), 3 * bluff, 0.01);
  EXPECT_NEAR(chance_in(policy, "Seat 1 gets a jack · Seat 0: check", "bet"), 1.0 / 3, 0.01);
  EXPECT_NEAR(chance_in(policy, "Seat 1 gets a queen · Seat 0: bet", "call"), 1.0 / 3, 0.01);
}

TEST_F(Cfr, SolvesJointTurnsWithASumThatIsNotZero) {
  // Each shows one finger with 1/4, which is worth 3/4 a round.
  expect_value("fingers", 1e-5, 0.75);
  expect_value("{type: fingers, rounds: 3}", 1e-4, 2.25);
}

TEST_F(Cfr, ATreeThatIsSharedOutInTheMiddleOfJointTurnsIsWhole) {
  const std::string game = "game: {type: fingers, rounds: 8}}";
  const Value found = values("{type: cfr, max_iterations: 1, " + game);
  EXPECT_EQ(found["histories"], (1 << 17) - 1);
  EXPECT_EQ(found["information_sets"], 2 * ((1 << 16) - 1) / 3);
  // Eight times what one round gives.
  EXPECT_EQ(values("{type: exploitability, strategy: random, " + game)["best_response_payoffs"]
                .to_string(),
            "[12, 20]");
}

TEST_F(Cfr, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_TRUE(same_on_any_threads(R"(analyses:
  - {name: alone, type: cfr, game: liars_dice, max_iterations: 20}
  - {name: nested, type: cfr, game: {type: liars_dice, sides: 5}, sweep: {target: [0.1, 0.05, 0.02]}}
)"));
}

TEST_F(Cfr, AgreesWithSolveWhereNothingIsHidden) {
  for (int plan = 0; plan < 20; ++plan) {
    const std::string maze = concat("{type: maze, plan: ", plan, "}");
    expect_value(maze, 1e-4, values("{type: solve, game: " + maze + "}")["value"].as_double());
  }
}

TEST_F(Cfr, TheStrategyPlaysWhatTheAnalyzerFound) {
  EXPECT_NEAR(
      values("{type: exploitability, game: leduc_poker, strategy: cfr}")["exploitability"]
          .as_double(),
      values("{type: cfr, game: leduc_poker, method: histories}")["exploitability"].as_double(),
      1e-12);
  const AnyGame kuhn = game("kuhn_poker");
  const Estimate played = lab().simulate(kuhn, {strategy("cfr", kuhn)}, 100'000).payoffs[0];
  EXPECT_NEAR(played.mean, -1.0 / 18, 0.002 + 4 * played.standard_error);
}

TEST_F(Cfr, AnUnreachedTargetEndsAndSaysSo) {
  const Findings findings =
      analyze("{type: cfr, game: leduc_poker, target: 1e-9, max_iterations: 25}");
  EXPECT_EQ(findings.values["reached_target"], false);
  EXPECT_EQ(findings.values["iterations"], 25);
  EXPECT_TRUE(mentions(findings.conclusion, "misses the target"));
  EXPECT_TRUE(
      mentions(refusal_of([] { strategy("{type: cfr, max_iterations: 2}", game("leduc_poker")); }),
               "did not reach"));
}

TEST_F(Cfr, RefusesAGameWhoseSeatsForget) {
  EXPECT_TRUE(mentions(refusal("{type: cfr, game: {type: fingers, forgetful: true}}"), "recall"));
}

TEST_F(Cfr, RefusesATreePastItsLimit) {
  EXPECT_TRUE(mentions(refusal("{type: cfr, game: {type: bluff, players: 2}}"), "too large"));
  EXPECT_TRUE(mentions(refusal("{type: cfr, game: {type: nim, rows: [30, 30, 30, 30, 30, 30]}}"),
                       "use solve"));
}

TEST_F(Exploitability, OfRandomPlayIsWhatOpenSpielFinds) {
  const auto of_random = [](const std::string& name) {
    return values("{type: exploitability, strategy: random, game: " + name + "}")["exploitability"];
  };
  EXPECT_EQ(of_random("kuhn_poker").as_ratio(), Ratio(11, 24));
  EXPECT_NEAR(of_random("leduc_poker").as_double(), 2.373611, 1e-6);
  EXPECT_NEAR(of_random("liars_dice").as_double(), 0.780744, 1e-6);
}

TEST_F(Exploitability, AResponseCannotSeeTheOtherHalfOfAJointTurn) {
  // Seat 0 matches a one, for 3/2; seat 1 shows two, and concedes 1/2.
  const Value found = values("{type: exploitability, game: fingers, strategy: random}");
  EXPECT_EQ(found["best_response_payoffs"].to_string(), "[3/2, 5/2]");
  EXPECT_EQ(found["exploitability"].as_ratio(), Ratio(1, 2));
}

TEST_F(Exploitability, OfBestPlayIsZeroHoweverManyHistoriesThereAre) {
  EXPECT_EQ(values("{type: exploitability, game: guess_who, strategy: optimal}")["exploitability"]
                .as_ratio(),
            0);
}

TEST_F(Exploitability, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_TRUE(same_on_any_threads(R"(analyses:
  - {name: tree, type: exploitability, game: {type: liars_dice, sides: 5}, strategy: random}
  - {name: positions, type: exploitability, game: nim, strategy: random}
)"));
}

/// Random play again, but on the solver's other path.
struct RandomWithLog {
  static constexpr auto name = "random_with_log", about = "Claims to read the log.";
  static constexpr bool reads_log = true;
  void policy(const Decision<>& decision, Weights& weights) const {
    for (auto i = decision.moves().size(); i-- > 0;) weights.add(decision.moves()[i]);
  }
};

TEST_F(Exploitability, ByPositionsAndByHistoriesAgree) {
  add_plugin(detail::plugin_of<RandomWithLog>());
  for (int plan = 0; plan < 20; ++plan) {
    const std::string start =
        concat("{type: exploitability, game: {type: maze, plan: ", plan, "}, strategy: ");
    EXPECT_EQ(values(start + "random}"), values(start + "random_with_log}")) << plan;
  }
}

TEST_F(Exploitability, OfAStrategyThatStatesNoOddsIsBoundedFromBelow) {
  const Value found = values("{type: exploitability, game: kuhn_poker, strategy: whim}");
  EXPECT_FALSE(found.has("exploitability"));
  // It moves at random, which a best response beats by 11/24.
  EXPECT_LT(found["at_least_low"].as_double(), 11.0 / 24);
  EXPECT_GT(found["at_least"].as_double(), 0.3);
}

}  // namespace
}  // namespace agon::test
