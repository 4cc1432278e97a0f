// Sentences, numbers and the terminal.
#include <gtest/gtest.h>

#include "examples.hpp"
#include "report/columns.hpp"
#include "report/numbers.hpp"
#include "report/report.hpp"
#include "report/sentences.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

TEST(Verdict, ClaimsALeadOnlyWhereTheIntervalsAreApart) {
  EXPECT_TRUE(
      mentions(report::verdict(league({"a", "b", "c"}, 0.1)), "separate it from the next, b"));
  EXPECT_TRUE(
      mentions(report::verdict(league({"a", "b", "c"}, 0.2)), "do not separate it from b,"));
}

TEST(Verdict, NoticesAWideIntervalBelowTheRunnerUp) {
  results::Tournament tournament = league({"a", "b", "c"});
  tournament.standings[2].payoff.high = 0.9;
  EXPECT_TRUE(mentions(report::verdict(tournament), "do not separate it from c,"));
}

TEST(Verdict, NamesAllWhoShareFirstPlace) {
  results::Tournament tournament = league({"a", "b", "c"});
  tournament.standings[1].rank = 1;
  EXPECT_TRUE(mentions(report::verdict(tournament), "a and b share first place"));
}

TEST(Verdict, AnEntryThatCouldNotPlayNeverLeads) {
  results::Tournament tournament = league({"a"}, 0.1, {"staff"});
  tournament.standings[0].problem = "no bot.py";
  EXPECT_EQ(report::verdict(tournament), "No entrant could play.");
}

TEST(Verdict, OfAGauntletNamesTheOpponent) {
  EXPECT_TRUE(mentions(report::verdict(league({"a"}, 0.1, {"staff"})), "against staff."));
  EXPECT_TRUE(mentions(report::verdict(league({"a", "b"}, 0.1, {"staff"})), "against staff."));
}

TEST(Verdict, TheSeatMattersOnlyBeyondTheIntervals) {
  results::Tournament tournament = league({"a", "b"});
  EXPECT_TRUE(mentions(report::seat_verdict(tournament), "seat 0 averages 0.550"));
  tournament.by_seat[1].high = 0.545;
  EXPECT_TRUE(mentions(report::seat_verdict(tournament), "no effect"));
}

TEST(Numbers, AFractionComesWithItsDecimal) {
  EXPECT_EQ(report::value_text(Ratio(2281, 59049)), "2281/59049 = 0.0386");
  EXPECT_EQ(report::value_text(Ratio(105)), "105");
  EXPECT_EQ(report::value_text(Value::fraction(std::string(50, '1') + "/7", 0.25)), "0.25");
}

TEST(Numbers, RoundingNeverPosesAsCertainty) {
  EXPECT_EQ(report::rounded(0.999999), "1.0000");
  EXPECT_EQ(report::rounded(1.0), "1");
  EXPECT_EQ(report::rounded(1.234e-7), "1.23e-07");
}

TEST(Terminal, FoldsIntervalsIntoTheirValues) {
  Findings findings;
  findings.estimates("payoffs", {around(0.5, 0.25)});
  findings.value("tide_low", 3);
  EXPECT_EQ(report::analysis_text(analysis_of("a", findings)),
            "  payoffs.0  0.5 (0.25 to 0.75)\n  tide_low   3\n");
}

TEST(Terminal, MarkedCellsStayInLine) {
  Findings findings;
  findings.table({.name = "t",
                  .columns = {"move", "p"},
                  .rows = {{"hit", 10}, {"stay", 5}},
                  .marks = {{0, 0, 0}, {1, 1, 0}}});
  EXPECT_EQ(report::analysis_text(analysis_of("a", findings)),
            "\n  t\n   move   p\n  *hit   10\n   stay  *5\n");
}

TEST(Numbers, AnIntervalIsFoundInEachSpelling) {
  std::vector<std::pair<int, int>> found;
  for (const auto& ends : report::intervals_among(
           {"a.b.mean", "a.b.low", "a.b.high", "p.0", "p_low.0", "p_high.0", "q"})) {
    if (!ends.is_an_end) found.emplace_back(ends.low, ends.high);
  }
  EXPECT_EQ(found, (std::vector<std::pair<int, int>>{{1, 2}, {4, 5}, {-1, -1}}));
}

TEST(Terminal, AlignsStandingsWhateverTheLetters) {
  const std::string text = report::summary_text(run_of({league({"Jörg", "somebody"})}));
  EXPECT_TRUE(mentions(text, "1  Jörg            0.800  0.780 to 0.820"));
  EXPECT_TRUE(mentions(text, "2  somebody        0.200  0.180 to 0.220"));
}

TEST(Terminal, NoNameCanSteerIt) {
  const results::Run run = full_run(
      "x\x1b[2J\r\x9b\xc2\x9b"
      "y");
  const std::string text = report::summary_text(run) + report::analysis_text(run.analyses[0]) +
                           report::match_text(run.tournaments[0].samples[0]);
  EXPECT_EQ(text.find_first_of("\x1b\r\x9b"), std::string::npos);
}

TEST(Terminal, ANearMissShowsAllItsDigits) {
  results::Tournament tournament = league({"a", "b"});
  tournament.expectations = {{"a.low", "0.5", 0.5000001, false}, {"a.high", "above 0", 1, true}};
  const std::string text = report::summary_text(run_of({tournament}));
  EXPECT_TRUE(mentions(text, "MISSED league: expected a.low to be 0.5, but it is 0.5000001"));
  EXPECT_TRUE(mentions(text, "Expectations met: 1 of 2."));
}

TEST(Terminal, MarksOnlyTheLinesThatASeatMissed) {
  EXPECT_EQ(report::match_text(short_match("a", "b")),
            "Deal 3: a v b\n  a draws a king  [seen only by a]\n  a: raise\n  b: fold\n"
            "  The pot is paid out.\n  Payoffs: a 3/2, b -3/2\n");
}

}  // namespace
}  // namespace agon::test
