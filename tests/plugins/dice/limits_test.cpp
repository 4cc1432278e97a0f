#include "support/caps.hpp"

namespace agon::test {
namespace {

class ProbabilityLimits : public ::testing::Test {
 protected:
  std::string command_for(const std::string& parameters) {
    desk.write("s.yaml", "analyses: [{name: a, type: probability, " + parameters + "}]");
    return "agon run s.yaml --quiet --out out";
  }
  ::testing::AssertionResult refused(const std::string& parameters, std::string_view cause) {
    return refused_within_caps(desk, command_for(parameters), cause);
  }
  static std::string numbered(int count, const std::function<std::string(int)>& item) {
    std::vector<std::string> items;
    for (int i = 0; i < count; ++i) items.push_back(item(i));
    return joined(items);
  }

  Desk desk;
};

TEST_F(ProbabilityLimits, DiceAndTheirCasesAreCounted) {
  EXPECT_TRUE(refused("dice: 1001d6, variable: sum", "1 to 1,000 dice"));
  EXPECT_TRUE(refused("dice: 1d99999999999, variable: sum", "2 to 1,000 sides"));
  EXPECT_TRUE(refused("dice: 9d100, variable: d1 * d2 * d3 * d4 * d5", "too many cases"));
  EXPECT_TRUE(refused("dice: 1000d1000, variable: sum + min + max", "too many cases"));
  EXPECT_TRUE(refused("dice: 2d1000, variable: 1000 * d1 + d2", "more than 100,000 values"));
  EXPECT_TRUE(refused("dice: 2d300, variable: 1/(300 * d1 + d2)", "different denominators"));
  EXPECT_TRUE(refused("dice: 2d1000, event: (d1 + d2)^300 > 0", "grow too long"));
}

TEST_F(ProbabilityLimits, TheLargestBinomialIsAnsweredAndTheNextIsRefused) {
  const Finished largest =
      within_caps(desk, command_for("binomial: {n: 10000, p: 0.3}, variable: x"));
  ASSERT_EQ(largest.status, 0) << largest.err;
  EXPECT_EQ(desk.json()["analyses"]["a"]["exact"]["variance"], "2100");
  EXPECT_TRUE(refused("binomial: {n: 10001, p: 0.3}, variable: x", "0 to 10,000"));
  EXPECT_TRUE(refused("binomial: {n: 10000, p: 0.12345}, variable: x", "30,000 digits"));
}

TEST_F(ProbabilityLimits, ListsHaveALargestSize) {
  const auto table = [](const std::string& rows) { return "event: 1 == 1, table: [" + rows + "]"; };
  const auto column = [](int i) { return concat("c", i, ": 0"); };
  const auto words = [](int i) { return concat("{a: a", i, ", b: b", i, ", c: c", i, ", p: 0}"); };
  const auto odd_chance = [](int i) { return concat("{x: 0, p: 1/", 1'000'000'000 + i, "}"); };
  EXPECT_TRUE(refused(table(repeated("{x: 0, p: 0}, ", 10'001)), "1 to 10,000"));
  EXPECT_TRUE(refused(table("{p: 1, " + numbered(101, column) + "}"), "1 to 100 more columns"));
  EXPECT_TRUE(refused(table(numbered(7000, words)), "20,000 different words"));
  EXPECT_TRUE(refused(table(numbered(1000, odd_chance)), "different denominators"));
  EXPECT_TRUE(
      refused("between: [0, 1], intervals: [" + repeated("{from: 0, to: 1, p: 0}, ", 1001) + "]",
              "1 to 1,000"));
}

TEST_F(ProbabilityLimits, AnExpressionHasALargestLengthDepthAndValue) {
  const std::pair<std::string, const char*> cases[] = {
      {repeated("1+", 1000) + "1", "2,000 characters"},
      {repeated("(", 51) + "1" + repeated(")", 51), "50 deep"},
      {"9^9^9^9", "1,200 digits"},
      {"1e999999999999", "exponent may be at most 300"},
      {repeated("9", 1300), "too many digits"},
      {repeated("(0<", 40) + "1" + repeated("<2)", 40), "too many comparisons"}};
  for (const auto& [text, cause] : cases)
    EXPECT_TRUE(refused("dice: d6, variable: " + text, cause));
}

}  // namespace
}  // namespace agon::test
