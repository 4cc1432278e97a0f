#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// The strategy's moves, as C and D, while the other seat follows `script`.
/// In round `slip`, from 1, its move comes out as the other one.
std::string replies(std::string_view spec, std::string_view script, std::size_t slip = 0) {
  const AnyGame dilemma = game("prisoners_dilemma");
  const std::unique_ptr<Player> player = strategy(spec, dilemma).make_player();
  check(player->begin(1, 0));
  Position position = dilemma.start();
  ViewBuffer view = dilemma.view_buffer();
  const std::array<Move, 2> legal{0, 1};
  std::string made;
  Logs logs(2);
  for (const char scripted : script) {
    dilemma.view(position, 1, view);
    std::array<Move, 2> moves{scripted == 'D' ? 1 : 0};
    check(player->choose({1, view.data(), logs.of(1), {legal.data(), legal.size()}}, moves[1]));
    if (made.size() + 1 == slip) moves[1] = 1 - moves[1];
    made += "CD"[moves[1]];
    dilemma.apply_joint(position, moves, &logs);
  }
  return made;
}

Findings simulated(std::string_view game, std::string_view strategies, int matches) {
  return analyze(concat("{type: simulate, game: ", game, ", strategies: ", strategies,
                        ", matches: ", matches, "}"));
}

TEST(DilemmaStrategies, EachFollowsItsRuleAgainstAScript) {
  const char* script = "CDCDDDCC";
  EXPECT_EQ(replies("cooperator", script), "CCCCCCCC");
  EXPECT_EQ(replies("defector", script), "DDDDDDDD");
  EXPECT_EQ(replies("alternator", script), "CDCDCDCD");
  EXPECT_EQ(replies("tit_for_tat", script), "CCDCDDDC");
  EXPECT_EQ(replies("suspicious_tit_for_tat", script), "DCDCDDDC");
  EXPECT_EQ(replies("tit_for_two_tats", script), "CCCCCDDC");
  EXPECT_EQ(replies("grudger", script), "CCDDDDDD");
  EXPECT_EQ(replies("win_stay_lose_shift", script), "CCDDCDCC");
  EXPECT_EQ(replies("{type: generous_tit_for_tat, forgiveness: 0}", script), "CCDCDDDC");
  EXPECT_EQ(replies("{type: generous_tit_for_tat, forgiveness: 1}", script), "CCCCCCCC");
}

TEST(DilemmaStrategies, JossAndMemoryOneFollowTheirChances) {
  const char* script = "CDCDDDCC";
  EXPECT_EQ(replies("{type: joss, sneakiness: 0}", script), "CCDCDDDC");
  EXPECT_EQ(replies("{type: joss, sneakiness: 1}", script), "CDDDDDDD");
  EXPECT_EQ(replies("{type: memory_one, chances: [1, 0, 0, 1]}", script), "CCDDCDCC");
  EXPECT_EQ(replies("{type: memory_one, chances: [1, 0, 1, 0], first: 0}", script), "DCDCDDDC");
  const Findings found = analyze(
      "{type: evaluate, game: {type: prisoners_dilemma, rounds: 11}, strategies: [joss, "
      "cooperator]}");
  EXPECT_EQ(found.values["payoffs"].to_string(), "[35, 30]");
}

TEST(DilemmaStrategies, ProberExploitsOnlyThoseWhoDoNotHitBack) {
  EXPECT_EQ(replies("prober", "CCCCCDCC"), "DCCDDDDD");
  EXPECT_EQ(replies("prober", "DCCCCCCC"), "DCCDDDDD");
  EXPECT_EQ(replies("prober", "CDCCCDCC"), "DCCCCCDC");
  EXPECT_EQ(replies("prober", "CCDCCDCC"), "DCCDCCDC");
}

TEST(DilemmaStrategies, GradualPunishesLongerEachTimeAndThenOffersPeace) {
  EXPECT_EQ(replies("gradual", "DCCCCDCCCCCDCCCCCC"), "CDCCCCDDCCCCDDDCCC");
  EXPECT_EQ(replies("gradual", "DDDDDDDDDDDD"), "CDCCDDDDCCDD");
}

TEST(DilemmaStrategies, ContriteTitForTatTakesRevengeForItsOwnSlipWithoutAnswer) {
  EXPECT_EQ(replies("contrite_tit_for_tat", "CDCDDDCC"), "CCDCDDDC");
  EXPECT_EQ(replies("contrite_tit_for_tat", "CCDCCC", 2), "CDCCCC");
  EXPECT_EQ(replies("contrite_tit_for_tat", "CCDDCC", 2), "CDCCDC");
  EXPECT_EQ(replies("tit_for_tat", "CCDCCC", 2), "CDCDCC");
}

TEST(DilemmaStrategies, ThoseThatRememberTellSolversWhatTheyPlay) {
  const char* noisy = "{type: prisoners_dilemma, rounds: 5, noise: 0.2}";
  for (const char* pair : {"[gradual, prober]", "[contrite_tit_for_tat, gradual]"}) {
    const Value exact =
        analyze(concat("{type: evaluate, game: ", noisy, ", strategies: ", pair, "}")).values;
    const Value played = simulated(noisy, pair, 20'000).values;
    for (const std::size_t seat : {0, 1}) {
      EXPECT_NEAR(played["payoffs"].at(seat).as_double(), exact["payoffs"].at(seat).as_double(),
                  0.1);
    }
  }
}

// Press and Dyson (2012): whatever the other does, and in the long run.
TEST(DilemmaStrategies, TheExtortionerEarnsThreeTimesTheOthersSurplus) {
  for (const char* other :
       {"cooperator", "random", "win_stay_lose_shift", "generous_tit_for_tat"}) {
    const Value payoffs = simulated("{type: prisoners_dilemma, rounds: 10000}",
                                    concat("[memory_one, ", other, "]"), 100)
                              .values["payoffs"];
    const auto surplus = [&](int seat) { return payoffs.at(seat).as_double() / 10'000 - 1; };
    EXPECT_GT(surplus(1), 0.1) << other;
    EXPECT_NEAR(surplus(0), 3 * surplus(1), 0.03) << other;
  }
}

TEST(DilemmaStrategies, TitForTatLosesOnlyTheFirstOf200RoundsToADefector) {
  const Findings found = simulated("prisoners_dilemma", "[tit_for_tat, defector]", 1);
  EXPECT_EQ(found.values["payoffs"].to_string(), "[199, 204]");
  EXPECT_EQ(found.values["mean_moves"].as_double(), 400);
}

TEST(DilemmaStrategies, GenerousTitForTatForgivesOneDefectionInThree) {
  const Findings found = simulated("prisoners_dilemma", "[generous_tit_for_tat, defector]", 1000);
  EXPECT_NEAR(found.values["payoffs"].at(0).as_double(), 199 * 2.0 / 3, 1);
}

TEST(DilemmaStrategies, NoiseEchoesBetweenTwoTitForTats) {
  // Each round's chance of cooperating moves towards 1/2, for each seat independently.
  double expected = 0;
  double cooperates = 1;
  for (int round = 0; round < 200; ++round) {
    cooperates = 0.95 * cooperates + 0.05 * (1 - cooperates);
    expected += 1 + 3 * cooperates - cooperates * cooperates;
  }
  const Findings found = simulated("{type: prisoners_dilemma, noise: 0.05}", "tit_for_tat", 4000);
  EXPECT_NEAR(found.values["payoffs"].at(0).as_double(), expected, 2);
  EXPECT_EQ(found.values["mean_moves"].as_double(), 400);
}

TEST(DilemmaStrategies, PlayAnyMatrixOfTwoMovesAndRefuseOthers) {
  const Findings found = simulated(
      "{type: matrix, rounds: 5, payoffs: [[[4, 4], [0, 3]], [[3, 0], [2, 2]]]}", "grudger", 1);
  EXPECT_EQ(found.values["payoffs"].to_string(), "[20, 20]");
  const AnyGame wide = game("{type: matrix, payoffs: [[[1, 1], [2, 2], [3, 3]]]}");
  EXPECT_TRUE(mentions(refusal_of([&] { strategy("grudger", wide); }), "two moves for each seat"));
}

}  // namespace
}  // namespace agon::test
