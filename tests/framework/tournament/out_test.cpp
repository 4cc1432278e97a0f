// Entries that are out, and what a forfeit hands the others.
#include <algorithm>
#include <cmath>

#include "fixtures.hpp"
#include "tournament/attendance.hpp"

namespace agon::tournament {
namespace {

std::vector<Plan> plans_in_every_format(int players) {
  std::vector<Plan> plans(5, darts_plan({2, 4, 6}, players));
  plans[1].tables = 2;
  plans[2].format = Format::swiss;
  plans[3].format = Format::knockout;
  plans[4].format = Format::gauntlet;
  plans[4].opponents = {aiming(plans[4], "staff", 5)};
  for (Plan& plan : plans) {
    plan.deals = 40;
    plan.entrants.push_back(FakeEntry{"shaky", 8, 0.1}.entrant());
  }
  return plans;
}

/// All but the rows that are about the entrant itself.
std::string text_without(results::Tournament results, const std::vector<std::string>& names) {
  const auto is_named = [&](const auto& row) { return std::ranges::count(names, row.entrant) > 0; };
  std::erase_if(results.standings, is_named);
  std::erase_if(results.head_to_head, is_named);
  std::erase_if(results.entries, is_named);
  return concat(text_of(results), results.matches, results.settings.to_json());
}

TEST(Out, EveryoneElseGetsTheFiguresOfARunWithoutThem) {
  const std::vector<FakeEntry> broken{{.name = "a_syntax", .problem = "SyntaxError"},
                                      {"p00_crash", 9, 1},
                                      {"q_hang", 9, 1, results::Fault::Kind::timeout},
                                      {"z_mostly", 9, 0.8}};
  for (const int players : {2, 3}) {
    for (Plan& plan : plans_in_every_format(players)) {
      const std::string without = text_without(played(plan), {});
      std::vector<std::string> names;
      for (const FakeEntry& entry : broken) {
        plan.entrants.push_back(entry.entrant());
        names.push_back(entry.name);
        const auto results = played(plan);
        EXPECT_EQ(text_without(results, names), without) << entry.name;
        EXPECT_GT(standing(results, entry.name).rank, 4);
        EXPECT_FALSE(standing(results, entry.name).problem.empty());
      }
    }
  }
}

TEST(Out, AnEntryKeepsWhatItEarnedWhoeverElseIsBroken) {
  Plan plan = darts_plan({0, 1}, 2, 1);
  plan.entrants.push_back(FakeEntry{"mostly", 9, 0.7}.entrant());
  const results::Standing alone = standing(played(plan), "mostly");
  EXPECT_TRUE(alone.faulted_out);
  EXPECT_EQ(alone.wins + alone.faults, 400);
  EXPECT_NEAR(alone.payoff.mean, 0.3, 0.1);
  plan.entrants.push_back(FakeEntry{"crash", 9, 1}.entrant());
  plan.entrants.push_back(FakeEntry{.name = "syntax", .problem = "no"}.entrant());
  const auto results = played(plan);
  EXPECT_EQ(standing(results, "mostly").payoff.mean, alone.payoff.mean);
  EXPECT_EQ(against(results, "mostly", "p00").matches, 200);
}

TEST(Out, ExactlyHalfOfItsMatchesIsNotEnough) {
  EXPECT_FALSE((Conduct{.matches = 10, .forfeits = 5}.mostly_forfeits()));
  EXPECT_TRUE((Conduct{.matches = 11, .forfeits = 6}.mostly_forfeits()));
}

TEST(Forfeits, AtALargerTableCountForNobodyButTheEntryThatFaulted) {
  Plan plan = darts_plan({0, 1}, 3, 1);
  plan.entrants.push_back(FakeEntry{"shaky", 9, 0.3}.entrant());
  const auto results = played(plan);
  const results::Standing& shaky = standing(results, "shaky");
  EXPECT_EQ(shaky.matches, 300);
  EXPECT_EQ(standing(results, "p01").matches, 300 - shaky.faults);
  // It could win only against the stand-in.
  EXPECT_EQ(standing(results, "p01").payoff.mean, 0);
}

TEST(Forfeits, StandForAnEntrantThatHasNoOtherMatch) {
  Plan plan = darts_plan({9}, 3);
  plan.entrants.push_back(FakeEntry{"crash", 9, 1}.entrant());
  const auto results = played(plan);
  EXPECT_EQ(results.standings[0].matches, 450);
  EXPECT_GT(against(results, "p00", "crash").payoff.mean, 0.3);
  EXPECT_TRUE(results.standings[1].faulted_out);
}

}  // namespace
}  // namespace agon::tournament
