#include "fixtures.hpp"

namespace agon::tournament {
namespace {

constexpr auto timeout = results::Fault::Kind::timeout;

Plan plan_with(const FakeEntry& entry, const std::vector<int>& aims, int players = 2) {
  Plan plan = darts_plan(aims, players);
  plan.entrants.push_back(entry.entrant());
  return plan;
}

TEST(Entries, PlayAsAStrategyWouldWithAProcessPerRotationAndBlock) {
  const FakeEntry entry{"z", 6};
  Plan plan = plan_with(entry, {1, 4}, 3);
  plan.deals = 250;
  const auto results = played(plan);
  EXPECT_EQ(entry.counts->prepared, 1);
  EXPECT_EQ(entry.counts->started, 3 * 3);
  plan.entrants.back() = aiming(plan, "z", 6);
  EXPECT_EQ(standing(played(plan), "z").payoff.low, standing(results, "z").payoff.low);
}

TEST(Entries, AnEntryInSeveralSeatsHasAProcessInEach) {
  const FakeEntry entry{"z"};
  played(plan_with(entry, {1}, 4));
  EXPECT_EQ(entry.counts->started, 4 * 2);
}

TEST(Entries, AFaultForfeitsTheMatchAndADuelsOpponentGetsTheRest) {
  const auto results = played(plan_with({"crash", 9, 1}, {0}));
  EXPECT_EQ(standing(results, "crash").faults, 200);
  EXPECT_EQ(standing(results, "crash").payoff.mean, 0);
  EXPECT_EQ(standing(results, "p00").wins, 200);
  EXPECT_EQ(standing(results, "p00").payoff.mean, 1);
  const auto& faults = results.entries.at(0).faults;
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_EQ(faults[0].times, 200);
  EXPECT_EQ(faults[0].deal, 1);
  EXPECT_FALSE(faults[0].fault.question.empty());
}

TEST(Entries, OneThatCannotStartComesLastEvenBehindOneThatAlwaysCrashes) {
  const FakeEntry broken{.name = "broken", .problem = "SyntaxError"};
  Plan plan = plan_with(broken, {0});
  plan.entrants.push_back(FakeEntry{"crash", 9, 1}.entrant());
  const auto results = played(plan);
  EXPECT_EQ(results.standings[2].problem, "SyntaxError");
  EXPECT_EQ(results.standings[2].rank, 3);
  EXPECT_EQ(results.standings[2].losses, 400);
  EXPECT_EQ(standing(results, "crash").wins, 0);
  EXPECT_EQ(broken.counts->started, 0);
}

TEST(Entries, OneThatCannotStartIsNoGiftWhereOnlySomeWouldMeetIt) {
  for (const auto format : {Format::round_robin, Format::swiss, Format::knockout}) {
    Plan plan = plan_with({.name = "broken", .problem = "SyntaxError"}, {1, 2, 3, 4, 5});
    plan.format = format;
    plan.tables = 2;
    const auto results = played(plan);
    EXPECT_EQ(results.standings.back().entrant, "broken");
    EXPECT_EQ(results.standings.back().matches, 0);
    plan.entrants.pop_back();
    EXPECT_EQ(played(plan).standings[0].payoff.mean, results.standings[0].payoff.mean);
  }
}

TEST(Entries, AFieldOfWhichNoneOrOneStartsStillHasStandings) {
  for (const auto format : {Format::round_robin, Format::swiss, Format::knockout}) {
    for (const std::vector<int>& aims : {std::vector<int>{}, {4}}) {
      Plan plan = darts_plan(aims);
      for (const char* name : {"a", "b", "c"}) {
        plan.entrants.push_back(FakeEntry{.name = name, .problem = "no"}.entrant());
      }
      plan.format = format;
      plan.tables = 1;
      EXPECT_EQ(played(plan).standings.size(), plan.entrants.size());
    }
  }
}

TEST(Entries, ABrokenFixedOpponentIsRefused) {
  Plan plan = darts_plan({1});
  plan.format = Format::gauntlet;
  for (const FakeEntry& staff : {FakeEntry{.name = "staff", .problem = "no"},
                                 FakeEntry{"staff", 9, 1, timeout}, FakeEntry{"staff", 9, 0.8}}) {
    plan.opponents = {staff.entrant()};
    EXPECT_TRUE(test::mentions(test::refusal_of([&] { played(plan); }), "staff cannot play"));
  }
}

TEST(Entries, OneThatAlwaysHangsCostsSixTimeoutsInAnyField) {
  std::vector<std::string> outcomes;
  for (const int jobs : {1, 4}) {
    const FakeEntry hang{"hang", 9, 1, timeout};
    const auto results = played(plan_with(hang, std::vector(30, 4)), jobs);
    EXPECT_EQ(hang.counts->timeouts, 6);
    EXPECT_EQ(standing(results, "hang").faults, 30 * 200);
    outcomes.push_back(text_of(results));
  }
  EXPECT_EQ(outcomes[0], outcomes[1]);
}

TEST(Entries, OneThatHangsNowAndThenIsStoppedTooButKeepsWhatItWon) {
  std::vector<std::string> outcomes;
  for (const int jobs : {1, 4}) {
    const FakeEntry hang{"hang", 9, 0.02, timeout};
    Plan plan = plan_with(hang, std::vector(10, 4));
    plan.deals = 1000;
    const auto results = played(plan, jobs);
    EXPECT_GE(hang.counts->timeouts, 30);
    EXPECT_LE(hang.counts->timeouts, 60);
    EXPECT_GT(standing(results, "hang").wins, 500);
    outcomes.push_back(text_of(results));
  }
  EXPECT_EQ(outcomes[0], outcomes[1]);
}

TEST(Entries, ARareTimeoutCostsOnlyItsMatch) {
  const FakeEntry slow{"slow", 9, 0.002, timeout};
  Plan plan = plan_with(slow, {4});
  plan.deals = 1000;
  const auto results = played(plan);
  EXPECT_GT(slow.counts->timeouts, 0);
  EXPECT_EQ(standing(results, "slow").faults, slow.counts->timeouts);
}

TEST(Feedback, JudgesMovesAndShowsLossesToPluginsOnly) {
  Plan plan = plan_with({"low", 5}, {7});
  plan.entrants.push_back(FakeEntry{"best", 9}.entrant());
  plan.make_judge = [&] { return plan.entrants[0].strategy; };
  const auto results = played(plan);
  const results::EntryRecord& best = results.entries.at(0);
  const results::EntryRecord& low = results.entries.at(1);
  EXPECT_EQ(best.quality->best, 400);
  EXPECT_EQ(low.quality->decisions, 400);
  EXPECT_EQ(low.quality->best, 0);
  ASSERT_EQ(low.quality->costliest.size(), 2U);
  EXPECT_EQ(low.quality->costliest[0].played, "aim 5");
  EXPECT_EQ(low.quality->costliest[0].better, "aim 9");
  EXPECT_EQ(low.quality->costliest[0].cost, 0.25);
  EXPECT_TRUE(low.log.starts_with("seat"));
  ASSERT_EQ(low.lost_matches.size(), 3U);
  for (const results::MatchRecord& match : low.lost_matches) {
    const int seat = match.seats[0] == "low" ? 0 : 1;
    EXPECT_EQ(match.payoffs[seat], 0);
    EXPECT_EQ(match.seats[1 - seat], "p00");
  }
}

}  // namespace
}  // namespace agon::tournament
