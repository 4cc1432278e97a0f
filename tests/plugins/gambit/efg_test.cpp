#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// A seller knows whether a car is sound, which one in four is; the buyer sees only the offer.
constexpr auto used_car = R"(
c "" 1 "" { "sound" 1/4 "faulty" 3/4 } 0
p "" 1 1 "" { "offer" "keep" } 0
p "" 2 1 "" { "buy" "leave" } 0
t "" 1 "" { 1 3 }
t "" 0
t "" 0
p "" 1 2 "" { "offer" "keep" } 0
p "" 2 1 0
t "" 2 "" { 2 -2 }
t "" 0
t "" 0)";

constexpr auto open_tree = R"(
p "" 1 1 "" { "safe" "bold" } 0
t "" 1 "" { 1 2 }
c "" 1 "" { "sun" 2/3 "rain" 1/3 "snow" 0 } 0
p "" 2 1 "" { "yield" "fight" } 0
t "" 2 "" { 3 0 }
t "" 3 "" { 2 1 }
t "" 4 "" { 0 3 }
p "" 2 1 0
t "" 5 "" { 100 100 }
t "" 5)";

/// Pennies in turn, the first one unseen; a match on heads pays double.
constexpr auto pennies = R"(
p "" 1 1 "" { "heads" "tails" } 0
p "" 2 1 "" { "heads" "tails" } 0
t "" 1 "" { 2 -2 }
t "" 2 "" { -1 1 }
p "" 2 1 0
t "" 2
t "" 3 "" { 1 -1 })";

/// The first player cannot tell whether it has moved already.
constexpr auto absent_minded = R"(
p "" 1 1 "" { "exit" "on" } 0
t "" 0
p "" 1 1 0
t "" 1 "" { 4 -4 }
t "" 2 "" { 1 -1 })";

/// The first player forgets the draw that it saw.
constexpr auto forgetful = R"(
c "" 1 "" { "a" 1/2 "b" 1/2 } 0
p "" 1 1 "" { "on" } 0
p "" 1 3 "" { "a" "b" } 0 t "" 1 "" { 1 -1 } t "" 0
p "" 1 2 "" { "on" } 0
p "" 1 3 0 t "" 0 t "" 1)";

class Efg : public ::testing::Test {
 protected:
  std::string spec(const std::string& nodes) {
    const std::string name = concat(++files_, ".efg");
    desk_.write(name, R"(EFG 2 R "" { "A" "B" })" + nodes);
    return concat("{type: efg, file: ", desk_.path(name).string(), "}");
  }
  GameInfo facts(const std::string& nodes) { return game(spec(nodes)).info(); }
  Value answer(std::string_view analyzer, const std::string& nodes, std::string_view key) {
    return analyze(concat("{type: ", analyzer, ", game: ", spec(nodes), "}")).values[key];
  }

 private:
  Desk desk_;
  int files_ = 0;
};

TEST_F(Efg, Conforms) {
  for (const char* nodes : {used_car, open_tree, pennies, absent_minded, forgetful, "t \"\" 0"}) {
    EXPECT_TRUE(conforms(spec(nodes))) << nodes;
  }
}

TEST_F(Efg, FactsComeFromTheBranchesThatCanHappen) {
  const GameInfo open = facts(open_tree);
  EXPECT_FALSE(open.hidden_information);
  EXPECT_EQ(open.constant_sum, 3);
  EXPECT_EQ(open.highest_payoff, 3);
  const GameInfo car = facts(used_car);
  EXPECT_TRUE(car.hidden_information && car.hidden_turn_order && car.perfect_recall);
  EXPECT_FALSE(car.constant_sum);
  EXPECT_EQ(car.lowest_payoff, -2);
}

TEST_F(Efg, ForgettingAMoveOrADrawIsImperfectRecall) {
  EXPECT_FALSE(facts(absent_minded).perfect_recall);
  EXPECT_FALSE(facts(forgetful).perfect_recall);
}

TEST_F(Efg, ATreeOfSingleNodesIsSolvedExactly) {
  EXPECT_EQ(answer("solve", open_tree, "value").as_ratio(), Ratio(4, 3));
}

TEST_F(Efg, AnInformationSetHidesTheMoveBeforeIt) {
  EXPECT_NEAR(answer("cfr", pennies, "value").as_double(), 0.2, 0.003);
  EXPECT_EQ(answer("cfr", pennies, "information_sets"), 2);
}

TEST_F(Efg, AGuessAtTheHiddenNodeFollowsChancesOdds) {
  const AnyGame car = game(spec(used_car));
  Position sound = car.start();
  for (const Move move : {0, 2}) car.apply(sound, move);
  ViewBuffer view = car.view_buffer();
  car.view(sound, 1, view);
  Rng rng(1);
  Position guess = sound;
  int hits = 0;
  for (int i = 0; i < 4000; ++i) {
    car.resample({1, view.data(), {}, {}}, rng, guess);
    hits += guess == sound ? 1 : 0;
  }
  EXPECT_NEAR(hits, 1000, 100);
}

TEST_F(Efg, NeedsAFile) {
  EXPECT_TRUE(mentions(refusal_of([] { game("efg"); }), "needs a file"));
}

}  // namespace
}  // namespace agon::test
