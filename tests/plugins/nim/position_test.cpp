#include "positions.hpp"

namespace agon::nim {
namespace {

using namespace test;

Findings position(std::string_view parameters) {
  return analyze(concat("{type: nim.position, ", parameters, "}"));
}

std::vector<std::string> safe_below(std::string_view parameters) {
  const Findings findings = position(parameters);
  std::vector<std::string> names;
  for (const auto& row : findings.find_table("safe")->rows) names.push_back(row[0].as_text());
  return names;
}

TEST(NimPosition, TheStandardGameIsWonByOneCoinFromAnOddRow) {
  const Value values = position("rows: [1, 2, 3, 4, 5]").values;
  EXPECT_EQ(values["nim_sum"], Value(1));
  EXPECT_EQ(values["mover_wins"], Value(true));
  EXPECT_EQ(values["winning_moves"],
            Value::list({"take 1 from 1", "take 1 from 3", "take 1 from 5"}));
}

TEST(NimPosition, MisereTurnsOnlyRowsOfOneRound) {
  EXPECT_EQ(position("rows: [1, 1, 1], misere: true").values["mover_wins"], Value(false));
  EXPECT_EQ(position("rows: [2, 2], misere: true").values["mover_wins"], Value(false));
  EXPECT_EQ(position("rows: [1, 5], misere: true").values["winning_moves"],
            Value::list({"take 5 from 2"}));
}

TEST(NimPosition, MaxTakeCountsRemainders) {
  const Value values = position("rows: [21], max_take: 3").values;
  EXPECT_EQ(values["nim_sum"], Value(1));
  EXPECT_EQ(values["winning_moves"], Value::list({"take 1 from 1"}));
}

TEST(NimPosition, TheEmptyBoardIsLost) {
  EXPECT_TRUE(mentions(position("rows: [0]").conclusion, "has lost"));
}

TEST(NimPosition, TheSumIsWrittenInBinaryColumns) {
  EXPECT_EQ(position("rows: [3, 6]").blocks.at(0).text,
            "                 4   2   1\n"
            "--------------------------\n"
            "row 1      3     0   1   1\n"
            "row 2      6     1   1   0\n"
            "--------------------------\n"
            "nim-sum    5     1   0   1\n");
}

TEST(NimPosition, ListsTheSafePositionsWithinReach) {
  EXPECT_EQ(safe_below("rows: [4, 1, 3]"),
            (std::vector<std::string>{"empty", "1-1", "2-2", "3-3", "1-2-3"}));
}

TEST(NimPosition, TheLargestPositionsListOnlyTheSmallestSafeOnes) {
  Rows rows(most_rows, most_coins);
  EXPECT_EQ(safe_below(concat("rows: ", rows)).size(), 100U);
  std::fill(rows.begin() + 1, rows.end(), 1);
  EXPECT_EQ(safe_below(concat("rows: ", rows)).size(), 51U) << "the even numbers of single coins";
}

}  // namespace
}  // namespace agon::nim
