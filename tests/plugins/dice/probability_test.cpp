#include <agon/exact.hpp>
#include <algorithm>
#include <numeric>

#include "support/workbench.hpp"

namespace agon::dice {
namespace {

using test::mentions;

Findings ask(const std::string& parameters) {
  return test::analyze("{type: probability, " + parameters + "}");
}
std::string answer(const std::string& parameters, const char* name = "probability") {
  return ask(parameters).values[name].to_string();
}
std::string objection(const std::string& parameters) {
  return test::refusal_of([&] { ask(parameters); });
}
std::string working(const std::string& parameters) { return ask(parameters).blocks.at(0).text; }

const std::string screening =
    "table: [{ill: yes, test: positive, p: 0.9%}, {ill: yes, test: negative, p: 0.1%},"
    " {ill: no, test: positive, p: 4.95%}, {ill: no, test: negative, p: 94.05%}], ";
const std::string weights =
    "intervals: [{from: 3500, to: 4000, p: 30%}, {from: 3000, to: 3500, p: 37%}], ";

TEST(Probability, ChancesThatAProgramPrintedAddUpToOne) {
  const std::string third = "p: 0.3333333333333333}";
  EXPECT_EQ(answer(concat("table: [{x: 1, ", third, ", {x: 2, ", third, ", {x: 3, ", third,
                          ", {x: 4, p: -5.551115123125783e-17}], event: x > 1")),
            "2/3");
  EXPECT_EQ(answer("intervals: [{from: 0, to: 1, p: 0.5000000000000001}, {from: 1, to: 2, p: "
                   "0.5000000000000001}], between: [1, 9]"),
            "1/2");
  EXPECT_EQ(answer("binomial: {n: 3, p: 1.0000000000000002}, event: x == 3"), "1");
  EXPECT_TRUE(mentions(objection("table: [{x: 1, p: 0.5}, {x: 2, p: 0.4999999}], variable: x"),
                       "not to 1"));
}

TEST(Probability, AVariableHasExpectationVarianceAndDistribution) {
  const Findings bet = ask("dice: 1d6, variable: d1 - 2");
  EXPECT_EQ(bet.values["expectation"].to_string(), "3/2");
  EXPECT_EQ(bet.values["variance"].to_string(), "35/12");
  EXPECT_FALSE(bet.values["fair"].as_bool());
  EXPECT_EQ(Value(bet.find_table("distribution")->rows.at(1)).to_string(), "[0, 1/6, 1/3]");
  EXPECT_EQ(answer("dice: d6, variable: d1 - 3.5", "fair"), "true");
}

TEST(Probability, GivenNarrowsAVariableToo) {
  EXPECT_EQ(answer("dice: 1d6, variable: d1, given: d1 > 3", "expectation"), "5");
}

TEST(Probability, BayesTermsAreTheThreeOtherChances) {
  const Value values = ask("dice: 2d6, event: d1 == 5, given: sum >= 9").values;
  EXPECT_EQ(values.to_string(), "{probability: 3/10, prior: 1/6, evidence: 5/18, likelihood: 1/2}");
  EXPECT_TRUE(ask("dice: 2d6, event: sum == 1, given: d1 == 1").values["likelihood"].is_null());
}

TEST(Probability, TheWorkingCountsOutcomesAndAppliesBayes) {
  const std::string lines = working("dice: 2d6, event: d1 == 4, given: sum == 7");
  EXPECT_TRUE(mentions(lines, "|A| / |Ω| = 6/36 = 1/6"));
  EXPECT_TRUE(mentions(lines, "P(B | A) · P(A) / P(B) = (1/6) · (1/6) / (1/6) = 1/6"));
  EXPECT_TRUE(mentions(lines, "A and B are independent"));
  EXPECT_TRUE(mentions(working("dice: 1d6, variable: d1 - 2"), "(-1) · 1/6 + 0 · 1/6 + 1 · 1/6"));
}

TEST(Probability, ThePictureMarksEventGivenAndBoth) {
  const Findings findings = ask("dice: 2d6, event: d1 == 5, given: sum >= 9");
  const Table& grid = *findings.find_table("outcomes");
  std::array<std::vector<std::string>, 3> marked;
  for (const Table::Mark& mark : grid.marks) {
    marked.at(mark.kind).push_back(grid.rows.at(mark.row).at(mark.column).as_text());
  }
  EXPECT_EQ(joined(marked[0], " "), "(5, 1) (5, 2) (5, 3)");
  EXPECT_EQ(marked[1].size(), 7U);
  EXPECT_EQ(joined(marked[2], " "), "(5, 4) (5, 5) (5, 6)");
}

TEST(Probability, CountingDiceInGroupsAgreesWithListingEveryRoll) {
  constexpr int dice = 4;
  for (const int sides : {2, 5}) {
    const int rolls = sides * sides * sides * sides;
    for (unsigned chosen = 1; chosen < 32; ++chosen) {
      const std::array names{"d1", "d3", "sum", "min", "max"};
      std::string product = "1";
      for (int i = 0; i < 5; ++i) product += (chosen >> i & 1) != 0 ? concat(" * ", names[i]) : "";
      std::int64_t total = 0;
      for (int roll = 0; roll < rolls; ++roll) {
        std::array<int, dice> faces{};
        for (int i = 0, rest = roll; i < dice; ++i, rest /= sides) faces[i] = 1 + rest % sides;
        const std::array values{faces[0], faces[2], std::reduce(faces.begin(), faces.end()),
                                std::ranges::min(faces), std::ranges::max(faces)};
        int value = 1;
        for (int i = 0; i < 5; ++i) value *= (chosen >> i & 1) != 0 ? values[i] : 1;
        total += value;
      }
      EXPECT_EQ(answer(concat("dice: 4d", sides, ", variable: ", product), "expectation"),
                Ratio(total, rolls).to_string())
          << product;
    }
  }
}

TEST(Probability, ThirtyDiceHaveTheirClosedForms) {
  EXPECT_EQ(answer("dice: 30d6, variable: sum", "variance"), "175/2");
  EXPECT_EQ(answer("dice: 30d6, variable: d1, given: sum == 100", "expectation"), "10/3");
  EXPECT_EQ(answer("dice: 30d6, variable: sum + min + max - d1", "expectation"), "217/2");
  EXPECT_EQ(answer("dice: 30d6, event: max < 6"), Exact(5, 6).power(30).to_string());
}

TEST(Probability, ABinomialCountHasItsClosedForms) {
  EXPECT_EQ(answer("binomial: {n: 15, p: 1/8}, event: x <= 4"), "34091090376063/35184372088832");
  EXPECT_EQ(answer("binomial: {n: 200, p: 0.3}, variable: x", "variance"), "42");
  EXPECT_EQ(answer("binomial: {n: 5, p: 1}, variable: x", "expectation"), "5");
  EXPECT_EQ(answer("binomial: {n: 5, p: 0}, event: x == 0"), "1");
  EXPECT_TRUE(mentions(ask("binomial: {n: 2000, p: 0.5}, event: x == 0").conclusion, "8.71e-603"));
}

TEST(Probability, ATablesWordsCanBeComparedButNotAdded) {
  EXPECT_EQ(answer(screening + "event: ill == yes, given: test == positive"), "2/13");
  EXPECT_EQ(answer(screening + "variable: 'if(ill == yes, 100, 0)'", "expectation"), "1");
  EXPECT_TRUE(mentions(objection(screening + "variable: ill + 1"), "calculates with words"));
  EXPECT_TRUE(mentions(objection(screening + "event: ill > 0"), "calculates with words"));
}

TEST(Probability, LetterCaseMattersOnlyWhereItTellsWordsApart) {
  EXPECT_EQ(answer("dice: 2 W6, event: SUM == 7 AND D1 == 1"), "1/36");
  EXPECT_EQ(answer("table: [{a: Yes, P: 1/4}, {a: yes, p: 1/4}, {a: NO, p: 1/2}], event: a == YES"),
            "1/2");
  EXPECT_EQ(answer("table: [{g: AA, p: 1/4}, {g: Aa, p: 1/2}, {g: aa, p: 1/4}], event: g == aa"),
            "1/4");
}

TEST(Probability, AQuestionNeedOnlyBeDefinedWhereTheConditionHolds) {
  const Value values = ask("dice: 1d6, event: 1/(d1 - 1) < 1/2, given: d1 > 1").values;
  EXPECT_EQ(values["probability"].to_string(), "3/5");
  EXPECT_TRUE(values["prior"].is_null());
  EXPECT_TRUE(mentions(objection("dice: 1d6, variable: 1/(d1 - 2)"), "for d1 = 2"));
}

TEST(Probability, ClassesAddUpAndACutClassGivesBounds) {
  EXPECT_EQ(answer(weights + "between: [3000, 4000]"), "67/100");
  EXPECT_EQ(ask(weights + "between: [3000, 3750]").values.to_string(),
            "{probability: 13/25, at_least: 37/100, at_most: 67/100}");
  EXPECT_TRUE(mentions(objection(weights + "between: [2500, 4000]"), "missing 33%"));
  EXPECT_EQ(answer("intervals: [{from: 0, to: 4, p: 1}], between: [3, inf]"), "1/4");
}

TEST(Probability, TheNormalCurveMatchesTheTablesAlsoFarOut) {
  const auto chance = [](const std::string& range) {
    return ask("normal: {mean: 3400, sd: 500}, between: " + range)
        .values["probability"]
        .as_double();
  };
  EXPECT_NEAR(chance("[2900, 3900]"), 0.6826894921, 1e-10);
  EXPECT_DOUBLE_EQ(chance("[-inf, 3400]"), 0.5);
  EXPECT_NEAR(chance("[8400, inf]") / 7.619853e-24, 1, 1e-6);
}

TEST(Probability, EachMistakeIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"dice: 2d6, event: d1 == 4, given: sum == 13", "sum == 13 is impossible"},
      {"dice: 2d6, event: d1 = 4", "write =="},
      {"dice: 2d6, event: d3 == 4", "use d1, d2, sum, min or max"},
      {"dice: 2d6, event: sum", "not a condition"},
      {"dice: 2d6", "no question"},
      {"dice: two, variable: sum", "like 2d6"},
      {"dice: 2d6, between: [1, 2]", "write event"},
      {"event: x == 1", "give a sample space"},
      {"dice: 2d6, binomial: {n: 1, p: 1}, variable: x", "not dice and binomial"},
      {"table: [{x: 1, p: 0.33}, {x: 2, p: 0.66}], variable: x", "add up to 99/100"},
      {"table: [{x: 1, p: 0.5}, {y: 2, p: 0.5}], variable: x", "outcome 2 has y and p"},
      {"table: [{rain: rain, p: 0.5}, {rain: dry, p: 0.5}], event: rain == rain", "both a column"},
      {"table: [{x: 1, p: 2}, {x: 2, p: -1}], variable: x", "from 0 to 1"},
      {"intervals: [{from: 0, to: 2, p: 0.5}, {from: 1, to: 3, p: 0.5}], between: [0, 1]",
       "overlap"},
      {"intervals: [{from: 0, to: 1, p: 0.6}, {from: 1, to: 3, p: 0.5}], between: [0, 1]",
       "more than 1"},
      {"normal: {mean: 0, sd: 0}, between: [0, 1]", "above 0"},
      {"normal: {mean: 0, sd: 1}, between: [1, 0]", "lower end first"},
      {"normal: {mean: 0, sd: 1}, event: x > 0", "only between"},
  };
  for (const auto& [parameters, part] : cases) EXPECT_TRUE(mentions(objection(parameters), part));
}

}  // namespace
}  // namespace agon::dice
