#include "config/yaml.hpp"

#include "base/text.hpp"
#include "config/scalars.hpp"
#include "config/shapes.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

Value tree_of(std::string_view text) { return config::parse_yaml(text, "s.yaml").to_text_value(); }

std::string complaint_about(std::string_view text) {
  return refusal_of([&] { tree_of(text); });
}

TEST(Yaml, EveryCommonEncodingGivesTheSameTree) {
  const std::string text = "title: Würfel\r\nrows:\r\n\u00a0\u00a0- 1\r\n";
  const Value wanted = Value::map({{"title", "Würfel"}, {"rows", Value::list({"1"})}});
  for (const char* encoding :
       {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "WINDOWS-1252"}) {
    EXPECT_EQ(tree_of(convert_encoding(text, "UTF-8", encoding)), wanted) << encoding;
  }
  EXPECT_EQ(tree_of("\xef\xbb\xbf" + text), wanted);
  EXPECT_EQ(tree_of(replace_all(text, "ü", "u\u0308")), wanted);
}

TEST(Yaml, MergeKeysYieldToTheMapsOwn) {
  EXPECT_EQ(tree_of("a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}")["b"],
            Value::map({{"x", "3"}, {"y", "2"}}));
}

TEST(Yaml, OrdinaryFormsAreNotMistakenForSlips) {
  EXPECT_EQ(tree_of("---\nrows: [1,2,3,4]\n...\n")["rows"].size(), 4U);
  EXPECT_EQ(tree_of("{\n\t\"a\": [\n\t\t1\n\t]\n}")["a"].size(), 1U);
  EXPECT_EQ(tree_of("[[1,2], [3,4], [1,star,2,3], [1,2,3, 4,5,6]]").size(), 4U);
  EXPECT_EQ(tree_of("a: it's\nb: \"two\n  lines\"")["b"], "two lines");
  EXPECT_EQ(tree_of("a: |\n  x\n  \ty")["a"], "x\n\ty\n");
}

TEST(Yaml, AQuestionMarkWithinBracketsIsText) {
  EXPECT_EQ(tree_of("[{a: Who wins?, b: Qui ? Moi}, 'so?']"),
            tree_of("- a: Who wins?\n  b: Qui ? Moi\n- so?"));
  EXPECT_EQ(tree_of("? a\n: b?")["a"], "b?");
}

TEST(Yaml, CurlyQuotesRoundAValueAreQuotes) {
  EXPECT_EQ(tree_of("“a”: „Würfel“\nb: [‘it’s’, «x»]"), tree_of("a: Würfel\nb: [it’s, x]"));
  EXPECT_EQ(tree_of("a: “one” and “two”")["a"], "“one” and “two”");
  EXPECT_EQ(tree_of("a: \"“kept”\"")["a"], "“kept”");
  EXPECT_EQ(tree_of("a: ’tis")["a"], "’tis");
  EXPECT_EQ(config::parse_word("“sum == 7”\r").text, "sum == 7");
}

TEST(Yaml, AnEscapedNoBreakSpaceIsASpace) { EXPECT_EQ(tree_of(R"(a: "à\_b")")["a"], "à b"); }

TEST(Yaml, AnUndescribedValueIsTextInQuotesAndNeverMisread) {
  const auto guessed = [](const char* text) {
    return config::guessed_value(config::parse_yaml(text));
  };
  EXPECT_EQ(guessed("[007, '007', no, \"no\", !!str 1]"),
            Value::list({7, "007", false, "no", "1"}));
  EXPECT_TRUE(mentions(refusal_of([&] { guessed("depth: 1,000"); }), "ambiguous"));
}

TEST(Yaml, EachSlipIsNamedAtItsLine) {
  const std::vector<std::array<const char*, 3>> slips{
      {"a: 1\nb: 2\na: 3", "s.yaml:3:1", "repeated from line 1"},
      {"a:\n\t- 1", "s.yaml:2:", "tab"},
      {"a:\n\tb: 1", "s.yaml:2:", "tab"},
      {"a: 1\nb: \"open\nc: 2", "s.yaml:2:4", "quote"},
      {"a: 1\n---\nb: 2", "s.yaml:3:", "second document"},
      {"a: {p: 0,5}", "s.yaml:1:8", "0.5"},
      {"a: [1,000, 2]", "s.yaml:1:5", "1000"},
      {"a: [0,5, 0,25]", "s.yaml:1:5", "0.5"},
      {"a: [0, 0,1, 0,2]", "s.yaml:1:8", "0.1"},
      {"a: [500, 1,500]", "s.yaml:1:10", "1500"},
      {"a: ! (b > c)", "s.yaml:1:4", "tag"},
      {"a: !b or c", "s.yaml:1:4", "tag"},
      {R"(a: "bots\007.py")", "s.yaml:1:4", "backslash"},
      {R"(a: "C:\Users")", "s.yaml:1:", "backslash"},
      {"a: “Game #3”", "s.yaml:1:4", "curly"},
      {"a: “Part 1: dice”", "s.yaml:1:", "curly"},
      {"a: [“b, c”]", "s.yaml:1:5", "curly"},
      {"a:\n  – b\n  – c", "s.yaml:2:3", "hyphen"},
      {"a: 1\nb: [1, 2\nc: 3", "s.yaml:2:", "bracket"},
      {"a: &x [*x]", "s.yaml:1:", "alias"},
      {",", "s.yaml:1:", "comma"},
      {"```yaml\na: 1\n```", "s.yaml:1:", "Markdown fence"},
      {"a: b: c", "s.yaml:1:", "colon"},
      {"PK\x03\x04", "s.yaml:1:", "not a text file"}};
  for (const auto& [text, place, cause] : slips) {
    EXPECT_TRUE(mentions(complaint_about(text), place)) << text;
    EXPECT_TRUE(mentions(complaint_about(text), cause)) << text;
  }
}

TEST(Numbers, AreReadExactlyAsPeopleTypeThem) {
  const std::vector<std::pair<const char*, Ratio>> numbers{{"0.125", {1, 8}},
                                                           {"0,125", {1, 8}},
                                                           {"1/8", {1, 8}},
                                                           {"12.5%", {1, 8}},
                                                           {"12,5 %", {1, 8}},
                                                           {"1e6", 1'000'000},
                                                           {"1.0e-05", {1, 100'000}},
                                                           {"1_000_000", 1'000'000},
                                                           {"010", 10},
                                                           {"1,000,000", 1'000'000},
                                                           {"1 000", 1000},
                                                           {"1’000", 1000},
                                                           {"1.234,5", {2469, 2}},
                                                           {"\u22123", -3},
                                                           {".5", {1, 2}},
                                                           {"1.000", 1},
                                                           {"-1 / 18", {-1, 18}}};
  for (const auto& [text, value] : numbers)
    EXPECT_EQ(config::parse_number(text).value, value) << text;
  for (const char* text : {"", "abc", "1..2", "1e", "0x10", "1 2", "--1", "nan", ".", "1,2,3"}) {
    EXPECT_FALSE(config::parse_number(text).value) << text;
  }
}

TEST(Numbers, PrintedDoublesAreKeptToEighteenPlacesAndNeverBecomeZero) {
  constexpr std::int64_t places = 1'000'000'000'000'000'000;
  const auto read = [](const char* text) { return config::parse_number(text).value; };
  EXPECT_EQ(read("0.30000000000000004"), Ratio(300'000'000'000'000'040, places));
  EXPECT_EQ(read("0.0012345678901234567"), Ratio(1'234'567'890'123'457, places));
  EXPECT_EQ(read("0.12345678901234567%"), Ratio(1'234'567'890'123'457, places));
  EXPECT_EQ(read("-5.551115123125783e-17"), Ratio(-56, places));
  EXPECT_EQ(read("5e-324"), Ratio(1, places));
  EXPECT_EQ(read("0e-400"), 0);
  EXPECT_EQ(read("9223372036854775807"), std::numeric_limits<std::int64_t>::max());
  EXPECT_FALSE(read("9223372036854775808"));
  EXPECT_FALSE(read("1e-30/1e-29"));
  EXPECT_FALSE(config::parse_number("2.00000000000000000001", true).value);
}

TEST(Numbers, AnEntrysOptionsKeepAPrintedDoubleWhole) {
  const std::string printed = "[1e-30,0.30000000000000004,5.551115123125783e-17]";
  EXPECT_EQ(config::guessed_value(config::parse_yaml(replace_all(printed, ",", ", "))).to_json(),
            printed);
}

TEST(Numbers, AmbiguousOrImpossibleOnesSayWhy) {
  EXPECT_TRUE(mentions(config::parse_number("1,000").complaint, "ambiguous"));
  EXPECT_TRUE(mentions(config::parse_number("1.000", true).complaint, "ambiguous"));
  EXPECT_TRUE(mentions(config::parse_number("1/0").complaint, "zero"));
  EXPECT_TRUE(mentions(config::parse_number("1e30").complaint, "limit"));
}

TEST(Numbers, EveryFractionSurvivesBeingWrittenAndRead) {
  Rng rng(2);
  for (int i = 0; i < 500; ++i) {
    const Ratio value(rng.below(2'000'000'000) - 1'000'000'000, rng.below(1'000'000) + 1);
    EXPECT_EQ(config::parse_number(value.to_string()).value, value);
  }
}

}  // namespace
}  // namespace agon::test
