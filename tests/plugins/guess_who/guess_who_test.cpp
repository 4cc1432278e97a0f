#include "chances.hpp"
#include "strategies.hpp"
#include "support/workbench.hpp"

namespace agon::guess_who {
namespace {

std::string spec(int n, int m, bool final_guess = false) {
  return concat("{type: guess_who, pool: [", n, ", ", m, "], final_guess: ", final_guess, "}");
}

Ratio first_wins(const std::string& game, const char* strategies) {
  return test::analyze(concat("{type: evaluate, game: ", game, ", strategies: ", strategies, "}"))
      .values["payoffs"]
      .at(0)
      .as_ratio();
}

/// The closed form that Nica gives in arXiv 1509.03327.
Ratio nicas_formula(int n, int m) {
  int power = 1;
  while (2 * power < std::min(n, m)) power *= 2;
  if (n > 2 * power) return Ratio(2 * power, n) - Ratio(2 * (2 * power * power + 1), 3 * n * m);
  return 1 - Ratio(power, m) + Ratio(2 * (power * power + 2), 3 * n * m);
}

TEST(GuessWho, Conforms) {
  for (const std::string& game :
       {spec(20, 20), spec(2, 2), spec(300, 5), spec(24, 24, true), spec(1, 1, true)}) {
    EXPECT_TRUE(test::conforms(game)) << game;
  }
}

TEST(GuessWho, APoolOfOneNeedsTheFinalGuess) {
  EXPECT_TRUE(test::mentions(test::refusal_of([] { test::game(spec(1, 5)); }), "already won"));
}

TEST(GuessWho, TheMapIsNicasClosedForm) {
  const Chances chances(64, false);
  for (int n = 2; n <= 64; ++n) {
    for (int m = 2; m <= 64; ++m) {
      ASSERT_EQ(chances.chance(n, m), nicas_formula(n, m)) << n << " against " << m;
      const std::vector<Move> best = chances.best_moves(n, m);
      const Move bold = in_the_weeds(n, m) ? power_below(m) : n / 2;
      ASSERT_EQ(std::count(best.begin(), best.end(), bold), 1) << n << " against " << m;
    }
  }
}

TEST(GuessWho, TheMapAgreesWithSolvingTheRules) {
  for (const bool final_guess : {false, true}) {
    const Chances chances(13, final_guess);
    for (const int n : {2, 4, 7, 13}) {
      for (const int m : {2, 3, 9}) {
        const Value solved =
            test::analyze("{type: solve, game: " + spec(n, m, final_guess) + "}").values;
        EXPECT_EQ(solved["value"].as_ratio(), chances.chance(n, m));
        EXPECT_EQ(solved["best_moves"].size(), chances.best_moves(n, m).size());
      }
    }
  }
}

TEST(GuessWho, TheFinalGuessNarrowsTheFirstMoversLead) {
  const Chances chances(24, true);
  EXPECT_EQ(chances.chance(24, 24), Ratio(5, 9));
  EXPECT_EQ(chances.chance(4, 4), Ratio(9, 16));
}

TEST(GuessWho, BoldIsOptimalAndHalvingIsNot) {
  EXPECT_EQ(first_wins("guess_who", "[bold]"), Ratio(63, 100));
  EXPECT_EQ(first_wins("guess_who", "[halving]"), Ratio(19, 25));
  EXPECT_EQ(first_wins("guess_who", "[halving, bold]"), Ratio(31, 50));
}

TEST(GuessWho, HailMaryStakesAllOnlyWhenTheOtherIsAboutToFinish) {
  EXPECT_EQ(first_wins(spec(10, 2), "[halving]"), 0);
  EXPECT_EQ(first_wins(spec(10, 2), "[hail_mary]"), Ratio(1, 10));
  EXPECT_EQ(first_wins(spec(10, 1, true), "[halving]"), 0);
  EXPECT_EQ(first_wins(spec(10, 1, true), "[hail_mary]"), Ratio(1, 10));
  EXPECT_EQ(first_wins(spec(10, 1, true), "[bold]"), Ratio(1, 10));
}

TEST(GuessWho, ThePathRunsFromTheStartToADecidedMatch) {
  for (int deal = 1; deal <= 10; ++deal) {
    const Findings findings = test::analyze(concat(
        "{type: guess_who.map, pool: [20, 5], deal: ", deal, ", final_guess: ", deal > 5, "}"));
    const Table& path = *findings.find_table("path");
    EXPECT_EQ(path.rows.front()[path.column("n")].as_int(), 20);
    EXPECT_EQ(path.rows.front()[path.column("seat_0_value")], findings.values["value"]);
    EXPECT_EQ(path.rows.back()[path.column("seat_0_value")].as_ratio().denominator(), 1);
  }
}

TEST(GuessWho, TheMapNamesRegionsAndBestQuestions) {
  const Findings findings = test::analyze("guess_who.map");
  const auto cell = [&](int n, int m) {
    return Value(findings.find_table("map")->rows.at((n - 1) * 20 + m - 1)).to_string();
  };
  EXPECT_EQ(cell(20, 5), "[20, 5, 9/50, in the weeds, ask 4 or 16, 4]");
  EXPECT_TRUE(test::mentions(cell(10, 9), "3/5, upper hand"));
}

}  // namespace
}  // namespace agon::guess_who
