#include "support/workbench.hpp"

namespace agon::dice_bet {
namespace {

TEST(DiceBet, Conforms) {
  for (const char* spec :
       {"dice_bet", "{type: dice_bet, dice: 3, sides: 4, stake: 7.5}", "{type: dice_bet, stake: 0}",
        "{type: dice_bet, dice: 100, stake: 0.30000000000000004}",
        "{type: dice_bet, stake: 100}"}) {
    EXPECT_TRUE(test::conforms(spec)) << spec;
  }
}

TEST(DiceBet, IsPlayedJustWhenTheMeanSumBeatsTheStake) {
  const Value cheap = test::analyze("{type: solve, game: dice_bet}").values;
  EXPECT_EQ(cheap["value"].to_string(), "3/2");
  EXPECT_EQ(cheap["best_moves"].to_string(), "[play]");
  const Value dear =
      test::analyze("{type: solve, game: {type: dice_bet, dice: 2, stake: 7.01}}").values;
  EXPECT_EQ(dear["value"].to_string(), "0");
  EXPECT_EQ(dear["best_moves"].to_string(), "[pass]");
}

}  // namespace
}  // namespace agon::dice_bet
