#include <cmath>

#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// The findings of one analysis, `x`, of some tournaments; both are YAML without their brackets.
class AfterTournaments : public ::testing::Test {
 protected:
  Finished run(std::string_view tournaments, std::string_view analysis) const {
    return desk_.run(
        concat("tournaments: [", tournaments, "]\nanalyses: [{name: x, ", analysis, "}]"));
  }
  Value findings(std::string_view tournaments, std::string_view analysis) const {
    const Finished finished = run(tournaments, analysis);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return desk_.json()["analyses"]["x"];
  }
  std::string refusal(std::string_view tournaments, std::string_view analysis) const {
    const Finished finished = run(tournaments, analysis);
    EXPECT_EQ(finished.status, 2);
    return finished.err;
  }

  Desk desk_;
};

using Compare = AfterTournaments;
using Overall = AfterTournaments;
using Evolution = AfterTournaments;

std::string nim_league(int deals) {
  return concat("{name: t, game: nim, deals: ", deals, ", entrants: [random, perfect]}");
}

/// Cooperators and defectors, who make the first and the second move of a symmetric game.
std::string two_kinds(int both_first, int lone_first, int lone_second, int both_second) {
  return concat(
      "{name: t, deals: 1, entrants: [cooperator, defector], game: {type: "
      "prisoners_dilemma, rounds: 1, reward: ",
      both_first, ", sucker: ", lone_first, ", temptation: ", lone_second,
      ", punishment: ", both_second, "}}");
}

TEST_F(Compare, TheVerdictNamesTheBetterEntrantOnEitherSide) {
  const Value ahead =
      findings(nim_league(100), "type: compare, tournament: t, a: perfect, b: random")["values"];
  const Value behind =
      findings(nim_league(100), "type: compare, tournament: t, a: random, b: perfect")["values"];
  EXPECT_EQ(ahead["verdict"], "a");
  EXPECT_EQ(behind["verdict"], "b");
  EXPECT_EQ(ahead["low"].as_double(), -behind["high"].as_double());
  EXPECT_LT(ahead["deals_needed"].as_double(), 100);
}

TEST_F(Compare, PairingCancelsTheLuckOfTheDeal) {
  const Value twins = findings(
      "{name: t, game: guess_who, deals: 1000, format: gauntlet, against: [random],"
      " entrants: [{type: halving, name: one}, {type: halving, name: two}]}",
      "type: compare, tournament: t, a: one, b: two")["values"];
  EXPECT_EQ(twins["verdict"], "undecided");
  EXPECT_EQ(twins["difference"].as_double(), 0);
  EXPECT_LT(twins["high"].as_double(), 0.004);
  EXPECT_TRUE(twins["deals_needed"].is_null());
}

TEST_F(Compare, DealsNeededFollowsFromTheSpread) {
  const Value found =
      findings("{name: t, game: guess_who, deals: 20000, entrants: [bold, halving]}",
               "type: compare, tournament: t, a: bold, b: halving")["values"];
  const double difference = found["difference"].as_double();
  const double error = (found["high"].as_double() - difference) / 2.04;
  const double textbook = 20000 * std::pow((1.96 + 0.84) * error / difference, 2);
  EXPECT_GT(found["deals_needed"].as_double(), textbook);
  EXPECT_LT(found["deals_needed"].as_double(), 2 * textbook);
}

TEST_F(Compare, WithoutLuckTheDifferenceIsExact) {
  const Value found = findings(
      two_kinds(3, 0, 5, 1), "type: compare, tournament: t, a: defector, b: cooperator")["values"];
  EXPECT_EQ(found["low"].as_double(), 5);
  EXPECT_EQ(found["high"].as_double(), 5);
  EXPECT_EQ(found["deals_needed"], 1);
}

TEST_F(Compare, OneDealDecidesNothing) {
  EXPECT_EQ(findings(nim_league(1),
                     "type: compare, tournament: t, a: perfect, b: random")["values"]["verdict"],
            "undecided");
}

TEST_F(Compare, AnUnknownEntrantIsRefusedBeforePlay) {
  EXPECT_TRUE(mentions(
      refusal(nim_league(1'000'000'000), "type: compare, tournament: t, a: perfekt, b: random"),
      "no entrant \"perfekt\"; it has random and perfect"));
  EXPECT_TRUE(mentions(refusal(nim_league(1), "type: compare, tournament: t, a: random, b: random"),
                       "the same entrant"));
}

/// `a` wins the first, whose payoffs are large, and `b` the second; `c` ties with `b` in the first.
constexpr auto two_games =
    "{name: t, game: prisoners_dilemma, deals: 1, format: gauntlet, against: [cooperator], "
    "entrants:"
    " [{type: defector, name: a}, {type: grudger, name: b}, {type: tit_for_tat, name: c}]},"
    "{name: u, game: nim, entrants: [{type: random, name: a}, {type: perfect, name: b}]}";

TEST_F(Overall, ScoresPlacesNotPayoffsAndAbsenceAsZero) {
  EXPECT_EQ(findings(two_games, "type: overall, tournaments: [t, u]")["tables"]["standings"]["rows"]
                .to_json(),
            parse_json(R"([[1, "b", 0.625, 2, 1], [2, "a", 0.5, 1, 2], [3, "c", 0.125, 2, null]])")
                .to_json());
}

TEST_F(Overall, WeightsCountAndEqualScoresShareARank) {
  const Value rows = findings(
      two_games,
      "type: overall, tournaments: [t, u], weights: [4, 3]")["tables"]["standings"]["rows"];
  EXPECT_EQ(rows.at(0).at(0), 1);
  EXPECT_EQ(rows.at(1).at(0), 1);
  EXPECT_EQ(rows.at(2).at(0), 3);
}

TEST_F(Overall, RefusesRepeatsAndWeightsThatDoNotFit) {
  EXPECT_TRUE(mentions(refusal(two_games, "type: overall, tournaments: [t, t]"), "twice"));
  EXPECT_TRUE(
      mentions(refusal(two_games, "type: overall, tournaments: [t, u], weights: [1]"), "2, not 1"));
  EXPECT_TRUE(
      mentions(refusal(two_games, "type: overall, tournaments: [t], weights: [0]"), "above 0"));
}

TEST_F(Evolution, AShareGrowsWithItsPayoffAgainstAllItsOwnKindIncluded) {
  // One cooperator to three defectors: they earn 3/4 and 2, so 3/16 stands against 24/16.
  const Value found =
      findings(two_kinds(3, 0, 5, 1),
               "type: evolution, tournament: t, generations: 1, start: {defector: 3}");
  EXPECT_DOUBLE_EQ(found["values"]["shares"]["cooperator"].as_double(), 1.0 / 9);
}

TEST_F(Evolution, HawksSettleAtPrizeOverCostDespiteNegativePayoffs) {
  // A prize of 4, and a fight that costs 12.
  const Value found =
      findings(two_kinds(2, 0, 4, -4), "type: evolution, tournament: t, generations: 500");
  EXPECT_NEAR(found["values"]["shares"]["defector"].as_double(), 1.0 / 3, 1e-9);
}

TEST_F(Evolution, WhereNobodyEarnsNothingChanges) {
  const Value found = findings(two_kinds(0, 0, 0, 0), "type: evolution, tournament: t");
  EXPECT_EQ(found["values"]["shares"]["defector"].as_double(), 0.5);
}

TEST_F(Evolution, AnEntryThatIsOutHasNoPartInIt) {
  desk_.write("crash.py", "def choose(view, moves):\n    return 1 / 0\n");
  const char* evolution = "type: evolution, tournament: t, generations: 1";
  EXPECT_EQ(
      findings("{name: t, game: nim, deals: 9, entrants: [random, {file: crash.py}, perfect]}",
               evolution),
      findings(nim_league(9), evolution));
}

TEST_F(Evolution, RefusesWhatItCannotDo) {
  const char* evolve = "type: evolution, tournament: t";
  EXPECT_TRUE(
      mentions(refusal("{name: t, game: bluff, entrants: [random, weigh]}", evolve), "two seats"));
  EXPECT_TRUE(mentions(refusal(two_games, evolve), "some do not"));
  EXPECT_TRUE(mentions(refusal(nim_league(1), concat(evolve, ", start: {random: 0, perfect: 0}")),
                       "nobody"));
}

}  // namespace
}  // namespace agon::test
