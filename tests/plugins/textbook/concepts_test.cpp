// dominance, correlated and qre.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "two_seats.hpp"

namespace agon::test {
namespace {

constexpr auto chicken = "{type: matrix, payoffs: [[[6, 6], [2, 7]], [[7, 2], [0, 0]]]}";
constexpr auto large_contest =
    "{type: formula, players: 20, moves: {from: 0, to: 100}, score: -abs(own - 2/3 * mean), "
    "payoff: wins}";

TEST(Dominance, AMixtureRemovesWhatNoSingleMoveDoes) {
  const Findings found = ask("dominance",
                             "{type: matrix, moves: [[up, middle, down], [left, right]], payoffs:"
                             " [[[3, 1], [0, 0]], [[1, 0], [1, 5]], [[0, 2], [3, 1]]]}");
  EXPECT_EQ(rows_of(found, "steps"),
            "[[1, 0, middle, up (1/2), down (1/2), strictly], [2, 1, right, left, strictly], "
            "[3, 0, down, up, strictly]]");
}

TEST(Dominance, AMixtureThatOnlyTiesSomewhereDominatesOnlyWeakly) {
  const auto game =
      "{type: matrix, payoffs: [[[2, 0], [0, 0], [1, 0]], [[0, 0], [2, 0], [1, 0]],"
      " [[1, 0], [1, 0], [0.5, 0]], [[2, 0], [0, 0], [1, 0]]]}";
  EXPECT_EQ(ask("dominance", game).values["rounds"], 0);
  EXPECT_EQ(ask("dominance", game, "weak: true").values["survivors"].to_string(),
            "[[1, 2, 4], [1, 2, 3]]");
}

/// Pearce's lemma: a move survives if it is a best response to some belief. Against two moves, one
/// such belief has a denominator of at most 8, which divides 840.
TEST(Dominance, AgainstTwoMovesExactlyTheBestResponsesSurvive) {
  Rng rng(1);
  for (int trial = 0; trial < 60; ++trial) {
    TwoSeats game(6, 2, [&](auto, auto) { return rng.below(5); });
    game.second.assign(2, Mixture(6));
    std::vector<bool> is_best(6);
    for (int weight = 0; weight <= 840; ++weight) {
      Mixture worth;
      for (const Mixture& row : game.first)
        worth.push_back(row[0] * weight + row[1] * (840 - weight));
      const Exact most = std::ranges::max(worth);
      for (std::size_t i = 0; i < 6; ++i) is_best[i] = is_best[i] || worth[i] == most;
    }
    Value expected = Value::list();
    for (std::size_t i = 0; i < 6; ++i) {
      if (is_best[i]) expected.push(concat(i + 1));
    }
    ASSERT_EQ(ask("dominance", game.spec()).values["survivors"].at(0), expected) << game.spec();
  }
}

TEST(Dominance, FortyPlayersEachKeepTheirMoneyFromAPublicGood) {
  const Findings found =
      ask("dominance", "{type: formula, players: 40, moves: [0, 1, 2], payoff: sum / 2 - own}");
  EXPECT_EQ(found.values["survivors"], Value(std::vector(40, Value::list({"0"}))));
}

TEST(Dominance, ARefusalNamesASizeThatFits) {
  EXPECT_TRUE(
      mentions(refusal_of([] { ask("dominance", large_contest); }), "it fits with 2 players"));
}

TEST(Correlated, ATrafficLightBeatsChickensEquilibria) {
  const Findings found = ask("correlated", chicken);
  EXPECT_EQ(found.values["welfare"].as_ratio(), Ratio(21, 2));
  EXPECT_EQ(rows_of(found, "distribution"), "[[1, 1, 1/2], [1, 2, 1/4], [2, 1, 1/4]]");
}

TEST(Correlated, NobodyGainsByIgnoringItAndNoNashEquilibriumPaysMore) {
  Rng rng(2);
  for (int trial = 0; trial < 60; ++trial) {
    const TwoSeats game(4, 4, [&](auto, auto) { return rng.below(trial % 2 == 0 ? 3 : 100) - 1; });
    const Findings found = ask("correlated", game.spec());
    std::array<Grid, 2> gains{Grid(4, Mixture(4)), Grid(4, Mixture(4))};
    Exact total;
    for (const auto& row : found.find_table("distribution")->rows) {
      const std::array told{std::stoi(row[0].as_text()) - 1, std::stoi(row[1].as_text()) - 1};
      const Exact chance = Exact::from_value(row[2]);
      total += chance;
      for (int i = 0; i < 8; ++i) {
        const int seat = i / 4;
        const Grid& paid = seat == 0 ? game.first : game.second;
        gains[seat][told[seat]][i % 4] +=
            chance * (paid[i % 4][told[1 - seat]] - paid[told[seat]][told[1 - seat]]);
      }
    }
    ASSERT_TRUE(total == 1);
    for (const Grid& seat : gains) {
      for (const Mixture& told : seat) ASSERT_TRUE(std::ranges::max(told) == 0) << game.spec();
    }
    const Findings nash = analyze(game.question());
    for (const auto& row : nash.find_table("equilibria")->rows) {
      ASSERT_TRUE(Exact::from_value(row[3]) + Exact::from_value(row[4]) <=
                  Exact::from_value(found.values["welfare"]));
    }
  }
}

TEST(Correlated, RefusesALargeTableAndNamesNash) {
  const auto game = "{type: formula, moves: {from: 1, to: 33}, payoff: own == others_max}";
  EXPECT_TRUE(mentions(refusal_of([&] { ask("correlated", game); }), "use nash"));
}

TEST(Qre, EachChanceIsTheLogitOfItsPayoff) {
  Rng rng(3);
  for (int trial = 0; trial < 80; ++trial) {
    const TwoSeats game(2 + trial % 4, 2 + trial % 3,
                        [&](auto, auto) { return rng.below(trial % 5 == 0 ? 2 : 10); });
    const double lambda = std::array{0.0, 0.5, 3.0, 200.0, 20.0, 1.0, 1000.0}[trial % 7];
    const Value found = ask("qre", game.spec(), concat("lambda: ", lambda)).values["probabilities"];
    for (const std::size_t seat : {0, 1}) {
      std::vector<double> odds;
      for (const Mixture& row : seat == 0 ? game.first : game.second) {
        double& worth = odds.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i)
          worth += row[i].to_double() * found.at(1 - seat).at(i).as_double();
      }
      const double most = std::ranges::max(odds);
      for (double& each : odds) each = std::exp(lambda * (each - most));
      for (std::size_t i = 0; i < odds.size(); ++i) {
        ASSERT_NEAR(found.at(seat).at(i).as_double(),
                    odds[i] / std::reduce(odds.begin(), odds.end()), 1e-6)
            << game.spec();
      }
    }
  }
}

TEST(Qre, TheBranchLeadsToTheRiskDominantEquilibriumHoweverNarrowItsLead) {
  const auto first_move = [](const char* payoff) {
    return ask("qre",
               concat("{type: matrix, payoffs: [[[", payoff, ", ", payoff,
                      "], [0, 0]], [[0, 0], [1, 1]]]}"),
               "lambda: 50")
        .values["probabilities"]
        .at(0)
        .at(0)
        .as_double();
  };
  EXPECT_NEAR(first_move("1.001"), 1, 1e-9);
  EXPECT_NEAR(first_move("0.999"), 0, 1e-9);
  EXPECT_NEAR(first_move("1"), 0.5, 1e-9);
}

TEST(Qre, RefusesTooManyMovesAndNamesNash) {
  EXPECT_TRUE(mentions(refusal_of([] {
                         ask("qre",
                             "{type: formula, players: 1, moves: {from: 0, to: 400}, payoff: own}");
                       }),
                       "use nash"));
}

}  // namespace
}  // namespace agon::test
