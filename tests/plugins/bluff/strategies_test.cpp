#include "odds.hpp"
#include "scripted_match.hpp"

namespace agon::bluff {
namespace {

using namespace test;

/// Seat 1 holds `hand` among fifteen dice, and faces `bid`.
ScriptedMatch facing(const std::string& bid, const std::string& hand) {
  ScriptedMatch match("bluff");
  match.roll("11111" + hand + "11111").play({bid});
  return match;
}

/// The dice that seat 1 loses by `move`, which is a doubt or is doubted, summed over every roll of
/// seat 0's three dice. The rules alone do the counting.
int loss_over_all_rolls(const std::string& hand, const std::string& bid, const std::string& move) {
  // Three faces stand for the six, with their weights: the one bid, a star and any other.
  const int face = parse_bid(move == "doubt" ? bid : move)->face;
  const std::map<char, int> weights{
      {face == star ? '2' : char('0' + face), 1}, {'*', 1}, {face == 1 ? '2' : '1', 4}};
  int loss = 0;
  for (const auto& [a, of_a] : weights) {
    for (const auto& [b, of_b] : weights) {
      for (const auto& [c, of_c] : weights) {
        ScriptedMatch match("{type: bluff, dice: [3, 2]}");
        match.roll(std::string{a, b, c} + hand).play({bid, move});
        if (move != "doubt") match.play({"doubt"});
        loss += of_a * of_b * of_c * (2 - match.view(1)["dice"].at(1).as_int());
      }
    }
  }
  return loss;
}

TEST(Threshold, DoubtsUnderOneInEight) {
  EXPECT_EQ(facing("bid 8x5", "55123").choice("threshold"), "doubt") << "6 of 10: 7.7%";
  EXPECT_EQ(facing("bid 7x5", "55123").choice("threshold"), "bid 8x5") << "5 of 10: 21.3%";
  EXPECT_EQ(facing("bid 7x5", "55123").choice("{type: threshold, doubt_below: 1/4}"), "doubt");
}

TEST(Threshold, MakesTheLikeliestRaise) {
  EXPECT_EQ(facing("bid 4x5", "44412").choice("threshold"), "bid 5x4");
  EXPECT_EQ(facing("bid 4x5", "***12").choice("threshold"), "bid 3x*");
}

TEST(Threshold, WithoutItsOwnDiceEveryHandPlaysAlike) {
  for (const char* hand : {"55555", "12344"}) {
    const auto* blind = "{type: threshold, own_dice: false}";
    EXPECT_EQ(facing("bid 8x5", hand).choice(blind), "doubt");
    EXPECT_EQ(facing("bid 5x2", hand).choice(blind), "bid 5x3");
  }
}

TEST(Threshold, DoubtsWhenNoRaiseIsLeft) {
  EXPECT_EQ(facing("bid 10x*", "*****").choice("{type: threshold, doubt_below: 0}"), "doubt");
}

TEST(Threshold, ShowsWhatBacksItsBidAndCountsOpenDice) {
  ScriptedMatch match("{type: bluff, dice: [4, 1], reroll: true}");
  EXPECT_EQ(match.roll("155* 5").play({"bid 4x5"}).choice("threshold"), "show 5 5 *");
  EXPECT_EQ(match.play({"show 5 5 *"}).roll("1").choice("threshold"), "bid 5x5");
}

TEST(Weigh, SureToBeDoubtedItTakesTheMoveThatLosesFewestDice) {
  for (const char* hand : {"25", "3*"}) {
    for (const char* bid : {"bid 1x5", "bid 2x4", "bid 3x3", "bid 2x*"}) {
      ScriptedMatch match("{type: bluff, dice: [3, 2]}");
      match.roll(concat("111", hand)).play({bid});
      const int chosen =
          loss_over_all_rolls(hand, bid, match.choice("{type: weigh, doubt_rate: 1}"));
      for (const std::string& move : match.moves()) {
        EXPECT_LE(chosen, loss_over_all_rolls(hand, bid, move)) << hand << bid << move;
      }
    }
  }
}

TEST(Weigh, RaisesMoreReadilyTheLessItFearsADoubt) {
  const ScriptedMatch match = facing("bid 7x5", "55123");
  EXPECT_EQ(match.choice("{type: weigh, doubt_rate: 1}"), "doubt");
  EXPECT_EQ(match.choice("{type: weigh, doubt_rate: 0.05}"), "bid 4x*")
      << "2.4 dice short, 8x5 2.7";
}

TEST(Endgame, CannotBeExploitedWithOneDieEach) {
  const Findings found = analyze(
      "{type: exploitability, game: {type: bluff, players: 2, dice: 1}, strategy: endgame}");
  EXPECT_LE(found.values["exploitability"].as_double(), 0.001);
}

TEST(Endgame, PlaysTheSameEndingFromAnyTwoSeats) {
  const auto* coarse = "{type: endgame, target: 0.02}";
  // Seat 1 goes out, and seat 2 opens against seat 0.
  ScriptedMatch late("{type: bluff, dice: 1, reroll: true}");
  late.roll("1 2 3").play({"bid 1x1", "bid 3x5", "doubt"}).roll("4 2");
  ScriptedMatch alone("{type: bluff, players: 2, dice: 1}");
  alone.roll("4 2");
  for (const char* bid : {"bid 1x3", "bid 1x5", "bid 2x2"}) {
    EXPECT_EQ(late.policy(coarse), alone.policy(coarse));
    late.play({bid});
    alone.play({bid});
  }
}

TEST(Endgame, PlaysAsWeighWithMoreDice) {
  const ScriptedMatch match = facing("bid 5x3", "1244*");
  EXPECT_EQ(match.policy("{type: endgame, target: 0.5}"), match.policy("weigh"));
}

TEST(BluffStrategies, PlayLegallyInEveryVariantAndBeatRandom) {
  for (const char* spec :
       {"{type: bluff, players: 2}", "{type: bluff, dice: [10, 10, 10, 10, 10, 10], reroll: true}",
        "{type: bluff, dice: 2, opener: loser, exact: doubter, reroll: true}"}) {
    const AnyGame bluff = game(spec);
    for (const char* name : {"threshold", "weigh", "{type: endgame, target: 0.02}"}) {
      std::vector<AnyStrategy> seats(bluff.seats(), strategy("random", bluff));
      seats[0] = strategy(name, bluff);
      EXPECT_GT(lab().simulate(bluff, seats, 200).payoffs[0].low, 1.0 / bluff.seats()) << name;
      EXPECT_GT(lab().simulate(bluff, {seats[0]}, 200).payoffs[0].mean, 0) << name;
    }
  }
}

}  // namespace
}  // namespace agon::bluff
