#include <agon/interval.hpp>
#include <algorithm>
#include <numeric>

#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr auto cournot = "moves: {from: 0, to: 30}, payoff: 'own * max(0, 30 - sum)'";
constexpr auto first_price =
    "values: {from: 0, to: 2}, moves: [0, 0.5, 1], score: own, payoff: 'wins * (value - own)'";

std::string formula(std::string_view parameters) {
  return concat("{type: formula, ", parameters, "}");
}

std::string formula_refusal(std::string_view parameters) {
  return refusal_of([&] { game(formula(parameters)); });
}

std::vector<Ratio> paid_for(const AnyGame& played, const std::vector<Move>& moves) {
  Position position = played.start();
  while (!played.turn(position).is_over()) played.apply_joint(position, moves);
  std::vector<Ratio> payoffs(moves.size());
  played.payoffs(position, payoffs);
  return payoffs;
}

std::string mean_payoffs(std::string_view parameters, std::string_view strategies) {
  return analyze(concat("{type: evaluate, game: ", formula(parameters),
                        ", strategies: ", strategies, "}"))
      .values["payoffs"]
      .to_string();
}

TEST(Formula, Conforms) {
  EXPECT_TRUE(conforms(formula(cournot)));
  EXPECT_TRUE(conforms(formula(concat(cournot, ", players: 1"))));
  EXPECT_TRUE(conforms(formula(concat(first_price, ", rounds: 2")), {.matches = 4}));
  EXPECT_TRUE(
      conforms(formula(concat(first_price, ", players: 3, end_chance: 1/2")), {.matches = 4}));
  EXPECT_TRUE(conforms(formula("players: 64, moves: {from: 0, to: 100}, payoff: wins, "
                               "score: '-abs(own - 2/3 * mean)'"),
                       {.matches = 3}));
}

TEST(Formula, EachVariableIsWhatItsNameSays) {
  const std::vector<Move> moves{2, 7, 7, 0};
  const std::vector<std::pair<std::string, std::string>> cases{
      {"own", "[2, 7, 7, 0]"},
      {"seat + players", "[4, 5, 6, 7]"},
      {"sum + mean", "[20, 20, 20, 20]"},
      {"'max - min + min(own, 1)'", "[8, 8, 8, 7]"},
      {"others_sum", "[14, 9, 9, 16]"},
      {"others_min", "[0, 0, 0, 2]"},
      {"others_max", "[7, 7, 7, 7]"},
      {"wins", "[0, 1/2, 1/2, 0]"},
      {"[1, own, 1/3, -own]", "[1, 7, 1/3, 0]"}};
  for (const auto& [payoff, wanted] : cases) {
    const AnyGame played =
        game(formula("players: 4, moves: {from: 0, to: 20}, score: own, payoff: " + payoff));
    EXPECT_EQ(concat(paid_for(played, moves)), wanted) << payoff;
  }
}

TEST(Formula, AMoveIsCalledByItsNumber) {
  const AnyGame played = game(formula("moves: [-0.05, 1/3, 12, 5/2], payoff: own"));
  std::vector<std::string> names;
  for (Move move = 0; move < 4; ++move) names.push_back(played.move_name(0, move));
  EXPECT_EQ(joined(names), "-0.05, 1/3, 12, 2.5");
  EXPECT_EQ(game(formula("moves: {from: 0, to: 1, step: 0.1}, payoff: own")).move_name(0, 10), "1");
}

TEST(Formula, ALargeGameKnowsItsBoundsAndSumWithoutATable) {
  const AnyGame market = game(formula(concat(cournot, ", players: 64")));
  EXPECT_EQ(concat(market.info().lowest_payoff, " ", market.info().highest_payoff), "0 225");
  const AnyGame contest =
      game(formula("players: 20, moves: {from: 0, to: 100}, score: own, payoff: wins"));
  EXPECT_EQ(contest.info().constant_sum, Ratio(1));
}

TEST(Formula, NoPayoffLeavesTheBounds) {
  Rng rng;
  for (const char* payoff :
       {"if(sum > 0, 100 * own / sum, 10) - own", "sqrt(sum) - own / 7", "0.9 ^ own * max",
        "wins * (50 - others_max) - own mod 7", "(own - mean) ^ 2 - min * seat",
        "log(1 + own) / (1 + others_max - others_min)"}) {
    const AnyGame played = game(formula(concat(
        "players: 5, rounds: 3, moves: {from: 0, to: 40}, score: own, payoff: '", payoff, "'")));
    for (int trial = 0; trial < 100; ++trial) {
      std::vector<Move> moves(5);
      for (Move& move : moves) move = trial % 2 == 0 ? rng.below(41) : 40 * rng.below(2);
      const auto [lowest, highest] = std::ranges::minmax(paid_for(played, moves));
      ASSERT_GE(lowest, played.info().lowest_payoff) << payoff;
      ASSERT_LE(highest, played.info().highest_payoff) << payoff;
    }
  }
}

TEST(Formula, AnEnclosureHoldsEveryResultInItsBox) {
  Rng rng;
  for (const char* text : {"x * y - x ^ 2 + y ^ 3", "abs(x) - floor(y / 3) + ceil(x / 2)",
                           "x mod (y + 9)", "if(x < y or x in [1, 4], min(x, y), max(x, 2 * y))",
                           "(x >= y) + (x != 2 and not y <= 0)", "2 ^ x / (y + 9) ^ -1"}) {
    const Expression expression(text, {"x", "y"});
    for (int trial = 0; trial < 200; ++trial) {
      const std::array<Exact, 2> at{rng.below(9) - 4, rng.below(9) - 4};
      const std::array<Interval, 2> box{Interval{at[0] - rng.below(3), at[0] + rng.below(3)},
                                        Interval{at[1] - rng.below(3), at[1] + rng.below(3)}};
      const Interval found = enclosure(expression, box).value();
      const Exact result = expression.evaluate_exactly(at);
      ASSERT_TRUE(found.lowest <= result && result <= found.highest) << text;
    }
  }
}

TEST(Formula, TotalsThatOutgrowSixtyFourBitsAreRounded) {
  const AnyGame played =
      game(formula("moves: {from: 1, to: 100}, rounds: 100, payoff: 1 / (own + 100)"));
  Position position = played.start();
  double wanted = 0;
  for (Move move = 0; move < 100; ++move) {
    played.apply_joint(position, std::vector{move, move});
    wanted += 1.0 / (move + 101);
  }
  std::vector<Ratio> payoffs(2);
  played.payoffs(position, payoffs);
  EXPECT_NEAR(payoffs[0].to_double(), wanted, 1e-14);
}

TEST(Formula, WhatCannotBePlayedIsRefusedBeforehand) {
  for (const char* players : {"2", "30"}) {
    EXPECT_TRUE(mentions(formula_refusal(concat("moves: {from: 0, to: 9}, payoff: own / sum, "
                                                "players: ",
                                                players)),
                         "where own is 0 and sum is 0"));
  }
  EXPECT_TRUE(mentions(formula_refusal("moves: [1], payoff: wins"), "score: own"));
  EXPECT_TRUE(mentions(formula_refusal("moves: [1], payoff: value"), "values: {from"));
  EXPECT_TRUE(mentions(formula_refusal("moves: [1, 1.0], payoff: own"), "twice"));
  EXPECT_TRUE(mentions(formula_refusal("moves: {from: 0, to: 10001}, payoff: own"), "10,001"));
  EXPECT_TRUE(mentions(formula_refusal("moves: [1], players: 3, payoff: [1, 2]"), "each of the 3"));
  EXPECT_TRUE(mentions(formula_refusal("moves: [99], payoff: own ^ 7"), "larger unit"));
}

TEST(Formula, ABidderPlaysTheMoveNearestToItsFormula) {
  // Bids of half the value: the winner keeps the other half, 1/2 or 1, with chance 1/2 or 5/6.
  EXPECT_EQ(mean_payoffs(first_price, "{type: formula, move: value / 2}"), "[13/36, 13/36]");
  EXPECT_EQ(mean_payoffs(cournot, "[{type: formula, move: 7.5}, {type: formula, move: 99}]"),
            "[0, 0]");
  EXPECT_EQ(mean_payoffs("moves: [9, 1, 3], rounds: 3, payoff: own",
                         "[{type: formula, move: 2 * round}, "
                         "{type: formula, first: 9, move: others_max}]"),
            "[7, 13]");
}

TEST(Formula, BestResponsesLeadToCournotsQuantities) {
  const Findings found =
      analyze(concat("{type: simulate, matches: 2, strategies: best_response, game: ",
                     formula(concat(cournot, ", rounds: 12")), "}"));
  EXPECT_EQ(found.values["last_move_0"].as_double(), 10);
}

TEST(MatrixOfOneNumber, SeatOneLosesWhatSeatZeroGains) {
  const AnyGame played = game("{type: matrix, zero_sum: true, payoffs: [[1, -2, 3], [4, 5, 1/2]]}");
  EXPECT_EQ(concat(paid_for(played, {1, 2})), "[1/2, -1/2]");
  EXPECT_EQ(played.info().constant_sum, Ratio(0));
  EXPECT_TRUE(mentions(refusal_of([] { game("{type: matrix, payoffs: [[1, 2], [3, 4]]}"); }),
                       "zero_sum: true"));
}

/// Each cell as "row column [payoffs]", or the refusal.
std::string csv_game(std::string_view content, bool is_zero_sum) {
  const Desk desk;
  desk.write("g.csv", content);
  std::vector<std::string> cells;
  const std::string refusal = refusal_of([&] {
    const AnyGame played = game(concat("{type: matrix, zero_sum: ", is_zero_sum, ", file: '",
                                       desk.path("g.csv").string(), "'}"));
    MoveBuffer rows = played.move_buffer();
    MoveBuffer columns = played.move_buffer();
    played.moves(played.start(), 0, rows);
    played.moves(played.start(), 1, columns);
    for (const Move row : rows) {
      for (const Move column : columns) {
        cells.push_back(concat(played.move_name(0, row), played.move_name(1, column),
                               paid_for(played, {row, column})));
      }
    }
  });
  return cells.empty() ? refusal : joined(cells, " ");
}

TEST(MatrixInCsv, ReadsSingleNumbersAsSpreadsheetsSaveThem) {
  for (const char* content : {",l,r\nu,1.5,-2\nd,0,3\n",
                              "\xef\xbb\xbfsep=;\r\nA\\B;l;r\r\nu;1,5;\u22122\r\n\r\nd;0;3;\r\n",
                              "My game,,,\n,,,\n,me,l,r\n,u,\"1,5\",-2\n,d,0,3\nSource: sheet 2\n",
                              "\"l\"\t\"r\"\n\"u\"\t3/2\t-2\n\"d\"\t0\t3"}) {
    EXPECT_EQ(csv_game(content, true), "ul[3/2, -3/2] ur[-2, 2] dl[0, 0] dr[3, -3]") << content;
  }
  for (const char* content :
       {"1,2\n3,4\n", "1.0e+00 2.0e+00\n3.0e+00 4.0e+00\n", ",1,2\n1,1,2\n2,3,4"})
    EXPECT_EQ(csv_game(content, true), "11[1, -1] 12[2, -2] 21[3, -3] 22[4, -4]") << content;
}

TEST(MatrixInCsv, ReadsPairsOfPayoffs) {
  for (const char* content : {",l,r\nu,\"3,2\",\"0, -1\"\n", ",l,r\nu,(3,2),(0, -1)\n",
                              ";l;r\nu;3,2;0,-1\n", ",l,r\nu,3;2,0 -1\n"}) {
    EXPECT_EQ(csv_game(content, false), "ul[3, 2] ur[0, -1]") << content;
  }
}

TEST(MatrixInCsv, ARowsNameMayHaveASlash) {
  EXPECT_EQ(csv_game(",l,r\nu/d,3;1,0;2\ns,0;0,1;3\n", false),
            "u/dl[3, 1] u/dr[0, 2] sl[0, 0] sr[1, 3]");
  EXPECT_EQ(csv_game(",l,r\nu/d,3,0\ns,0,1\n", true), "u/dl[3, -3] u/dr[0, 0] sl[0, 0] sr[1, -1]");
}

TEST(MatrixInCsv, LeavesNoDamagedCellOut) {
  EXPECT_TRUE(mentions(csv_game("1,2\n3\n", true), "g.csv:2: column 2 is empty"));
  EXPECT_TRUE(mentions(csv_game("1,x\n3,4\n", true), "g.csv:1: column 2 has \"x\""));
  EXPECT_TRUE(mentions(csv_game("x,2\n3,4\n", true), "g.csv:1"));
  EXPECT_TRUE(mentions(csv_game(",l,r\nu,1,2\nd,,\n", true), "g.csv:3"));
  EXPECT_TRUE(mentions(csv_game("1,000;2\n3;4\n", true), "ambiguous"));
  EXPECT_TRUE(mentions(csv_game("0,1,2\n5,6,7\n8,9,1\n4,4,4\n", true), "names of moves"));
  EXPECT_TRUE(mentions(csv_game("1,2\n3,4\n", false), "zero_sum: true"));
}

constexpr auto beer_quiche = R"({type: tree, root: {chance: {
    strong: {p: 9/10, then: {seat: 0, moves: {
      beer: {seat: 1, knows: beer, moves: {fight: [1, 0], yield: [3, 1]}},
      quiche: {seat: 1, knows: quiche, moves: {fight: [0, 0], yield: [2, 1]}}}}},
    weak: {p: 0.1, then: {seat: 0, moves: {
      beer: {seat: 1, knows: beer, moves: {yield: [2, 0], fight: [0, 1]}},
      quiche: {seat: 1, knows: quiche, moves: {fight: [1, 1], yield: [3, 0]}}}}}}}})";

TEST(TypedTree, Conforms) {
  EXPECT_TRUE(conforms(beer_quiche, {.matches = 20}));
  EXPECT_TRUE(
      conforms("{type: tree, root: {seat: 0, moves: {1: 5, no: {seat: 0, moves: {a: 2}}}}}"));
}

TEST(TypedTree, DecisionsThatKnowTheSameLookTheSameInAnyOrderOfMoves) {
  const AnyGame played = game(beer_quiche);
  std::vector<std::string> seen;
  for (const Move kind : {0, 1}) {
    Position position = played.start();
    MoveBuffer moves = played.move_buffer();
    played.apply(position, kind);
    played.moves(position, 0, moves);
    played.apply(position, moves[0]);
    ViewBuffer view = played.view_buffer();
    played.view(position, 1, view);
    EXPECT_EQ(played.describe_view(view.data()).to_string(), "{information_set: 2, knows: beer}");
    played.moves(position, 1, moves);
    played.apply(position, moves[0]);
    std::vector<Ratio> payoffs(2);
    played.payoffs(position, payoffs);
    seen.push_back(concat(played.move_name(1, moves[0]), payoffs));
  }
  EXPECT_EQ(joined(seen, " "), "fight[1, 0] fight[0, 1]");
}

TEST(TypedTree, AFlawIsReportedAtItsLine) {
  const Desk desk;
  for (const auto& [node, why] : std::vector<std::pair<std::string, std::string>>{
           {"[1, 2, 3]", "give 2 payoffs"},
           {"{seat: 2, moves: {x: [0, 0]}}", "the last is 1"},
           {"{seat: 0, knows: k, moves: {x: [0, 0]}}", "the same moves: a and b"},
           {"{player: 1, moves: {x: [0, 0]}}", "use seat, knows"},
           {"{chance: {x: {p: 0.3, then: [0, 0]}}}", "add up to 3/10"},
           {"word", "a node is"}}) {
    const Finished run = desk.run(
        concat("analyses:\n- type: simulate\n  game:\n    type: tree\n    root:\n      seat: 0\n"
               "      knows: k\n      moves:\n        a: [0, 0]\n        b: ",
               node, "\n"));
    EXPECT_TRUE(mentions(run.err, "s.yaml:10:"));
    EXPECT_TRUE(mentions(run.err, why));
  }
}

}  // namespace
}  // namespace agon::test
