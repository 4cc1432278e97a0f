#include "pig.hpp"

#include "support/workbench.hpp"

namespace agon::test {
namespace {

using pig::Pig;

Pig::State after_rolls(const Pig& rules, Pig::State state, std::initializer_list<Move> faces) {
  for (const Move face : faces) {
    rules.apply(state, pig::roll, {});
    rules.apply(state, face, {});
  }
  return state;
}

TEST(Pig, Conforms) {
  EXPECT_TRUE(conforms("pig"));
  EXPECT_TRUE(conforms("{type: pig, players: 10, target: 30}", {.matches = 50}));
}

TEST(Pig, HoldingBanksTheTurnAndAOneLosesOnlyThat) {
  const auto rules = make<Pig>("{players: 3}");
  Pig::State state = after_rolls(rules, rules.start(), {4, 6});
  rules.apply(state, pig::hold, {});
  state = after_rolls(rules, state, {5, 1, 1, 3, 1});
  EXPECT_EQ(state.totals[0], 10);
  EXPECT_EQ(state.totals[1], 0);
  EXPECT_EQ(state.turn_total, 0);
  EXPECT_EQ(rules.turn(state), Turn::of(1));
}

TEST(Pig, ReachingTheTargetWinsWithoutAHold) {
  const auto rules = make<Pig>("{target: 10}");
  EXPECT_FALSE(rules.turn(after_rolls(rules, rules.start(), {1, 4, 5})).is_over());
  const Pig::State won = after_rolls(rules, rules.start(), {1, 4, 6});
  ASSERT_TRUE(rules.turn(won).is_over());
  std::array<Ratio, 2> payoffs{};
  rules.payoffs(won, payoffs);
  EXPECT_EQ(payoffs[1], 1);
}

TEST(Pig, BestWinsMoreThanItsShareAtATableTooLargeToSolve) {
  const Findings found = analyze(
      "{type: simulate, game: {type: pig, players: 4}, matches: 3000,"
      " strategies: [hold_at, hold_at, best, hold_at]}");
  EXPECT_GT(found.values["payoffs_low"].at(2).as_double(), 0.25);
}

}  // namespace
}  // namespace agon::test
