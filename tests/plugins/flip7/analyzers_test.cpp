#include <numeric>

#include "lone_round.hpp"
#include "support/workbench.hpp"

namespace agon::flip7 {
namespace {

Value odds(std::string_view parameters) {
  return test::analyze(concat("{type: flip7.odds, ", parameters, "}")).values;
}

TEST(Flip7Odds, CountTheCopiesLeftOfEachNumberHeld) {
  EXPECT_EQ(odds("hand: [12, 11, 10]")["bust"], Ratio(30, 91));
  EXPECT_EQ(odds("hand: [12, 3], seen: [3, 3, 12, 7]")["bust"], Ratio(5, 44));
  EXPECT_EQ(odds("hand: [12, second_chance]")["bust"].as_double(), 0);
}

TEST(Flip7Odds, GainIsThePointsToWinLessThoseToLose) {
  // The numbers 1 to 9 bring 285, the plus cards 30 and x2 another 33; 30 cards cost 33.
  EXPECT_EQ(odds("hand: [12, 11, 10]")["gain"], Ratio(285 + 30 + 33 - 30 * 33, 91));
}

TEST(Flip7Odds, APlusCardIsNotTheNumber) { EXPECT_EQ(odds("hand: [4, +4, x2]")["score"], 12); }

TEST(Flip7Odds, ImpossibleCardsAreRefused) {
  for (const auto& [parameters, why] : {std::pair("hand: [5, 5]", "only once"),
                                        {"hand: [freeze]", "never held"},
                                        {"hand: [1], seen: [1]", "more copies of 1"},
                                        {"hand: [x2], deck: numbers", "more copies of x2"},
                                        {"hand: [1, 2, 3, 4, 5, 6, 7]", "end the round"}}) {
    EXPECT_TRUE(test::mentions(test::refusal_of([text = parameters] { odds(text); }), why));
  }
}

TEST(Flip7Round, HasTheKnownScores) {
  const Value numbers = test::analyze("{type: flip7.round, deck: numbers}").values;
  EXPECT_NEAR(numbers["best"].as_double(), 18.565218, 1e-6);
  EXPECT_EQ(numbers["stay_at"], 23);
  EXPECT_NEAR(numbers["stay_at_score"].as_double(), 18.521226, 1e-6);
  EXPECT_NEAR(best_lone_score(Deck::no_actions).to_double(), 20.229105, 1e-6);
  EXPECT_NEAR(mean_of(FixedRules::of(Deck::no_actions).scores(25)), 19.842150, 1e-6);
}

TEST(Flip7Round, EveryRulesChancesAddUpToOne) {
  for (int stay_at = 1; stay_at <= highest_score; ++stay_at) {
    const ScoreOdds scores = FixedRules::of(Deck::no_actions).scores(stay_at);
    EXPECT_NEAR(std::accumulate(scores.begin(), scores.end(), 0.0), 1, 1e-9);
  }
}

TEST(Flip7Round, ThePlayedGameScoresWhatTheCountSays) {
  const AnyGame game = test::game("{type: flip7, players: 1, rounds: 1, deck: no_actions}");
  const auto bold = test::strategy("{type: flip7.stay_at, points: 45}", game);
  const Estimate played = test::lab().simulate(game, {bold}, 400'000).measures[0];
  EXPECT_NEAR(played.mean, mean_of(FixedRules::of(Deck::no_actions).scores(45)),
              4 * played.standard_error);
}

TEST(Flip7Comeback, TheRightRiskIsHigherBehindThanAheadAndNeverCosts) {
  const Findings findings = test::analyze("{type: flip7.comeback, matches: 200}");
  const Table& risk = *findings.find_table("risk");
  const int level = findings.values["level_stay_at"].as_int();
  EXPECT_LT(risk.rows.front()[risk.column("stay_at")].as_int(), level);
  EXPECT_GT(risk.rows.back()[risk.column("stay_at")].as_int(), level);
  for (const auto& row : risk.rows) EXPECT_GT(row[risk.column("gain")].as_double(), 0);
  EXPECT_EQ(findings.find_table("played")->rows.size(), 10U);
}

TEST(Flip7Comeback, TakesTheSmallestRaceAndRefusesARivalWhoHasWon) {
  EXPECT_EQ(test::analyze("{type: flip7.comeback, target: 1, matches: 1}").tables[0].rows.size(),
            1U);
  EXPECT_TRUE(
      test::mentions(test::refusal_of([] { test::analyze("{type: flip7.comeback, rival: 200}"); }),
                     "below the target"));
}

}  // namespace
}  // namespace agon::flip7
