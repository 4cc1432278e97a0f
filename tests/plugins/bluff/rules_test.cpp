#include <agon/games/liars_dice.hpp>

#include "scripted_match.hpp"

namespace agon::bluff {
namespace {

using namespace test;

/// Three players of three dice, with four fives and stars among them; seat 1 doubts seat 0.
ScriptedMatch doubted(const std::string& bid, std::string_view parameters = "") {
  ScriptedMatch match(concat("{type: bluff, dice: 3", parameters, "}"));
  match.roll("55* 123 *44").play({bid, "doubt"});
  return match;
}

std::string dice_left(const ScriptedMatch& match) { return match.view(0)["dice"].to_string(); }

Value exact_random_payoff(std::string_view spec) {
  return analyze(concat("{type: evaluate, strategies: [random], game: ", spec, "}"))
      .values["payoffs"]
      .at(0);
}

TEST(BluffRules, EveryVariantConforms) {
  for (const char* spec :
       {"bluff", "{type: bluff, players: 2, dice: 1}", "{type: bluff, reroll: true}",
        "{type: bluff, dice: [1, 3, 2, 1], exact: doubter, opener: loser}",
        "{type: bluff, players: 6, dice: 10, reroll: true}"}) {
    EXPECT_TRUE(conforms(spec, {.matches = 30, .turns_per_check = 30'000})) << spec;
  }
}

TEST(BluffRules, StarsLieBetweenAnOddQuantityAndTheNext) {
  ScriptedMatch match("{type: bluff, dice: [2, 1]}");
  EXPECT_EQ(
      match.roll("12 3").play({"bid 1x4"}).moves(),
      (Names{"bid 1x5", "bid 1x*", "bid 2x1", "bid 2x2", "bid 2x3", "bid 2x4", "bid 2x5", "bid 3x1",
             "bid 3x2", "bid 3x3", "bid 3x4", "bid 3x5", "bid 2x*", "bid 3x*", "doubt"}));
}

TEST(BluffRules, TheTrackEndsAtTwentyFives) {
  ScriptedMatch match("{type: bluff, players: 6}");
  EXPECT_EQ(match.roll(std::string(30, '1')).moves().size(), 110U) << "the opener cannot doubt";
  EXPECT_EQ(match.play({"bid 19x5"}).moves().front(), "bid 10x*");
  EXPECT_EQ(match.play({"bid 20x5"}).moves(), Names{"doubt"});
}

TEST(BluffRules, ABidTooHighCostsTheBidderTheDifference) {
  EXPECT_EQ(dice_left(doubted("bid 6x5")), "[1, 3, 3]");
}

TEST(BluffRules, ABidThatHoldsCostsTheDoubterTheDifference) {
  EXPECT_EQ(dice_left(doubted("bid 2x5")), "[3, 1, 3]");
}

TEST(BluffRules, ExactBidCostsEveryoneButTheBidder) {
  EXPECT_EQ(dice_left(doubted("bid 4x5")), "[3, 2, 2]");
  EXPECT_EQ(dice_left(doubted("bid 4x5", ", exact: doubter")), "[3, 2, 3]");
}

TEST(BluffRules, ABidOnStarsCountsStarsAlone) {
  EXPECT_EQ(dice_left(doubted("bid 3x*")), "[2, 3, 3]");
}

TEST(BluffRules, NobodyLosesMoreDiceThanTheyHave) {
  EXPECT_EQ(dice_left(doubted("bid 9x5")), "[0, 3, 3]");
}

TEST(BluffRules, TheWinnerOfAChallengeOpens) {
  EXPECT_EQ(doubted("bid 5x5").active_seat(), 1);
  EXPECT_EQ(doubted("bid 4x5").active_seat(), 0);
}

TEST(BluffRules, ALoserWhoIsOutLeavesTheOpeningToTheNextSeat) {
  EXPECT_EQ(doubted("bid 5x5", ", opener: loser").active_seat(), 0);
  EXPECT_EQ(doubted("bid 4x5", ", opener: loser").active_seat(), 1);
  EXPECT_EQ(doubted("bid 1x5", ", opener: loser").active_seat(), 2);
}

TEST(BluffRules, TheLastWithDiceWins) {
  ScriptedMatch match("{type: bluff, dice: 1}");
  match.roll("1 2 3").play({"bid 1x1", "bid 1x2", "doubt"});
  ASSERT_TRUE(match.turn().is_over());
  EXPECT_EQ(match.payoffs(), (std::vector<Ratio>{0, 1, 0}));
}

TEST(BluffRules, ASeatIsToldItsOwnDiceAndTheShowdown) {
  EXPECT_EQ(doubted("bid 6x5").story(2),
            (Names{"Round 1, with 9 dice in play", "2 rolls 4 4 *", "0 bid 6x5", "1 doubt",
                   "0 reveals 5 5 *", "1 reveals 1 2 3", "2 reveals 4 4 *",
                   "The bid of 6x5 is too high: 4 dice match", "0 loses 2 dice and has 1 left"}));
}

TEST(BluffRules, ARerollShowsSomeDiceButNotAll) {
  ScriptedMatch match("{type: bluff, dice: [3, 1], reroll: true}");
  EXPECT_EQ(match.roll("255 4").play({"bid 1x5"}).moves(),
            (Names{"keep", "show 2", "show 5", "show 2 5", "show 5 5"}));
}

TEST(BluffRules, OpenDiceAreSeenAndCountedUntilTheRoundEnds) {
  ScriptedMatch match("{type: bluff, dice: [3, 3], reroll: true}");
  match.roll("255 114").play({"bid 2x5", "show 5 5"}).roll("*");
  EXPECT_EQ(match.view(1).to_string(),
            "{hand: [1, 1, 4], dice: [3, 3], open: [[5, 5], []], bid: {quantity: 2, face: 5}, "
            "bidder: 0, round: 1}");
  EXPECT_TRUE(mentions(match.picture(1), "Seat 0  [5] [5] [?]   bid 2x5"));
  match.play({"bid 3x1", "keep", "bid 3x5"});
  EXPECT_EQ(match.turn().seat, 1) << "a last hidden die cannot be rolled again";
  EXPECT_EQ(dice_left(match.play({"doubt"})), "[3, 2]");
  EXPECT_EQ(match.view(1)["open"].to_string(), "[[], []]");
}

TEST(BluffRules, ADieKeepsItsLuckWhateverWasPlayed) {
  ScriptedMatch one = doubted("bid 5x5");
  const ScriptedMatch other = doubted("bid 3x5");
  EXPECT_EQ(one.roll("111 111").turn(), other.turn()) << "seat 0's first die of round 2";
}

TEST(BluffRules, AListOfDiceMustFitThePlayers) {
  EXPECT_EQ(game("{type: bluff, dice: [1, 2]}").seats(), 2);
  EXPECT_TRUE(mentions(refusal_of([] { game("{type: bluff, players: 4, dice: [1, 2]}"); }),
                       "2 counts of dice for 4 players"));
}

TEST(BluffRules, RandomPlayWithOneDieEachHasItsCountedValue) {
  EXPECT_EQ(exact_random_payoff("{type: bluff, players: 2, dice: 1}").to_string(), "209/432");
}

TEST(LiarsDiceRules, EveryVariantConforms) {
  for (const char* spec : {"liars_dice", "{type: liars_dice, dice: [2, 5], wild: false, sides: 2}",
                           "{type: liars_dice, dice: 15, sides: 16}"}) {
    EXPECT_TRUE(conforms(spec, {.matches = 50})) << spec;
  }
}

TEST(LiarsDiceRules, DiceThrownTogetherKeepTheirOdds) {
  // Three dice each: the count of one face among six dice is binomial.
  const AnyGame dice = game("{type: liars_dice, dice: 3, wild: false}");
  WeightBuffer first = dice.weight_buffer();
  WeightBuffer second = dice.weight_buffer();
  std::array<std::int64_t, 7> rolls_by_twos{};
  dice.chance(dice.start(), first);
  for (const WeightedMove& mine : first) {
    Position half = dice.start();
    dice.apply(half, mine.move);
    dice.chance(half, second);
    for (const WeightedMove& theirs : second) {
      Position rolled = half;
      dice.apply(rolled, theirs.move);
      int twos = 0;
      for (const Seat seat : {0, 1}) {
        ViewBuffer view = dice.view_buffer();
        dice.view(rolled, seat, view);
        twos += static_cast<const liars_dice::View*>(view.data())->hand.count(2);
      }
      rolls_by_twos.at(twos) += mine.weight * theirs.weight;
    }
  }
  EXPECT_EQ(rolls_by_twos, (std::array<std::int64_t, 7>{15625, 18750, 9375, 2500, 375, 30, 1}));
}

TEST(LiarsDiceRules, BidsRiseByQuantityThenFace) {
  EXPECT_EQ(ScriptedMatch("{type: liars_dice, sides: 3}").roll("1 2").play({"bid 1x2"}).moves(),
            (Names{"bid 1x3", "bid 2x1", "bid 2x2", "bid 2x3", "doubt"}));
}

TEST(LiarsDiceRules, TheTopFaceIsWildAndCountsOnce) {
  const auto bidder_gets = [](std::string_view spec, const std::string& bid) {
    return ScriptedMatch(spec).roll("2 6").play({bid, "doubt"}).payoffs()[0];
  };
  EXPECT_EQ(bidder_gets("liars_dice", "bid 2x2"), 1);
  EXPECT_EQ(bidder_gets("liars_dice", "bid 1x6"), 1);
  EXPECT_EQ(bidder_gets("liars_dice", "bid 2x6"), -1);
  EXPECT_EQ(bidder_gets("{type: liars_dice, wild: false}", "bid 2x2"), -1);
}

}  // namespace
}  // namespace agon::bluff
