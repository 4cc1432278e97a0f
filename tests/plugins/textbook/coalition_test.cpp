#include <algorithm>
#include <numeric>

#include "two_seats.hpp"

namespace agon::test {
namespace {

Value shares(const std::string& parameters) {
  return analyze("{type: coalition, " + parameters + "}").values;
}

/// `values` has a bit for each player.
std::string spelled_out(const std::vector<Exact>& values) {
  Value map = Value::map();
  for (std::size_t coalition = 1; coalition < values.size(); ++coalition) {
    std::vector<std::string> names;
    for (const Seat player : EachSeat(coalition)) names.push_back(concat("p", player));
    map.append(joined(names, " "), values[coalition]);
  }
  return concat("values: ", map);
}

/// Each coalition's complaint, the greatest first.
std::vector<Exact> complaints(std::vector<Exact> values, const std::vector<Exact>& given) {
  for (std::size_t coalition = 0; coalition < values.size(); ++coalition) {
    for (const Seat player : EachSeat(coalition)) values[coalition] -= given[player];
  }
  std::ranges::sort(values, std::greater());
  return values;
}

TEST(Coalition, TheSecurityCouncilHasItsPublishedPower) {
  const Value found = shares("weights: [7, 7, 7, 7, 7, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], quota: 39");
  EXPECT_EQ(found["shapley"].at(0).as_ratio(), Ratio(421, 2145));
  EXPECT_EQ(found["banzhaf"].at(14).as_ratio(), Ratio(84, 5080));
  EXPECT_EQ(found["nucleolus"].at(0).as_ratio(), Ratio(1, 5));
  EXPECT_EQ(found["core_empty"], false);
}

TEST(Coalition, TheNucleolusDividesAnEstateAsTheTalmudDoes) {
  const auto division = [](int estate) {
    std::vector<Exact> values;
    for (const int others_claim : {600, 500, 400, 300, 300, 200, 100, 0}) {
      values.emplace_back(std::max(0, estate - others_claim));
    }
    return shares(spelled_out(values))["nucleolus"].to_string();
  };
  EXPECT_EQ(division(100), "[100/3, 100/3, 100/3]");
  EXPECT_EQ(division(200), "[50, 75, 75]");
  EXPECT_EQ(division(300), "[50, 100, 150]");
}

TEST(Coalition, NoTransferLessensTheNucleolussComplaints) {
  Rng rng(1);
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<Exact> values(16);
    for (unsigned i = 1; i < 16; ++i) values[i] = rng.below(3 * std::popcount(i) - 1);
    values.back() += 4;
    const Value found = shares(spelled_out(values));
    const std::vector<Exact> nucleolus = exact_items(found["nucleolus"]);
    const std::vector<Exact> least = complaints(values, nucleolus);
    EXPECT_EQ(found["core_empty"], least.front() > 0);
    for (int direction = 0; direction < 125; ++direction) {
      std::array change{direction % 5 - 2, direction / 5 % 5 - 2, direction / 25 - 2, 0};
      change[3] = -change[0] - change[1] - change[2];
      std::vector<Exact> other = nucleolus;
      bool is_rational = true;
      for (std::size_t i = 0; i < 4; ++i) {
        other[i] += Exact(change[i], 1000);
        is_rational &= other[i] >= values[1U << i];
      }
      ASSERT_TRUE(!is_rational || complaints(values, other) >= least) << spelled_out(values);
    }
  }
}

TEST(Coalition, AVoteGivesWhatItsCoalitionsDoWhenSpelledOut) {
  Rng rng(2);
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<int> weights(1 + trial % 6);
    for (int& weight : weights) weight = rng.below(5);
    weights.front() += 1;
    const int quota = 1 + rng.below(std::reduce(weights.begin(), weights.end()));
    std::vector<Exact> values;
    for (Seats coalition = 0; coalition < only(std::ssize(weights)); ++coalition) {
      int sum = 0;
      for (const Seat player : EachSeat(coalition)) sum += weights[player];
      values.emplace_back(sum >= quota ? 1 : 0);
    }
    const std::string vote = concat("weights: ", weights, ", quota: ", quota);
    const Value counted = shares(vote);
    const Value listed = shares(spelled_out(values));
    for (const char* key : {"shapley", "banzhaf", "nucleolus", "core_empty"}) {
      ASSERT_EQ(counted[key], listed[key]) << vote;
    }
  }
}

TEST(Coalition, OneLargePartyAmongManySmallOnesHasTheApexGamesShares) {
  std::vector weights(51, 1);
  weights.front() = 49;
  const Value found = shares(concat("weights: ", weights, ", quota: 50"));
  EXPECT_EQ(found["shapley"].at(0).as_ratio(), Ratio(49, 51));
  EXPECT_EQ(found["nucleolus"].at(0).as_ratio(), Ratio(49, 99));
}

TEST(Coalition, ListsTheCornersOfTheCoreOfThree) {
  const Findings found =
      analyze("{type: coalition, values: {b c: 40, a b: 60, a c: 50, a b c: 90}}");
  EXPECT_EQ(found.values["players"].to_string(), "[a, b, c]");
  EXPECT_EQ(rows_of(found, "core"), "[[1, 50, 40, 0], [2, 20, 40, 30], [3, 50, 10, 30]]");
  EXPECT_EQ(found.charts.size(), 1U);
}

TEST(Coalition, ReadsNamesRunTogetherAsSheetsWriteThem) {
  for (const char* values :
       {"{A: 0, B: 0, C: 0, AB: 90, AC: 80, BC: 70, ABC: 120}",
        "{12: 90, 13: 80, 23: 70, 123: 120}", "{A B: 90, AC: 80, 'B,C': 70, ABC: 120}",
        "{ab c: 90, ab d: 80, c d: 70, ab: 0, ab c d: 120}"}) {
    EXPECT_EQ(shares(concat("values: ", values))["shapley"].to_string(), "[45, 40, 35]") << values;
  }
  EXPECT_TRUE(mentions(refusal_of([] { shares("values: {AB: 60, AC: 40}"); }), "names apart"));
}

TEST(Coalition, BadInputIsRefusedWithItsCause) {
  const auto why = [](const std::string& parameters) {
    return refusal_of([&] { shares(parameters); });
  };
  EXPECT_TRUE(mentions(why("weights: [1, 2]"), "`weights` and `quota`"));
  EXPECT_TRUE(mentions(why("weights: [1, 2], quota: 4"), "sum of 3"));
  EXPECT_TRUE(mentions(why("values: {a b: 1, b a: 2}"), "listed twice"));
  EXPECT_TRUE(mentions(why("values: {a b c d e f g h i j k l m n o p q: 1}"), "at most 16"));
  std::vector<std::int64_t> weights(200);
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = std::int64_t{1} << i % 20;
  EXPECT_TRUE(mentions(why(concat("weights: ", weights, ", quota: 1000000")), "round them"));
}

TEST(Coalition, MeasuredValuesOfTwoSidesAddUpToOneWin) {
  const Findings found = analyze(
      "{type: coalition.measured, game: {type: coup, players: 3}, strategy: coup.ally, matches: "
      "200}");
  const auto& rows = found.find_table("values")->rows;
  EXPECT_NEAR(rows[0][1].as_double() + rows[5][1].as_double(), 1, 1e-12);
  EXPECT_GT(rows[5][1].as_double(), 2.0 / 3);
  EXPECT_EQ(found.values["core_empty"], true);
  EXPECT_TRUE(mentions(
      refusal_of([] { analyze("{type: coalition.measured, game: coup, strategy: random}"); }),
      "no parameter `with`"));
}

}  // namespace
}  // namespace agon::test
