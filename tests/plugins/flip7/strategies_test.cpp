#include "race.hpp"
#include "scripted.hpp"

namespace agon::flip7 {
namespace {

std::string choice_of(std::string_view strategy, const Scripted& match,
                      std::string_view game = "{type: flip7, players: 2}") {
  const AnyGame rules = test::game(game);
  const MoveBuffer moves = match.moves();
  WeightBuffer chosen = rules.weight_buffer();
  test::strategy(strategy, rules)
      .policy({match.rules.turn(match.state).seat, &match.state, {}, moves.items()}, chosen);
  return match.rules.move_name(chosen[0].move);
}

/// Seat 1 has banked 5, and seat 0 decides on a 12 and `more`.
Scripted holding(std::initializer_list<std::string_view> more, std::string_view totals = "0") {
  Scripted match(concat("{players: 2, totals: ", totals, "}"));
  match.play({"12", "5", "hit", "0", "stay"});
  for (const std::string_view card : more) match.play({"hit", card});
  return match;
}

/// Its chance of winning as the one such player, over all seats.
double share_against_expectation(std::string_view spec, std::int64_t deals) {
  const AnyGame game = test::game(spec);
  double sum = 0;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    std::vector seating(game.seats(), test::strategy("flip7.expectation", game));
    seating[seat] = test::strategy("flip7.catch_up", game);
    sum += test::lab().simulate(game, seating, deals).payoffs[seat].mean;
  }
  return sum / game.seats();
}

TEST(Flip7StayAt, StaysOnceItsScoreIsThatHigh) {
  EXPECT_EQ(choice_of("{type: flip7.stay_at, points: 23}", holding({"11"})), "stay");
  EXPECT_EQ(choice_of("{type: flip7.stay_at, points: 24}", holding({"11"})), "hit");
}

TEST(Flip7Expectation, HitsOnADangerousHandOnceItsNumbersAreGoneOrItIsInsured) {
  Scripted match = holding({"11", "10"});
  EXPECT_EQ(choice_of("flip7.expectation", match), "stay");
  match.thin_deck_to({12, 9, 9, 9, 9, 9});
  EXPECT_EQ(choice_of("flip7.expectation", match), "hit");
  EXPECT_EQ(choice_of("flip7.expectation", holding({"11", "10", "second_chance"})), "hit");
}

TEST(Flip7Gifts, FlipThreeGoesToTheRivalWithMostToLoseAndFreezeToTheOneWithLeastBanked) {
  const auto gift = [](std::string_view card) {
    return choice_of("flip7.stay_at", Scripted().play({"5", "2", "12", "hit", card}), "flip7");
  };
  EXPECT_EQ(gift("flip_three"), "give flip_three to 2");
  EXPECT_EQ(gift("freeze"), "give freeze to 1");
}

TEST(Flip7CatchUp, RisksMoreWhenBehindAndLessWhenAhead) {
  EXPECT_EQ(choice_of("flip7.catch_up", holding({"11", "4"}, "100")), "stay");
  EXPECT_EQ(choice_of("flip7.catch_up", holding({"11", "4"}, "[100, 190]")), "hit");
  EXPECT_EQ(choice_of("flip7.catch_up", holding({"3"}, "100")), "hit");
  EXPECT_EQ(choice_of("flip7.catch_up", holding({"3"}, "[185, 170]")), "stay");
}

TEST(Flip7CatchUp, NeverBanksACertainLossNorRisksACertainWin) {
  EXPECT_EQ(choice_of("flip7.catch_up", holding({"11", "10", "9", "8"}, "[0, 199]")), "hit");
  EXPECT_EQ(choice_of("flip7.catch_up", holding({}), "{type: flip7, players: 2, rounds: 1}"),
            "stay");
}

TEST(Flip7CatchUp, WinsAtLeast55PercentAgainstExpectation) {
  EXPECT_GT(share_against_expectation("{type: flip7, players: 2}", 10'000), 0.55);
}

TEST(Flip7CatchUp, WinsMoreThanItsShareWithOtherTablesTargetsAndLimits) {
  EXPECT_GT(share_against_expectation("{type: flip7, players: 4}", 700), 0.26);
  EXPECT_GT(share_against_expectation("{type: flip7, players: 2, target: 50}", 2000), 0.52);
  EXPECT_GT(share_against_expectation("{type: flip7, players: 2, target: 600}", 1000), 0.5);
  EXPECT_GT(share_against_expectation("{type: flip7, players: 2, rounds: 3}", 2000), 0.52);
}

TEST(Flip7Race, TwoSteadyPlayersChancesAddUpToOne) {
  const FixedRules& rules = FixedRules::of(Deck::numbers);
  const Race race(rules, {rules.steady()});
  for (const auto& [a, b] : {std::pair(1, 1), {30, 70}, {200, 120}, {900, 800}}) {
    EXPECT_NEAR(race.chance(a, b) + race.chance(b, a), 1, 1e-9);
  }
}

TEST(Flip7Race, ItsChanceIsThatOfThePlayedGame) {
  const FixedRules& rules = FixedRules::of(Deck::numbers);
  const AnyGame game = test::game("{type: flip7, players: 2, deck: numbers, totals: [100, 130]}");
  const auto steady = test::strategy("{type: flip7.stay_at, points: 23}", game);
  EXPECT_NEAR(test::lab().simulate(game, {steady}, 40'000).payoffs[0].mean,
              Race(rules, {23}).chance(100, 70), 0.012);
}

}  // namespace
}  // namespace agon::flip7
