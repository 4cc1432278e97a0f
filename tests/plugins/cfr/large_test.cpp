// Public trees, sampling, more than two seats, and learnt responses.
#include "plugins/exact_solvers/any_threads.hpp"
#include "plugins/exact_solvers/toy_games.hpp"

namespace agon::test {
namespace {

using Large = WithToyGames;

double number(const Value& found, const char* name) { return found[name].as_double(); }

TEST_F(Large, ThePublicTreeAndTheHistoriesAgree) {
  for (const std::string game :
       {"leduc_poker", "{type: liars_dice, sides: 4}", "{type: liars_dice, dice: [2, 1], sides: 3}",
        "{type: bluff, players: 2, dice: 1}"}) {
    const auto by = [&](const char* method) {
      return values(concat("{type: cfr, target: 0.0005, method: ", method, ", game: ", game, "}"));
    };
    const Value one = by("public");
    const Value other = by("histories");
    EXPECT_NEAR(number(one, "value"), number(other, "value"), 0.002) << game;
    EXPECT_EQ(one["information_sets"], other["information_sets"]) << game;
  }
}

TEST_F(Large, APublicPolicyIsAsExploitableAsAWalkOfTheHistoriesFinds) {
  const std::string game = ", game: {type: liars_dice, dice: [2, 1], sides: 3}}";
  EXPECT_NEAR(number(values("{type: cfr, method: public" + game), "exploitability"),
              number(values("{type: exploitability, strategy: {type: cfr, method: public}" + game),
                     "exploitability"),
              1e-5);
}

TEST_F(Large, WholeBluffAndLiarsDiceHaveThePublishedValues) {
  // Lanctot's solution, good to about 0.001, and Ahle's exact one.
  const Value bluff = values("{type: cfr, game: {type: bluff, players: 2, dice: [2, 1]}}");
  EXPECT_NEAR(number(bluff, "value"), 0.8095, 0.003);
  const Value dice =
      values("{type: cfr, game: {type: liars_dice, dice: [2, 1], sides: 4, wild: false}}");
  EXPECT_NEAR(number(dice, "value"), 345.0 / 1696, 2 * number(dice, "exploitability"));
}

TEST_F(Large, ASolveThatIsResumedEndsAsOneThatWasNot) {
  for (const std::string method : {"public", "histories", "sampled"}) {
    const Desk desk;
    const auto solve = [&](const std::string& more) {
      const Finished run = desk.run(concat(
          "analyses: [{name: a, type: cfr, game: leduc_poker, method: ", method, ", ", more, "}]"));
      EXPECT_EQ(run.status, 0) << run.err;
      return desk.json()["analyses"]["a"]["values"];
    };
    solve("max_iterations: 20, checkpoint: work");
    const Value resumed = solve("max_iterations: 50, checkpoint: work");
    EXPECT_EQ(resumed, solve("max_iterations: 50")) << method;
    // Had it started anew, it would stop at 30.
    EXPECT_EQ(solve("max_iterations: 30, checkpoint: work")["iterations"], 50) << method;
  }
}

TEST_F(Large, ACheckpointServesOnlyItsOwnGameAndOverwritesNothingElse) {
  const Desk desk;
  desk.write("notes", "mine");
  const auto solve = [&](const char* game, const char* file) {
    return desk.shell(concat("agon analyze cfr game=", game, " checkpoint=", file)).status;
  };
  EXPECT_EQ(solve("kuhn_poker", "notes"), 2);
  EXPECT_EQ(desk.read("notes"), "mine");
  EXPECT_EQ(solve("kuhn_poker", "work"), 0);
  const std::string kept = desk.read("work");
  EXPECT_EQ(solve("leduc_poker", "work"), 2);
  EXPECT_EQ(desk.read("work"), kept);
  desk.write("work", kept.substr(0, kept.size() - 9));
  EXPECT_EQ(solve("kuhn_poker", "work"), 2);
}

TEST_F(Large, TheLimitOnMemoryCanBeSet) {
  EXPECT_TRUE(mentions(
      refusal("{type: cfr, memory_mb: 1, game: {type: bluff, players: 2, dice: [2, 1]}}"), "1 MB"));
}

TEST_F(Large, KuhnPokerForThreeHasThePublishedFigures) {
  const std::string game = "game: {type: kuhn_poker, players: 3}}";
  EXPECT_TRUE(conforms("{type: kuhn_poker, players: 3}"));
  EXPECT_EQ(values("{type: exploitability, strategy: random, " + game)["nash_conv"].as_ratio(),
            Ratio(33, 16));
  // In all of Szafron, Gibson and Sturtevant's equilibria the second seat loses 1/48.
  const Value found = values("{type: cfr, target: 0.0001, " + game);
  EXPECT_NEAR(found["payoffs"].at(1).as_double(), -1.0 / 48, 0.001);
  EXPECT_EQ(found["information_sets"], 48);
}

TEST_F(Large, SamplingNearsKuhnsValue) {
  const Value found = values("{type: cfr, game: kuhn_poker, method: sampled, target: 0.005}");
  EXPECT_NEAR(number(found, "value"), -1.0 / 18, 2 * number(found, "exploitability"));
  EXPECT_LE(number(found, "exploitability"), 0.005);
}

TEST_F(Large, ALearntResponseNearsTheBestButNeverPassesIt) {
  for (const std::string what :
       {"game: kuhn_poker, strategy: random", "game: kuhn_poker, strategy: cfr",
        "game: {type: bluff, players: 2, dice: 1}, strategy: threshold"}) {
    const double best = number(values("{type: exploitability, " + what + "}"), "exploitability");
    const Value learnt =
        values("{type: exploitability, method: learnt, matches: 30000, " + what + "}");
    EXPECT_LE(number(learnt, "at_least_low"), best) << what;
    EXPECT_GE(number(learnt, "at_least_high"), 0.7 * best) << what;
  }
}

TEST_F(Large, AResponseIsLearntAgainstAnEntry) {
  const Desk desk;
  desk.write("bot.py", "def choose(view, moves):\n    return moves[0]\n");
  const Finished run = desk.run(
      "analyses: [{name: a, type: exploitability, game: kuhn_poker, strategy: "
      "{file: bot.py}, matches: 1500}]");
  ASSERT_EQ(run.status, 0) << run.err;
  // It folds to every bet, so betting wins the ante.
  EXPECT_NEAR(desk.json()["analyses"]["a"]["values"]["at_least"].as_double(), 1, 0.15);
}

TEST_F(Large, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_TRUE(same_on_any_threads(R"(analyses:
  - {name: a, type: cfr, game: {type: bluff, players: 2, dice: [2, 1]}, target: 0.01}
  - {name: b, type: cfr, game: leduc_poker, method: sampled, target: 0.2}
  - {name: c, type: cfr, game: {type: kuhn_poker, players: 3}}
  - {name: d, type: exploitability, game: coup, strategy: honest, matches: 300}
  - {name: e, type: coup.train, matches: 300, against: honest, save: net}
)"));
}

}  // namespace
}  // namespace agon::test
