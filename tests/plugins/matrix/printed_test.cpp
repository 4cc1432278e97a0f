// Tables and trees of doubles, as Python prints them.
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr int tables = 24;

/// Writes N.yaml, N.nfg and N.efg, each the same two-by-two game with a sum that is constant but
/// for rounding, and N.json with that sum and seat 0's value by the closed form.
constexpr auto printer = R"(
import json, random, sys
random.seed(12)
for n in range(int(sys.argv[1])):
    total = [1.0, 0.0, 100.0, 0.3, 1e5, 1e-3][n % 6]
    draw = lambda: (total or 1) * random.random() ** random.choice([1, 1, 8, 60])
    a, b, c, d = mine = [draw() for _ in range(4)]
    cells = [(p, total - p if total else (0.1 - p) - 0.1) for p in mine]
    value = max(min(a, b), min(c, d))
    if value < min(max(a, c), max(b, d)):
        value = (a * d - b * c) / (a + d - b - c)
    json.dump({"total": total, "value": value, "first": a}, open(f"{n}.json", "w"))
    json.dump([cells[:2], cells[2:]], open(f"{n}.yaml", "w"))
    pair = lambda i: "%r %r" % cells[i]
    open(f"{n}.nfg", "w").write('NFG 1 R "" {"" ""} {2 2} ' + " ".join(map(pair, [0, 2, 1, 3])))
    odds = [random.random() ** 9 for _ in range(3)]
    fee = draw()
    tree = 'p "" 1 1 "" {"" ""} 0\n' + "".join(
        'p "" 2 1 "" {"" ""} 0\n' * (i % 2 == 0)
        + f't "" {i + 2} "" {{{cells[i][0] - fee!r} {cells[i][1] + fee!r}}}\n' for i in range(4))
    open(f"{n}.efg", "w").write(
        'EFG 2 R "" {"" ""} c "" 1 "" {' + "".join(f'"" {x / sum(odds)!r} ' for x in odds)
        + f'}} 1 "" {{{fee!r} {-fee!r}}}\n' + tree * 3)
)";

class PrintedTables : public ::testing::Test {
 protected:
  PrintedTables() {
    desk.write("print.py", printer);
    EXPECT_EQ(desk.shell(concat("python3 print.py ", tables)).err, "");
  }

  std::string typed(int n, std::string_view more = "") const {
    return concat("{type: matrix, payoffs: ", desk.read(concat(n, ".yaml")), more, "}");
  }
  std::string filed(const char* type, int n, const char* suffix) const {
    return concat("{type: ", type, ", file: ", desk.path(concat(n, suffix)).string(), "}");
  }
  double truth(int n, const char* key) const {
    return desk.json(concat(n, ".json"))[key].as_double();
  }
  double size(int n) const { return truth(n, "total") > 0 ? truth(n, "total") : 1; }

  const Desk desk;
};

TEST_F(PrintedTables, HaveTheirConstantSumAndTheirValueInEveryFormat) {
  for (int n = 0; n < tables; ++n) {
    for (const std::string& spec :
         {typed(n), filed("matrix", n, ".nfg"), filed("efg", n, ".efg")}) {
      SCOPED_TRACE(spec);
      const std::optional<Ratio> sum = game(spec).info().constant_sum;
      ASSERT_TRUE(sum);
      EXPECT_EQ(sum->to_double(), truth(n, "total"));
      EXPECT_TRUE(conforms(spec, {.matches = 5}));
      const double near = size(n) * 1e-3;
      const Value solved =
          analyze(concat("{type: cfr, target: ", near, ", game: ", spec, "}")).values;
      EXPECT_NEAR(solved["value"].as_double(), truth(n, "value"), 2 * near);
    }
    const Findings exact = analyze(concat("{type: nash, game: ", typed(n), "}"));
    EXPECT_LT(exact.conclusion.size(), 230U) << exact.conclusion;
    EXPECT_NEAR(exact.values["value"].as_double(), truth(n, "value"), size(n) * 1e-12) << typed(n);
  }
}

TEST_F(PrintedTables, AddUpOverAMillionRoundsAndKeepTheirSum) {
  constexpr int rounds = 1'000'000;
  for (int n = 0; n < tables; ++n) {
    const AnyGame repeated = game(typed(n, concat(", rounds: ", rounds)));
    Match match(repeated);
    for (const Seat seat : {0, 1}) match.seat(seat, strategy("cooperator", repeated));
    match.play(1);
    EXPECT_NEAR(match.payoffs()[0].to_double() / rounds, truth(n, "first"), size(n) * 1e-11);
    EXPECT_EQ(match.payoffs()[0] + match.payoffs()[1], repeated.info().constant_sum) << typed(n);
  }
}

TEST_F(PrintedTables, PlayInATournamentWithPrintedNoise) {
  const Finished run =
      desk.run(concat("tournaments: [{name: t, deals: 40, entrants: [random, tit_for_tat], game: ",
                      typed(2, ", rounds: 200, noise: 0.0012345678901234567"), "}]"));
  ASSERT_EQ(run.status, 0) << run.err;
  const Value by_seat = desk.json()["tournaments"]["t"]["by_seat"];
  EXPECT_NEAR(by_seat.at(0).as_double() + by_seat.at(1).as_double(), 200 * 100, 1e-7);
}

TEST_F(PrintedTables, ASweepInPrintedStepsReachesItsEnd) {
  const Finished run = desk.run(R"(
analyses:
  - {name: a, type: simulate, matches: 1, game: prisoners_dilemma,
     sweep: {game.noise: {from: 0, to: 0.9, step: 0.30000000000000004}}})");
  ASSERT_EQ(run.status, 0) << run.err;
  std::vector<Value> noises;
  const Value results = desk.json();
  for (const Value& row : results["analyses"]["a"]["tables"]["sweep"]["rows"].items())
    noises.push_back(row.at(0));
  EXPECT_EQ(concat(noises), "[0, 0.3, 0.6, 0.9]");
}

std::optional<Ratio> sum_of(std::string_view row) {
  return game(concat("{type: matrix, payoffs: [[", row, "]]}")).info().constant_sum;
}

TEST(PrintedPayoffs, OnlyADoublesRoundingIsForgiven) {
  EXPECT_EQ(sum_of("[0.7, 0.30000000000000004], [1, 5.551115123125783e-17], [1e-300, 1]"), 1);
  EXPECT_EQ(sum_of("[1/3, 0.6666666666666666], [0.5, 0.5]"), 1);
  EXPECT_FALSE(sum_of("[0.7, 0.300000000001], [1, 0]"));
  EXPECT_FALSE(sum_of("[0.12345678901, 0], [0.12345678902, 0]"));
  EXPECT_FALSE(sum_of("[1e12, -1e12], [0.001, 0]"));
}

TEST(PrintedPayoffs, WhatFitsStaysExact) {
  const auto bounds = [](std::string_view rest) {
    const GameInfo info = game(concat("{type: matrix, payoffs: ", rest, "}")).info();
    return concat(info.lowest_payoff, " ", info.highest_payoff);
  };
  EXPECT_EQ(bounds("[[[0.123456789012345677, 1000], [1, 1]]]"),
            "123456789012345677/1000000000000000000 1000");
  EXPECT_EQ(bounds("[[[1/7, 0.30000000000000004], [1000/3, 1]]], rounds: 1000"),
            "1000/7 1000000/3");
  EXPECT_TRUE(mentions(refusal_of([&] { bounds("[[[1e-20, 2e-20]]]"); }), "too small"));
}

}  // namespace
}  // namespace agon::test
