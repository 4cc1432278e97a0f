#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr auto uneven = "payoffs: [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [1/2, -1/3]]]";
constexpr auto three_seats =
    "payoffs: [[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]],"
    " [[[13, 14, 15], [16, 17, 18]], [[19, 20, 21], [22, 23, 24]]]]";

std::string matrix(std::string_view parameters) {
  return concat("{type: matrix, ", parameters, "}");
}

std::string matrix_refusal(std::string_view parameters) {
  return refusal_of([&] { game(matrix(parameters)); });
}

std::string payoffs_after(const AnyGame& played, const std::vector<std::vector<Move>>& rounds) {
  Position position = played.start();
  for (const std::vector<Move>& moves : rounds) played.apply_joint(position, moves);
  EXPECT_TRUE(played.turn(position).is_over());
  std::vector<Ratio> payoffs(rounds.front().size());
  played.payoffs(position, payoffs);
  return concat(payoffs);
}

TEST(Matrix, Conforms) {
  EXPECT_TRUE(conforms("{type: prisoners_dilemma, rounds: 12}"));
  EXPECT_TRUE(conforms("{type: prisoners_dilemma, rounds: 12, noise: 0.2}"));
  EXPECT_TRUE(conforms(matrix(uneven)));
  EXPECT_TRUE(conforms(matrix(concat(uneven, ", rounds: 3, noise: 1"))));
  EXPECT_TRUE(conforms(matrix(concat(three_seats, ", rounds: 2, noise: 1/3"))));
  EXPECT_TRUE(conforms(matrix("payoffs: [[[1, 2], [3, 4]]], noise: 1/2")));
  EXPECT_TRUE(conforms(matrix("payoffs: [[1], [2]]")));
}

TEST(Matrix, SeatZeroPicksTheRowAndEachFurtherSeatOneLevelDown) {
  EXPECT_EQ(payoffs_after(game(matrix(uneven)), {{0, 2}}), "[5, 6]");
  EXPECT_EQ(payoffs_after(game(matrix(uneven)), {{1, 0}}), "[7, 8]");
  EXPECT_EQ(payoffs_after(game(matrix(three_seats)), {{1, 0, 1}}), "[16, 17, 18]");
}

TEST(Matrix, RoundsAddUpExactly) {
  const AnyGame repeated = game(matrix(concat(uneven, ", rounds: 3")));
  EXPECT_EQ(payoffs_after(repeated, {{1, 2}, {0, 0}, {1, 2}}), "[2, 4/3]");
  EXPECT_EQ(repeated.info().lowest_payoff, -1);
  EXPECT_EQ(repeated.info().highest_payoff, 30);
  EXPECT_FALSE(repeated.info().constant_sum);
  EXPECT_EQ(game(matrix("payoffs: [[[1, 2], [3, 0]]], rounds: 4")).info().constant_sum, 12);
}

TEST(Matrix, OneRoundTakesPayoffsTooFineToAdd) {
  const std::string fine = "payoffs: [[[1/999999937, 1/999999929], [1/999999893, 0]]]";
  EXPECT_EQ(payoffs_after(game(matrix(fine)), {{0, 1}}), "[1/999999893, 0]");
  EXPECT_TRUE(mentions(matrix_refusal(fine + ", rounds: 2"), "too many digits"));
}

TEST(Matrix, NoiseReplacesAMoveByEachOtherAlike) {
  const AnyGame noisy = game(matrix("payoffs: [[1], [10], [100]], noise: 0.3"));
  Position position = noisy.start();
  noisy.apply_joint(position, std::vector<Move>{2});
  WeightBuffer slips = noisy.weight_buffer();
  noisy.chance(position, slips);
  Ratio expected;
  for (const auto [slip, weight] : slips) {
    Position end = position;
    noisy.apply(end, slip);
    std::array<Ratio, 1> payoff;
    noisy.payoffs(end, payoff);
    expected += payoff[0] * Ratio(weight, slips.total());
  }
  EXPECT_EQ(expected, Ratio(7, 10) * 100 + Ratio(3, 20) * 11);
}

TEST(Matrix, WithNoiseOthersSeeWhatCameOutButNotWhatWasMeant) {
  const AnyGame noisy = game("{type: prisoners_dilemma, noise: 0.1}");
  const auto log_of_seat_0 = [&](Move meant, Move slip) {
    Logs logs(2);
    Position position = noisy.start();
    noisy.apply_joint(position, std::vector<Move>{0, meant}, &logs);
    noisy.apply(position, 0, &logs);
    noisy.apply(position, slip, &logs);
    return std::vector(logs.of(0).begin(), logs.of(0).end());
  };
  EXPECT_TRUE(log_of_seat_0(1, 0) == log_of_seat_0(0, 1));
  EXPECT_FALSE(log_of_seat_0(1, 0) == log_of_seat_0(0, 0));
}

TEST(Matrix, MovesAreNamedForAllSeatsOrForEach) {
  EXPECT_EQ(game(matrix(uneven)).move_name(1, 2), "3");
  EXPECT_EQ(game(matrix(concat(three_seats, ", moves: [yes, no]"))).move_name(2, 1), "no");
  EXPECT_EQ(game(matrix(concat(uneven, ", moves: [[a, b], [x, y, z]]"))).move_name(1, 2), "z");
}

TEST(Matrix, AGambitFileIsTheSameGameAsItsTable) {
  const Desk desk;
  desk.write("a.nfg", R"(NFG 1 R "" { "A" "B" } { 2 3 } 1 2 7 8 3 4 9 10 5 6 1/2 -1/3)");
  const AnyGame read = game(matrix("file: " + desk.path("a.nfg").string()));
  const AnyGame typed = game(matrix(uneven));
  for (Move cell = 0; cell < 6; ++cell) {
    EXPECT_EQ(payoffs_after(read, {{cell % 2, cell / 2}}),
              payoffs_after(typed, {{cell % 2, cell / 2}}));
  }
  desk.write("b.nfg", "NFG 1 R \"\" { \"A\" }\n{ 2 } 1 x");
  EXPECT_TRUE(mentions(matrix_refusal("file: " + desk.path("b.nfg").string()), "b.nfg:2:9: "));
}

TEST(Matrix, ABadTableIsRefusedWithTheCause) {
  const std::pair<std::string, const char*> cases[] = {
      {"rounds: 2", "needs either a file or payoffs"},
      {"payoffs: [[1, -1], [-1, 1]]", "each cell lists every player's payoff"},
      {"payoffs: 3", "each cell lists every player's payoff"},
      {"payoffs: [[[1, 2], [3, 4]], [[5, 6]]]", "row 2 is a list of 1, but must be a list of 2"},
      {"payoffs: [[[1, 2], [3, 4]], [[5, 6], 7]]", "row 2, entry 2 is a number"},
      {"payoffs: [[[1, 2], [3, [4]]]]", "payoff 2 is a list of 1, but must be a number"},
      {"payoffs: [[[1, two]]]", "two"},
      {concat(uneven, ", moves: [a, b]"), "seat 1 has 3 moves, but 2 names"},
      {concat(uneven, ", moves: [[a, b]]"), "one for each of the 2, not 1"},
      {concat(uneven, ", moves: [[a, a], [x, y, z]]"), "two moves called \"a\""},
      {"payoffs: [[[1e12, 0]]], rounds: 2", "use a larger unit"}};
  for (const auto& [parameters, cause] : cases)
    EXPECT_TRUE(mentions(matrix_refusal(parameters), cause));
}

}  // namespace
}  // namespace agon::test
