#include <agon/exact.hpp>
#include <algorithm>
#include <bit>
#include <set>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

using Mixture = std::vector<Exact>;
using Profile = std::pair<Mixture, Mixture>;
/// What one seat gets, by its own move and then the other's.
using Grid = std::vector<std::vector<Exact>>;

struct TwoSeats {
  Grid first;
  Grid second;

  template <class Payoff>
  TwoSeats(std::size_t rows, std::size_t columns, Payoff payoff) : first(rows), second(columns) {
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        first[row].push_back(payoff(row, column));
        second[column].push_back(payoff(row, column));
      }
    }
  }

  std::string question() const {
    Value rows = Value::list();
    for (std::size_t row = 0; row < first.size(); ++row) {
      Value cells = Value::list();
      for (std::size_t column = 0; column < second.size(); ++column) {
        cells.push(Value::list({first[row][column], second[column][row]}));
      }
      rows.push(cells);
    }
    return concat("{type: nash, game: {type: matrix, payoffs: ", rows, "}}");
  }

  std::vector<Profile> equilibria() const {
    const Findings findings = analyze(question());
    std::vector<Profile> found;
    for (const std::vector<Value>& row : findings.find_table("probabilities")->rows) {
      Profile& profile = found.emplace_back();
      for (std::size_t i = 1; i < row.size(); ++i) {
        (i <= first.size() ? profile.first : profile.second).push_back(Exact::from_value(row[i]));
      }
    }
    return found;
  }
};

bool is_best_response(const Grid& payoffs, const Mixture& own, const Mixture& other) {
  std::vector<Exact> worth(own.size());
  Exact earned;
  Exact total;
  for (std::size_t move = 0; move < own.size(); ++move) {
    for (std::size_t reply = 0; reply < other.size(); ++reply) {
      worth[move] += payoffs[move][reply] * other[reply];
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
std::set<Mixture> corner_mixtures(const Grid& replies) {
  const std::size_t moves = replies.front().size();
  std::set<Mixture> found;
  for (unsigned chosen = 0; chosen < 1U << (moves + replies.size()); ++chosen) {
    if (std::popcount(chosen) != int(moves)) continue;
    Grid equations(1, Mixture(moves + 2, 1));  // The unknowns are the chances and the best payoff.
    equations[0][moves] = 0;
    for (std::size_t bit = 0; bit < moves + replies.size(); ++bit) {
      if ((chosen >> bit & 1) == 0) continue;
      Mixture& row = equations.emplace_back(bit < moves ? Mixture() : replies[bit - moves]);
      row.resize(moves + 2);
      row[std::min(bit, moves)] = bit < moves ? 1 : -1;
    }
    Mixture mixture = only_solution(equations);
    if (mixture.empty()) continue;
    const Exact best = mixture.back();
    mixture.pop_back();
    const auto is_no_better = [&](const Mixture& reply) {
      Exact worth;
      for (std::size_t i = 0; i < moves; ++i) worth += reply[i] * mixture[i];
      return worth <= best;
    };
    if (std::ranges::all_of(replies, is_no_better)) found.insert(mixture);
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
  EXPECT_TRUE(mentions(nash_refusal("nim"), "use solve"));
  EXPECT_TRUE(mentions(nash_refusal("prisoners_dilemma"), "ask for one round"));
  const TwoSeats large(20, 20, [](auto row, auto column) { return row == column ? 1 : 0; });
  EXPECT_TRUE(mentions(refusal_of([&] { large.equilibria(); }), "this one is 20 by 20"));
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
