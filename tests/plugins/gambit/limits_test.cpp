#include "support/caps.hpp"

namespace agon::test {
namespace {

class GambitLimits : public ::testing::Test {
 protected:
  ::testing::AssertionResult refused(std::string_view type, const std::string& text,
                                     std::string_view cause) {
    desk_.write("game", text);
    return refused_within_caps(
        desk_, concat("agon analyze simulate 'game={type: ", type, ", file: game}'"), cause);
  }
  ::testing::AssertionResult tree_refused(const std::string& nodes, std::string_view cause,
                                          int players = 2) {
    return refused("efg", concat("EFG 2 R \"\" {", repeated("\"\"", players), "} ", nodes), cause);
  }
  static std::string fork(std::size_t actions) {
    return concat("p \"\" 1 1 \"\" {", repeated("\"\"", actions), "} 0 ");
  }

 private:
  Desk desk_;
};

TEST_F(GambitLimits, AFileHasALargestSize) {
  EXPECT_TRUE(tree_refused(std::string(64 << 20, ' '), "limit of 64 MB"));
}

TEST_F(GambitLimits, ATreeIsLimitedInEveryDirection) {
  EXPECT_TRUE(tree_refused("t \"\" 0", "at most 64 players", 65));
  EXPECT_TRUE(tree_refused(fork(100'001), "at most 100,000 actions"));
  EXPECT_TRUE(tree_refused(fork(1) + repeated("p \"\" 1 1 0 ", 10'000), "10,000 moves deep"));
  EXPECT_TRUE(tree_refused(fork(1000) + repeated("p \"\" 1 1 0 ", 2000), "1,048,576 nodes"));
  EXPECT_TRUE(tree_refused(repeated("t\"\"0 ", 1'100'000), "1,048,576 nodes"));
}

TEST_F(GambitLimits, ATreeOfManyPlayersHasFewerLeaves) {
  const std::string leaves = repeated("t\"\"0 ", 400);
  EXPECT_TRUE(
      tree_refused(fork(400) + repeated("p \"\" 1 1 0 " + leaves, 400), "8,388,608 payoffs", 64));
}

TEST_F(GambitLimits, ManyLongListsAddUp) {
  const std::string leaf = concat("t \"\" 1 {", repeated("0 ", 1024), "} ");
  EXPECT_TRUE(tree_refused(repeated(leaf, 10'000), "10,000,000 labels and numbers"));
}

TEST_F(GambitLimits, LabelsAndNumbersHaveALargestLength) {
  const std::string digits(1001, '0');
  EXPECT_TRUE(tree_refused(concat("p \"\" 1 1 \"\" {\"", digits, "\"} 0"), "at most 1,000 bytes"));
  EXPECT_TRUE(tree_refused(concat("t \"\" 1 \"\" {", digits, " 0}"), "at most 1,000 bytes"));
  EXPECT_TRUE(tree_refused("t \"\" 1 \"\" {1e999999999999 0}", "at most 18 digits"));
}

TEST_F(GambitLimits, ATableIsRefusedBeforeItIsLaidOut) {
  const std::string head = R"(NFG 1 R "" {"" ""} )";
  EXPECT_TRUE(refused("matrix", head + "{1000000 1000000}", "1,048,576 payoffs"));
  EXPECT_TRUE(
      refused("matrix", head + "{1 1} " + repeated("0 ", 1'100'000), "1,048,576 nodes or payoffs"));
  EXPECT_TRUE(refused("matrix", head + "{1 10001} " + repeated("0 ", 20'002), "10,000"));
}

}  // namespace
}  // namespace agon::test
