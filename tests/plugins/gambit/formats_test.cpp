#include <agon/gambit.hpp>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

const std::string efg_head = "EFG 2 R \"\" { \"A\" \"B\" }\n";
const std::string nfg_head = "NFG 1 R \"\" { \"A\" \"B\" }\n";

/// Every optional form at once.
const std::string untidy_tree = R"(EFG 2 D "A \"quoted\"
  title" { "A" "B" } "A comment
over { lines }"
c "" 7 "deal" { "" .5 "" 1/2 "never" 0 } 1 "ante" { -1, 1 }
p "x" 1 20 "" { "go" "go" } 0
t "" 2 "" { 1.5 -3/2 }
t "" 0
p "" 1 20 1
t""2
t "" 2 "" { 3/2, -1.50, }
t "" 3 { 1e2 -1E+2 })";

const std::string untidy_table = R"(NFG 1 D "t" { "A" "B" }
{ { "up
 \"high\"" "" } { "l" "l" } } "comment"
{ { "win" 1, -1 } { "" .25 2. } }
1 0 2 1)";

gambit::GameTree tree_of(const std::string& text) {
  const InputFile file{"a.efg", text};
  return gambit::read_efg(file);
}

gambit::PayoffTable table_of(const std::string& text) {
  const InputFile file{"a.nfg", text};
  return gambit::read_nfg(file);
}

std::string tree_refusal(const std::string& text) {
  return refusal_of([&] { tree_of(text); });
}

std::string table_refusal(const std::string& text) {
  return refusal_of([&] { table_of(text); });
}

TEST(GambitFormats, ATreeAddsTheOutcomesOnTheWayToEachLeaf) {
  const gambit::GameTree tree = tree_of(untidy_tree);
  EXPECT_EQ(concat(tree.payoffs), "[1/2, -1/2, -1, 1, -1/2, 1/2, -1/2, 1/2, 99, -99]");
  EXPECT_EQ(tree.sets.size(), 2U);
  std::vector<std::string> actions;
  for (const auto& [name, weight] : tree.actions) actions.push_back(concat(name, "=", weight));
  EXPECT_EQ(joined(actions), "1=1, 2=1, never=0, go=1, go (2)=1");
}

TEST(GambitFormats, ATableMayListOutcomes) {
  const gambit::PayoffTable table = table_of(untidy_table);
  EXPECT_EQ(concat(table.moves), "[[up \"high\", 2], [l, l (2)]]");
  EXPECT_EQ(concat(table.payoffs), "[1, -1, 0, 0, 1/4, 2, 1, -1]");
}

TEST(GambitFormats, NumbersAreExactAndOnlyOverlongDecimalsAreRounded) {
  const std::pair<const char*, Ratio> cases[] = {
      {"010", 10},
      {"+.10", {1, 10}},
      {"-06/4", {-3, 2}},
      {"1.0e-05", {1, 100'000}},
      {"12e3", 12'000},
      {"-0.0", 0},
      {"0.30000000000000004", {30'000'000'000'000'004, 100'000'000'000'000'000}},
      {"2.500000000000000000000000", {5, 2}},
      {"0.99999999999999999999", 1},
      {"6e-19", {1, 1'000'000'000'000'000'000}},
      {"1e-300", {1, 1'000'000'000'000'000'000}}};
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(table_of(concat(nfg_head, "{ 1 1 } 0 ", text)).payoffs[1], value) << text;
  }
}

TEST(GambitFormats, RoundedProbabilitiesKeepTheirProportions) {
  const gambit::GameTree tree = tree_of(
      efg_head + R"(c "" 1 "" { "a" 0.333333 "b" 0.333333 "c" 0.333333 } 0 t "" 0 t "" 0 t "" 0)");
  EXPECT_EQ(tree.actions[0].weight, tree.actions[2].weight);
}

TEST(GambitFormats, LetterCaseWideSpacesAndLongDashesChangeNothing) {
  const gambit::GameTree tree = tree_of(
      "efg\u00a02 r \"\" { \"A\" \"B\" } C \"\" 1 \"\" { \"on\u00a0 it\" 1\u202f} 0\n"
      "P \"\" 1 1 \"\" { \"a\" } 0 T \"\" 1 \"\" { \u22121/2\u00a0\u2013.25 }\u00a0");
  EXPECT_EQ(tree.actions[0].name, "on it");
  EXPECT_EQ(tree.sets[0].seat, no_seat);
  EXPECT_EQ(concat(tree.payoffs), "[-1/2, -1/4]");
  EXPECT_EQ(concat(table_of("nfg 1 d \"\" {\"A\"} {2} 1\u00a0\u22122").payoffs), "[1, -2]");
}

TEST(GambitFormats, ADecimalCommaIsNamedWhereverANumberStands) {
  for (const char* body : {R"(t "" 1 "" { 0,5 1 })", R"(t "" 1 "" { 1,000, 2 })",
                           R"(c "" 1 "" { "a" 0,5 "b" 0,5 } 0)"}) {
    EXPECT_TRUE(mentions(tree_refusal(efg_head + body), "write 0.5 and 1000"));
  }
  for (const char* body : {"{ 1 1 } 0,5 1", R"({ 1 1 } { { "" 0,5 1 } } 1)"}) {
    EXPECT_TRUE(mentions(table_refusal(nfg_head + body), "write 0.5 and 1000"));
  }
  EXPECT_EQ(concat(table_of(nfg_head + "{ 1 2 } 3,3 0,5").payoffs), "[3, 3, 0, 5]");
}

TEST(GambitFormats, ALabelThatIsFitKeepsItsName) {
  EXPECT_EQ(concat(table_of(R"-(NFG 1 R "" {"A"} {{"" "1" "x" "x" "x (2)"}} 1 2 3 4 5)-").moves),
            "[[1 (2), 1, x, x (3), x (2)]]");
}

TEST(GambitFormats, ADamagedTreeGetsItsLineAndTheCause) {
  const std::string fork = "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\n";
  const std::pair<std::string, const char*> cases[] = {
      {"", "a.efg:1:23: the file ends before its first node"},
      {"x", "a.efg:2:1: expected a node, which begins with c, p or t, but found `x`"},
      {"t \"", "a.efg:2:3: this quote is never closed"},
      {"t \"\"", "a.efg:2:5: expected the number of an outcome, or 0, but the file ends"},
      {"t \" 0\nt \"x\" 0", "is a quote missing on line 2?"},
      {"t \"é\" 1 \"\" { 1 }", "a.efg:2:7: this outcome has 1 payoff, but needs 2"},
      {"t \"\" 1 \"\" { 1 2x }", "expected a payoff, or }, but found `2x`"},
      {"t \"\" 1 \"\" { 1 1/0 }", "divides by zero"},
      {"t \"\" 1 \"\" { 1 1e13 }", "use a larger unit"},
      {"t \"\" 1 \"\" { 1 1e99999 }", "too long"},
      {"t \"\" 99999999999999999999", "too large"},
      {"t \"\" 4", "outcome 4 is new here, so it needs its payoffs"},
      {"t \"\" 0 \"\" { 1 1 }", "outcome 0 means no outcome"},
      {"t \"\" 0\nt \"\" 0", "a.efg:3:1: the tree is complete before this node"},
      {"p \"\" 3 1 \"\" { \"a\" } 0", "there is no player 3"},
      {"p \"\" 1 1 0", "information set 1 is new here, so it needs its actions"},
      {"c \"\" 1 \"\" { \"a\" 1/2 \"b\" 1/3 } 0", "add up to 5/6, not 1"},
      {"c \"\" 1 \"\" { \"a\" 1.5 \"b\" -.5 } 0", "cannot be negative"},
      {"c \"\" 1 \"\" { \"a\" \"b\" } 0", "expected the action's probability"},
      {"t “x” 0", "straight double quotes"},
      {"\x1a", "but found a control character"},
      {"p \"\" 1 1 \"early\" { \"a\" } 0\np \"\" 1 1 \"late\" { \"a\" } 0",
       "information set 1 has another name on line 2"},
      {fork + "t \"\" 1 \"win\" { 1 1 }\nt \"\" 1 \"loss\"",
       "outcome 1 has another name on line 3"},
      {fork + "t \"\" 0", "the node on line 2 still lacks 1 of its children"},
      {fork + "p \"\" 1 1 \"\" { \"a\" } 0",
       "a.efg:3:8: information set 1 has other actions on line 2"},
      {fork + "t \"\" 1 \"\" { 1 1 }\nt \"\" 1 \"\" { 1 2 }",
       "outcome 1 has other payoffs on line 3"}};
  for (const auto& [body, cause] : cases)
    EXPECT_TRUE(mentions(tree_refusal(efg_head + body), cause));
  EXPECT_TRUE(mentions(tree_refusal(untidy_table), "use the game matrix"));
  EXPECT_TRUE(mentions(tree_refusal(""), "a.efg:1:1: expected `EFG 2`"));
  EXPECT_TRUE(mentions(tree_refusal("EFG 2 R \"\" { } t \"\" 0"), "no players"));
}

TEST(GambitFormats, ADamagedTableGetsItsLineAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"{ 1 2 }\n1 2 3\n\n", "a.nfg:3:6: the table needs 4 payoffs, but the file has 3"},
      {"{ 1 1 }\n1 2\n3", "a.nfg:4:1: the table needs 2 payoffs, but the file has 3"},
      {"{ 2 }", "2 players, but strategies are given for 1"},
      {"{ 2 0 }", "player 2 has no strategies"},
      {"{ { \"a\" } 1 }", "for all players or for none"},
      {"{ 4294967296 4294967296 }", "at most 1,048,576 payoffs"},
      {"{ 1 1 } { { \"\" 1 2 } } 2", "there is no outcome 2; the file lists 1"},
      {"{ 1 1 } { { \"\" 1 2 3 } } 1", "has 3 payoffs, but needs 2"},
      {"{ 1 1 } { { \"\" 1 2 } } 0.5", "expected the number of an outcome"}};
  for (const auto& [body, cause] : cases)
    EXPECT_TRUE(mentions(table_refusal(nfg_head + body), cause));
  EXPECT_TRUE(mentions(table_refusal(untidy_tree), "use the game efg"));
}

TEST(GambitFormats, ATreeMayBeDeepButNotEndlesslySo) {
  std::string chain = efg_head;
  for (int i = 0; i < gambit::most_depth; ++i) chain += "p \"\" 1 1 \"\" { \"on\" } 0\n";
  EXPECT_EQ(tree_of(chain + "t \"\" 0").depth, gambit::most_depth);
  EXPECT_TRUE(mentions(tree_refusal(chain + "p \"\" 1 1 0 t \"\" 0"), "at most 10,000 moves deep"));
}

}  // namespace
}  // namespace agon::test
