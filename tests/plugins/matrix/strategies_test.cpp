#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// The strategy's moves, as C and D, while the other seat follows `script`.
std::string replies(std::string_view spec, std::string_view script) {
  const AnyGame dilemma = game("prisoners_dilemma");
  const std::unique_ptr<Player> player = strategy(spec, dilemma).make_player();
  check(player->begin(1, 0));
  Position position = dilemma.start();
  ViewBuffer view = dilemma.view_buffer();
  const std::array<Move, 2> legal{0, 1};
  std::string made;
  for (const char scripted : script) {
    dilemma.view(position, 1, view);
    std::array<Move, 2> moves{scripted == 'D' ? 1 : 0};
    check(player->choose({1, view.data(), {}, {legal.data(), legal.size()}}, moves[1]));
    made += "CD"[moves[1]];
    dilemma.apply_joint(position, moves);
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
