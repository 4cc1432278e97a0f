#include "odds.hpp"

#include "support/workbench.hpp"

namespace agon::bluff {
namespace {

using namespace test;

Value odds(std::string_view parameters) {
  return analyze(concat("{type: bluff.odds, ", parameters, "}")).values;
}

std::string probability(std::string_view parameters) {
  return odds(parameters)["probability"].to_string();
}

TEST(BluffOdds, ABidNeedsAtLeastItsQuantity) {
  EXPECT_EQ(probability("dice: 15, bid: 9x5"), "147449/4782969");
  EXPECT_EQ(probability("dice: 2, bid: 1x*"), "11/36");
}

TEST(BluffOdds, OwnDiceComeOffTheBidAndTheDiceInPlay) {
  EXPECT_EQ(probability("dice: 15, bid: 9x5, hand: [5, 5, 2, 3]"), "2281/59049");
  EXPECT_EQ(probability("dice: 15, bid: 9x5, hand: [5, 5, star, 3]"), "89/729");
  EXPECT_EQ(probability("dice: 3, bid: 2x*, hand: ['*', 5]"), "1/6");
}

TEST(BluffOdds, ABidMayBeCertainOrImpossible) {
  EXPECT_EQ(probability("dice: 5, bid: 1x2, hand: [2, 2]"), "1");
  EXPECT_EQ(probability("dice: 5, bid: 5x2, hand: [1]"), "0");
}

TEST(BluffOdds, AChanceEqualToTheThresholdIsNotDoubted) {
  EXPECT_EQ(odds("dice: 2, bid: 2x1, doubt_below: 1/9")["doubt"], Value(false));
  EXPECT_EQ(odds("dice: 2, bid: 2x1")["doubt"], Value(true));
}

TEST(BluffOdds, ABidIsReadAsPeopleWriteIt) {
  for (const char* text : {"9x5", "9 × 5", "9X5", " 9 x 5 ", "bid 9x5"}) {
    EXPECT_EQ(parse_bid(text), (Bid{9, 5})) << text;
  }
  for (const char* text : {"3x*", "3 × ★", "3*", "3 x star", "3 stars"}) {
    EXPECT_EQ(parse_bid(text), (Bid{3, star})) << text;
  }
  for (const char* text : {"", "9", "9 5", "9x", "x5", "0x5", "-1x5", "9x6", "9x55", "9x5x", "9*5",
                           "61x1", "99999999999999x1"}) {
    EXPECT_EQ(parse_bid(text), std::nullopt) << text;
  }
}

TEST(BluffOdds, BadInputIsRefusedWithWhatToDo) {
  EXPECT_TRUE(mentions(refusal_of([] { odds("bid: 9x6"); }), "1 to 5 or *"));
  EXPECT_TRUE(mentions(refusal_of([] { odds("dice: 1, bid: 1x1, hand: [1, 2]"); }), "your own"));
}

TEST(BluffSheet, EveryCellAgreesWithTheExactOdds) {
  const Findings sheet = analyze("{type: bluff.sheet, doubt_below: 1/9}");
  for (const auto& [name, face, rows] : {std::tuple("numbers", "4", 20), {"stars", "*", 10}}) {
    const Table& table = *sheet.find_table(name);
    ASSERT_EQ(std::ssize(table.rows), rows);
    for (int row = 0; row < rows; ++row) {
      for (const int dice : {1, 2, 7, 15, 30}) {
        const Value exact =
            odds(concat("doubt_below: 1/9, dice: ", dice, ", bid: ", row + 1, "x", face));
        const int column = table.column(concat(dice));
        EXPECT_NEAR(table.rows[row][column].as_double(), exact["probability"].as_double(), 1e-14);
        const bool marked = std::any_of(table.marks.begin(), table.marks.end(), [&](auto mark) {
          return mark.row == row && mark.column == column;
        });
        EXPECT_EQ(marked, exact["doubt"].as_bool()) << name << " " << row + 1 << " " << dice;
      }
    }
  }
}

}  // namespace
}  // namespace agon::bluff
