#include <agon/expression.hpp>
#include <cmath>

#include "support/caps.hpp"

namespace agon {
namespace {

using test::mentions;
using test::repeated;

const std::vector<std::string> names{"x", "game.players", "min", "light blue", "größe"};

std::string exactly(std::string_view text) {
  const std::vector<Exact> values{3, 16, Exact(1, 2), 7, 9};
  return Expression(text, names).evaluate_exactly(values).to_string();
}

double roughly(std::string_view text) {
  return Expression(text, names).evaluate(std::vector<double>{3, 16, 0.5, 7, 9});
}

std::string complaint(std::string_view text) {
  return test::refusal_of([&] { exactly(text); });
}

TEST(Expression, OperatorsBindAsInMathematics) {
  EXPECT_EQ(exactly("1 + 2 * 3"), "7");
  EXPECT_EQ(exactly("10 - 3 - 2"), "5");
  EXPECT_EQ(exactly("1/2/4"), "1/8");
  EXPECT_EQ(exactly("-2^2"), "-4");
  EXPECT_EQ(exactly("2^3^2"), "512");
  EXPECT_EQ(exactly("2 ** -x"), "1/8");
  EXPECT_EQ(exactly("x == 3 or x == 4 and x == 5"), "1");
  EXPECT_EQ(exactly("not x == 3 or x == 3"), "1");
}

TEST(Expression, DecimalsAreExact) {
  EXPECT_EQ(exactly("0.1 + 0.2 == .3"), "1");
  EXPECT_EQ(exactly("12.5%"), "1/8");
  EXPECT_EQ(exactly("1.0e-05"), "1/100000");
  EXPECT_EQ(exactly("1_000 + 010 + 1E+2"), "1110");
}

TEST(Expression, RemainderHasTheDivisorsSign) {
  EXPECT_EQ(exactly("-7 mod 3"), "2");
  EXPECT_EQ(exactly("10%3"), "1");
  EXPECT_EQ(exactly("x % 2"), "1");
  EXPECT_EQ(exactly("floor(-7/2) + 10 * ceil(7/2)"), "36");
}

TEST(Expression, NamesMayHoldDotsLettersOfOtherLanguagesAndQuotedSpaces) {
  EXPECT_EQ(exactly("game.players + 'light blue' + \"light blue\" + größe"), "39");
  EXPECT_EQ(exactly("min(min, x, 1)"), "1/2");
  const Expression expression("x + min", names);
  EXPECT_TRUE(expression.uses(2));
  EXPECT_FALSE(expression.uses(1));
}

TEST(Expression, ComparisonsChainAndCountAsNumbers) {
  EXPECT_EQ(exactly("1 < x <= 3"), "1");
  EXPECT_EQ(exactly("5 > x > 4"), "0");
  EXPECT_EQ(exactly("(x ≥ 3) + (x ≠ 3) + (x in [1, 3]) + (x not in {1, 3})"), "2");
  EXPECT_TRUE(Expression("(x > 1)", names).is_condition());
  EXPECT_FALSE(Expression("(x > 1) * 2", names).is_condition());
}

TEST(Expression, ABranchNotTakenIsNotEvaluated) {
  EXPECT_EQ(exactly("x != 3 and 1/(x - 3) > 0"), "0");
  EXPECT_EQ(exactly("if(x == 3, 5, 1/(x - 3))"), "5");
}

TEST(Expression, FloatingPointHasTheIrrationalFunctions) {
  EXPECT_DOUBLE_EQ(roughly("1/sqrt(game.players)"), 0.25);
  EXPECT_DOUBLE_EQ(roughly("log(exp(2)) * abs(-pi)"), 2 * std::acos(-1.0));
  EXPECT_DOUBLE_EQ(roughly("größe^0.5"), 3);
  EXPECT_TRUE(std::isinf(roughly("1/(x - 3)")));
}

TEST(Expression, SignsAndSpacesMayComeFromAWordProcessor) {
  EXPECT_EQ(exactly("12 ÷ 4 × 2 · 3 ⋅ 2 − 1 – x"), "32");
  EXPECT_EQ(exactly("max\u00a0(x,\u00a01)\u2009≤\u202f3"), "1");
  EXPECT_DOUBLE_EQ(roughly("π"), std::acos(-1.0));
}

TEST(Expression, LetterCaseMattersOnlyBetweenNamesThatDifferInIt) {
  EXPECT_EQ(exactly("IF(X NOT IN [1] AND Not x == 2 Or x == 9, Max(7 MOD x, 0), 5)"), "1");
  const std::vector<std::string> words{"Aa", "aa", "OR"};
  EXPECT_TRUE(Expression("aa", words).uses(1));
  EXPECT_TRUE(Expression("aa == OR", words).uses(2));
  EXPECT_TRUE(mentions(test::refusal_of([&] { Expression("AA", words); }), "unknown"));
}

TEST(Expression, ACommaInANumberIsNeverTakenForASeparator) {
  for (const char* text :
       {"0,5", "(x + 0,5)", "x < 1,000", "max(x, 0,5)", "max(x,0,5)", "max(1,000)", "abs(0,5)",
        "if(x > 1, 0,5, 2)", "x in [1,000]", "x in [0,5, 1,5]"}) {
    EXPECT_TRUE(mentions(complaint(text), "write 0.5 for a decimal"));
  }
  EXPECT_EQ(exactly("if(x>1,7,5) + max(1,2) + (x in [1,3,5]) + min(x,2,x)"), "12");
}

TEST(Expression, APercentSignAfterASpaceIsAShareUnlessADivisorFollows) {
  EXPECT_EQ(exactly("50 % * 4 + (25\u00a0%)"), "9/4");
  EXPECT_EQ(exactly("10% 3 + 10 % x + 50% - 1"), "3/2");
  EXPECT_EQ(exactly("x > 50 % and x > 1"), "1");
  EXPECT_TRUE(mentions(complaint("50 % - 1"), "ambiguous"));
}

TEST(Expression, OtherNotationsAreToldWhatToWrite) {
  const std::pair<const char*, const char*> cases[] = {{"x²", "x^2"},
                                                       {"√x", "sqrt(x)"},
                                                       {"6 : 2", "write /"},
                                                       {"x <> 2", "write !="},
                                                       {"max(1; 2)", "write a comma"},
                                                       {"1 000", "no spaces"},
                                                       {"“light blue”", "straight quotes"}};
  for (const auto& [text, advice] : cases) EXPECT_TRUE(mentions(complaint(text), advice));
}

TEST(Expression, AMistakeIsPlacedAndExplained) {
  EXPECT_TRUE(mentions(complaint("x = 4"), "at character 3: write == to compare"));
  EXPECT_TRUE(mentions(complaint("größe + y"), "at character 9: \"y\" is unknown; use x, "));
  EXPECT_TRUE(mentions(complaint("(x + 1"), "at its end: expected a closing )"));
  EXPECT_TRUE(mentions(complaint("x +"), "expected a number or a name"));
  EXPECT_TRUE(mentions(complaint(""), "expected a number or a name"));
  EXPECT_TRUE(mentions(complaint("x == 4 or 5"), "whole conditions"));
  EXPECT_TRUE(mentions(complaint("x > 1 && x < 5"), "write and"));
  EXPECT_TRUE(mentions(complaint("root(x)"), "no function \"root\""));
  EXPECT_TRUE(mentions(complaint("max(x)"), "two or more"));
}

TEST(Expression, WhatIsNoFractionIsRefused) {
  EXPECT_TRUE(mentions(complaint("1/(x - 3)"), "divides by zero"));
  EXPECT_TRUE(mentions(complaint("0^-1"), "divides by zero"));
  EXPECT_TRUE(mentions(complaint("sqrt(2)"), "no exact value"));
  EXPECT_TRUE(mentions(complaint("2^0.5"), "no exact value"));
}

TEST(Expression, AllThatIsWithinTheLimitsIsWorkedOut) {
  EXPECT_EQ(exactly(repeated("1×", 999) + "x"), "3");
  EXPECT_EQ(exactly(repeated("(", 50) + "x" + repeated(")", 50)), "3");
  EXPECT_EQ(exactly("(-1)^(10^100 + 1)"), "-1");
  EXPECT_EQ(exactly(repeated("-", 1998) + "x"), "3");
}

TEST(Expression, AnyTextIsEitherRefusedOrGivesOneValueInBothArithmetics) {
  const std::vector<std::string> pieces{"x",  "2", "5",    "(",    ")",    "+",    "-", "*", "<",
                                        "==", ",", " or ", "not ", "max(", " in ", "[", "]", "'"};
  Rng rng(1);
  int accepted = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string text;
    for (int length = 1 + rng.below(7); length > 0; --length) text += rng.pick(pieces) + " ";
    if (complaint(text) != "(not refused)") continue;
    ++accepted;
    EXPECT_EQ(std::stod(exactly(text)), roughly(text)) << text;
  }
  EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace agon
