#include <agon/detail/documents.hpp>
#include <agon/exact.hpp>
#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "two_seats.hpp"

namespace agon::test {
namespace {

bool is_best_response(const Grid& payoffs, const Mixture& own, const Mixture& other) {
  std::vector<Exact> worth(own.size());
  Exact earned;
  Exact total;
  for (std::size_t move = 0; move < own.size(); ++move) {
    for (std::size_t response = 0; response < other.size(); ++response) {
      worth[move] += payoffs[move][response] * other[response];
    }
    earned += own[move] * worth[move];
    total += own[move];
  }
  return total == 1 && std::ranges::min(own) >= 0 && earned == std::ranges::max(worth);
}

bool is_equilibrium(const TwoSeats& game, const Profile& profile) {
  return is_best_response(game.first, profile.first, profile.second) &&
         is_best_response(game.second, profile.second, profile.first);
}

/// Gauss-Jordan on rows that end in their right-hand side. Empty unless there is one solution.
std::vector<Exact> only_solution(Grid rows) {
  std::vector<Exact> solution;
  for (std::size_t column = 0; column < rows.size(); ++column) {
    const auto pivot = std::find_if(rows.begin() + std::ptrdiff_t(column), rows.end(),
                                    [&](const auto& row) { return row[column] != 0; });
    if (pivot == rows.end()) return {};
    std::swap(*pivot, rows[column]);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Exact factor = i == column ? 0 : rows[i][column] / rows[column][column];
      for (std::size_t j = 0; j <= rows.size(); ++j) rows[i][j] -= factor * rows[column][j];
    }
  }
  for (std::size_t i = 0; i < rows.size(); ++i) solution.push_back(rows[i].back() / rows[i][i]);
  return solution;
}

/// The corners of the other seat's upper envelope, by trying every set of constraints.
std::set<Mixture> corner_mixtures(const Grid& responses) {
  const std::size_t moves = responses.front().size();
  std::set<Mixture> found;
  for (unsigned chosen = 0; chosen < 1U << (moves + responses.size()); ++chosen) {
    if (std::popcount(chosen) != int(moves)) continue;
    Grid equations(1, Mixture(moves + 2, 1));  // The unknowns are the chances and the best payoff.
    equations[0][moves] = 0;
    for (std::size_t bit = 0; bit < moves + responses.size(); ++bit) {
      if ((chosen >> bit & 1) == 0) continue;
      Mixture& row = equations.emplace_back(bit < moves ? Mixture() : responses[bit - moves]);
      row.resize(moves + 2);
      row[std::min(bit, moves)] = bit < moves ? 1 : -1;
    }
    Mixture mixture = only_solution(equations);
    if (mixture.empty()) continue;
    const Exact best = mixture.back();
    mixture.pop_back();
    const auto is_no_better = [&](const Mixture& response) {
      Exact worth;
      for (std::size_t i = 0; i < moves; ++i) worth += response[i] * mixture[i];
      return worth <= best;
    };
    if (std::ranges::all_of(responses, is_no_better)) found.insert(mixture);
  }
  return found;
}

std::multiset<Profile> by_brute_force(const TwoSeats& game) {
  std::multiset<Profile> found;
  const std::set<Mixture> seconds = corner_mixtures(game.first);
  for (const Mixture& first : corner_mixtures(game.second)) {
    for (const Mixture& second : seconds) {
      if (is_equilibrium(game, {first, second})) found.insert({first, second});
    }
  }
  return found;
}

std::string nash_refusal(const std::string& game) {
  return refusal_of([&] { analyze("{type: nash, game: " + game + "}"); });
}

TEST(Nash, BattleOfTheSexesHasTwoPureEquilibriaAndOneMixed) {
  const Findings found = analyze(
      "{type: nash, game: {type: matrix, moves: [opera, match],"
      " payoffs: [[[3, 2], [0, 0]], [[0, 0], [2, 3]]]}}");
  EXPECT_EQ(found.values["count"], 3);
  EXPECT_EQ(found.values["pure"], 2);
  EXPECT_EQ(Value(found.find_table("equilibria")->rows).to_string(),
            "[[1, opera, opera, 3, 2], [2, match, match, 2, 3], "
            "[3, opera (3/5), match (2/5), opera (2/5), match (3/5), 6/5, 6/5]]");
}

TEST(Nash, AgreesWithBruteForceOnSmallDegenerateGames) {
  Rng rng(1);
  for (int trial = 0; trial < 150; ++trial) {
    const std::size_t rows = 1 + rng.below(4U);
    const std::size_t columns = 1 + rng.below(4U);
    const TwoSeats game(rows, columns,
                        [&](auto, auto) { return Exact(rng.below(2 + trial % 3) - 1, 2); });
    const std::vector<Profile> found = game.equilibria();
    ASSERT_TRUE(std::multiset(found.begin(), found.end()) == by_brute_force(game))
        << game.question();
  }
}

TEST(Nash, TenByTenWithLongPayoffsHasAnOddNumberOfTrueEquilibria) {
  Rng rng(2);
  const TwoSeats game(10, 10,
                      [&](auto, auto) { return Exact(rng.below(2'000'000'000), 1'000'000); });
  const std::vector<Profile> found = game.equilibria();
  EXPECT_EQ(found.size() % 2, 1U);
  for (const Profile& profile : found) EXPECT_TRUE(is_equilibrium(game, profile));
}

TEST(Nash, CoordinationHasAnEquilibriumForEverySetOfMoves) {
  const TwoSeats game(8, 8, [](auto row, auto column) { return row == column ? 1 : 0; });
  const std::vector<Profile> found = game.equilibria();
  EXPECT_EQ(std::set(found.begin(), found.end()).size(), 255U);
  for (const Profile& profile : found) EXPECT_TRUE(is_equilibrium(game, profile));
}

TEST(Nash, WhereNothingMattersEachCellIsACornerOfAContinuum) {
  const Findings found = analyze(TwoSeats(10, 10, [](auto, auto) { return 0; }).question());
  EXPECT_EQ(found.values["count"], 100);
  EXPECT_TRUE(mentions(found.conclusion, "blends"));
}

TEST(Nash, DominatedMovesDoNotCountAgainstTheLimit) {
  const TwoSeats game(40, 40, [](auto row, auto column) { return row + column; });
  EXPECT_EQ(game.equilibria().size(), 1U);
}

TEST(Nash, AConstantSumGameHasAValue) {
  const Findings found = analyze(
      "{type: nash, game: {type: matrix, payoffs: [[[2, -2], [-3, 3]], [[-3, 3], [4, -4]]]}}");
  EXPECT_EQ(found.values["value"].as_ratio(), Ratio(-1, 12));
}

TEST(Nash, NoiseIsAveragedOut) {
  const Findings found =
      analyze("{type: nash, game: {type: prisoners_dilemma, rounds: 1, noise: 0.1}}");
  // 0.81 · 1 + 0.09 · 5 + 0.09 · 0 + 0.01 · 3
  EXPECT_EQ(Value(found.find_table("equilibria")->rows).to_string(),
            "[[1, defect, defect, 129/100, 129/100]]");
}

TEST(Nash, ThreeSeatsGetThePureEquilibria) {
  // Whoever is alone in a choice gets 1: stable unless all three agree.
  const Findings found = analyze(
      "{type: nash, game: {type: matrix, payoffs: [[[[0, 0, 0], [0, 0, 1]], [[0, 1, 0], [1, 0, "
      "0]]],"
      " [[[1, 0, 0], [0, 1, 0]], [[0, 0, 1], [0, 0, 0]]]]}}");
  EXPECT_EQ(found.values["count"], 6);
  EXPECT_EQ(Value(found.find_table("equilibria")->rows[0]).to_string(), "[1, 1, 1, 2, 0, 0, 1]");
}

TEST(Nash, RefusesOtherGamesAndSaysWhatWouldWork) {
  EXPECT_TRUE(mentions(nash_refusal("{type: nim, rows: [9, 9, 9]}"), "use solve"));
  EXPECT_TRUE(mentions(nash_refusal("prisoners_dilemma"), "ask for one round"));
}

TEST(Nash, ALargeGameGetsEveryPureEquilibriumAndSaysThatThereMayBeMore) {
  const TwoSeats game(20, 20, [](auto row, auto column) { return row == column ? 1 : 0; });
  const Findings found = analyze(game.question());
  EXPECT_EQ(found.values["pure"], 20);
  EXPECT_EQ(found.values["complete"], false);
}

TEST(Nash, ALargeGameWithoutPureEquilibriaGetsAnExactMixedOne) {
  Rng rng(4);
  for (const int spread : {2, 3, 1000}) {
    // Seat 0 wants to match and seat 1 not to, whatever the noise says.
    TwoSeats game(30, 30, [&](auto, auto) { return rng.below(spread); });
    for (std::size_t move = 0; move < 30; ++move) {
      game.first[move][move] += 2 * spread;
      game.second[move][move] -= 2 * spread;
    }
    const std::vector<Profile> found = game.equilibria();
    ASSERT_FALSE(found.empty());
    for (const Profile& profile : found) EXPECT_TRUE(is_equilibrium(game, profile));
  }
}

TEST(Nash, HideAndSeekAmongManyPlacesHasTheHarmonicValue) {
  TwoSeats game(60, 60, [](auto row, auto column) { return row == column ? row + 1 : 0; });
  Exact sum;
  for (std::size_t place = 0; place < 60; ++place) {
    game.second[place][place] *= -1;
    sum += Exact(1) / (place + 1);
  }
  const Findings found = analyze(game.question());
  EXPECT_TRUE(Exact::from_value(found.values["value"]) == 1 / sum);
  EXPECT_EQ(found.values["complete"], true);
}

TEST(Nash, MarksBestResponsesAndDrawsTheirCurves) {
  const Findings found = ask("nash", "{type: prisoners_dilemma, rounds: 1}");
  std::set<std::array<int, 3>> marks;
  for (const auto [row, column, kind] : found.find_table("best_responses")->marks) {
    marks.insert({row, column, kind});
  }
  EXPECT_EQ(marks, (std::set<std::array<int, 3>>{{0, 2, 1}, {1, 1, 0}, {1, 2, 2}}));
  EXPECT_EQ(found.charts.size(), 1U);
}

/// Cells run with the last seat's move fastest.
struct ThreeSeats {
  std::size_t moves;
  std::vector<std::array<int, 3>> cells;

  std::string spec() const {
    std::vector<Value> level(cells.begin(), cells.end());
    while (level.size() > 1) {
      std::vector<Value> above;
      for (std::size_t i = 0; i < level.size(); i += moves) {
        above.emplace_back(std::span(level).subspan(i, moves));
      }
      level = above;
    }
    return concat("{type: matrix, payoffs: ", level.front(), "}");
  }

  /// `chances` is a row of the table `probabilities`.
  double regret(const std::vector<Value>& chances) const {
    double most = 0;
    for (std::size_t seat = 0; seat < 3; ++seat) {
      const auto chance = [&](std::size_t who, std::size_t move) {
        return chances[1 + who * moves + move].as_double();
      };
      std::vector<double> worth(moves);
      for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const std::array played{cell / moves / moves, cell / moves % moves, cell % moves};
        const std::size_t a = (seat + 1) % 3;
        const std::size_t b = (seat + 2) % 3;
        worth[played[seat]] += chance(a, played[a]) * chance(b, played[b]) * cells[cell][seat];
      }
      double earned = 0;
      for (std::size_t move = 0; move < moves; ++move) earned += chance(seat, move) * worth[move];
      most = std::max(most, std::ranges::max(worth) - earned);
    }
    return most;
  }
};

TEST(Nash, ThreeSeatsAlwaysGetEquilibriaFromWhichNobodyGains) {
  Rng rng(5);
  int incomplete = 0;
  for (int trial = 0; trial < 90; ++trial) {
    const int spread = trial % 3 == 0 ? 1000 : 1 + trial % 3;
    ThreeSeats game{trial < 75 ? 2U : 3U, {}};
    while (game.cells.size() < game.moves * game.moves * game.moves) {
      game.cells.push_back({rng.below(spread), rng.below(spread), rng.below(spread)});
    }
    const Findings found = ask("nash", game.spec());
    const auto& rows = found.find_table("probabilities")->rows;
    ASSERT_FALSE(rows.empty());
    for (const auto& row : rows) ASSERT_LT(game.regret(row), 1e-9) << game.spec();
    if (spread == 1000 && rows.size() % 2 == 0) ++incomplete;
  }
  // Wilson's theorem: without ties there is an odd number. The search may miss one, but seldom.
  EXPECT_LE(incomplete, 1);
}

std::string volunteers(int players, int benefit) {
  return concat("{type: formula, players: ", players, ", moves: [0, 1], payoff: \"", benefit,
                " * max - own\"}");
}

TEST(Nash, VolunteersMixAsTheClosedFormSays) {
  for (const int players : {3, 4, 30}) {
    const Findings found = ask("nash", volunteers(players, 3));
    EXPECT_EQ(found.values["count"].to_string(), concat(players));
    const std::vector<Value>& all_mix = found.find_table("probabilities")->rows.back();
    EXPECT_NEAR(all_mix[1].as_double(), std::pow(1.0 / 3, 1.0 / (players - 1)), 1e-12);
    EXPECT_LT(found.find_table("mixed")->rows.back().back().as_double(), 1e-12);
  }
}

TEST(Nash, AMixedEquilibriumOfThreeSeatsIsExactIfItIsRational) {
  EXPECT_EQ(Value(ask("nash", volunteers(3, 9)).find_table("mixed")->rows.back()).to_string(),
            "[7, 0 (1/3), 1 (2/3), 0 (1/3), 1 (2/3), 0 (1/3), 1 (2/3), 8, 8, 8, 0]");
}

TEST(Nash, ABeautyContestOfTwentyRestsWhereAllNameZeroOrOne) {
  const Findings found = ask("nash",
                             "{type: formula, players: 20, moves: {from: 0, to: 20},"
                             " score: -abs(own - 2/3 * mean), payoff: wins}");
  EXPECT_EQ(found.values["every_pure"], false);
  const auto& rows = found.find_table("equilibria")->rows;
  EXPECT_EQ(std::ranges::count(rows.at(0), Value("0")), 20);
  EXPECT_EQ(std::ranges::count(rows.at(1), Value("1")), 20);
}

TEST(Nash, TellsWhetherBiddingOnesValueIsAnEquilibrium) {
  const auto truthful_in = [](const char* price) {
    return ask(
        "nash",
        concat("{type: formula, players: 3, values: {from: 0, to: 4}, moves: {from: 0, to: 4},"
               " score: own, payoff: wins * (value - ",
               price, ")}"),
        "strategies: {type: formula.formula, move: value}");
  };
  EXPECT_EQ(truthful_in("others_max").values["is_equilibrium"], true);
  const Findings first_price = truthful_in("own");
  EXPECT_EQ(first_price.values["is_equilibrium"], false);
  // With a value of 4, bids of 2 and 3 win 19 and 37 times in 75.
  EXPECT_EQ(Value(first_price.find_table("best_responses")->rows[4]).to_string(),
            "[0, value 4, 4, 2]");
}

TEST(Nash, ASeatKnowsNothingThatTheOthersStrategyGivesAway) {
  const Findings found =
      ask("nash", "{type: formula, values: [1, 2], moves: [1, 2], payoff: own - value}",
          "strategies: {type: formula.formula, move: 2}");
  std::vector<Value> knows;
  for (const auto& row : found.find_table("best_responses")->rows) knows.push_back(row[1]);
  EXPECT_EQ(Value(knows).to_string(), "[value 1, value 2, value 1, value 2]");
}

TEST(Nash, LeadsWithCournotsSymmetricEquilibriumAndNamesTheGrid) {
  const Findings found =
      ask("nash", "{type: formula, moves: {from: 0, to: 30}, payoff: 'own * max(0, 30 - sum)'}");
  EXPECT_TRUE(mentions(found.conclusion, "both play 10."));
  EXPECT_TRUE(mentions(detail::document_of(found).to_json(), "from 0 to 30 by a `step` of 1"));
}

TEST(CrossQuotient, AgreesWithTheOperatorsAtEverySize) {
  Rng rng(3);
  const auto number = [&] {
    return (Exact(rng.below(2001) - 1000) / (rng.below(9) == 0 ? 7 : 1)).power(1 + rng.below(12));
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const Exact divisor = number() + 1001;
    const Exact a = number() * (trial % 2 == 0 ? divisor : 1);
    const Exact b = number();
    const Exact c = number() * divisor;
    const Exact d = number();
    ASSERT_TRUE(cross_quotient(a, b, c, d, divisor) == (a * b - c * d) / divisor);
  }
  EXPECT_THROW(cross_quotient(1, 2, 3, 4, 0), Error);
}

}  // namespace
}  // namespace agon::test
