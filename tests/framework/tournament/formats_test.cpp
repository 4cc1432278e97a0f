#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "fixtures.hpp"
#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

std::vector<int> first_numbers(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// Without luck, so that the higher aim always wins. The last entrant aims highest.
Plan ladder(Format format, int entrants, int seats) {
  std::vector<int> aims = first_numbers(entrants);
  for (int& aim : aims) aim %= 9;
  aims.back() = 9;
  Plan plan = darts_plan(aims, seats, 1);
  plan.format = format;
  plan.deals = 2;
  return plan;
}

std::string refusal_to_count(const Plan& plan) {
  return test::refusal_of([&] { count_matches(plan); });
}

TEST(RoundRobin, EveryTablePlaysEveryDealInEveryRotation) {
  const auto results = played(darts_plan({0, 2, 4, 6, 8}, 3));
  EXPECT_EQ(results.matches, 10 * 100 * 3);
  EXPECT_EQ(standing(results, "p01").matches, 6 * 100 * 3);
  EXPECT_EQ(against(results, "p00", "p04").matches, 3 * 100 * 3);
  EXPECT_EQ(results.standings.front().entrant, "p04");
  EXPECT_EQ(results.samples.size(), 3U);
}

TEST(RoundRobin, SharedLuckGivesEqualPlayersEqualResultsAndOneRank) {
  const auto results = played(darts_plan({5, 5, 0}));
  EXPECT_EQ(against(results, "p00", "p01").payoff.mean, 0.5);
  EXPECT_EQ(standing(results, "p00").rating.mean, standing(results, "p01").rating.mean);
  EXPECT_EQ(standing(results, "p00").rank, 1);
  EXPECT_EQ(standing(results, "p01").rank, 1);
  EXPECT_EQ(standing(results, "p02").rank, 3);
}

TEST(RoundRobin, FewerEntrantsThanSeatsFillThemEvenly) {
  for (const auto& [entrants, seats] : {std::pair(2, 12), {2, 3}, {3, 5}, {4, 7}, {1, 3}}) {
    Plan plan = darts_plan(first_numbers(entrants), seats);
    plan.deals = 120;
    const auto results = played(plan);
    EXPECT_EQ(results.matches, 120 * seats);
    for (const auto& one : results.standings)
      EXPECT_EQ(one.matches, 120 * seats * seats / entrants);
  }
}

TEST(RoundRobin, EveryOrderRoundTheTableComesUpAndEachDealSeatsEveryoneEverywhere) {
  const Table table{{0, 1, 2, 3}};
  std::set<std::vector<int>> orders;
  for (int deal = 0; deal < 100; ++deal) {
    std::set<std::pair<Seat, int>> taken;
    for (int rotation = 0; rotation < 4; ++rotation) {
      GameInfo four_seats;
      four_seats.seats = 4;
      Lineup lineup(table, four_seats, rotation, 7);
      lineup.arrange(deal);
      std::vector<int> order;
      for (Seat seat = 0; seat < 4; ++seat)
        taken.emplace(seat, order.emplace_back(lineup.member_in(seat)));
      orders.insert(order);
    }
    EXPECT_EQ(taken.size(), 16U);
  }
  EXPECT_EQ(orders.size(), 24U);
}

TEST(RoundRobin, ATableDoesNotDependOnWhoElseEntered) {
  const auto few = played(darts_plan({3, 6}));
  const auto many = played(darts_plan({3, 6, 1, 9}));
  EXPECT_EQ(against(few, "p00", "p01").payoff.low, against(many, "p00", "p01").payoff.low);
}

TEST(RoundRobin, AOneSeatGameIsWonOnlyAtItsHighestPayoff) {
  const auto results = played(darts_plan({0, 3, 9}, 1, 1));
  EXPECT_EQ(results.matches, 300);
  EXPECT_EQ(standing(results, "p00").losses, 100);
  EXPECT_EQ(standing(results, "p01").draws, 100);
  EXPECT_EQ(standing(results, "p02").wins, 100);
  EXPECT_TRUE(std::isnan(standing(results, "p02").rating.mean));
}

TEST(RoundRobin, TablesWhoseDealsAreAllOneMatchAreNamed) {
  EXPECT_EQ(played(darts_plan({1, 2}, 2, 1)).repetitive_tables,
            (std::vector<std::vector<std::string>>{{"p00", "p01"}}));
  EXPECT_TRUE(played(darts_plan({1, 2})).repetitive_tables.empty());
}

TEST(Formats, NoResultDependsOnThreadsOrOnTheOrderOfTheList) {
  for (const auto format :
       {Format::round_robin, Format::gauntlet, Format::swiss, Format::knockout}) {
    for (const int seats : {2, 3}) {
      Plan plan = darts_plan({1, 2, 3, 3, 5, 6, 7}, seats);
      plan.format = format;
      plan.deals = 37;
      if (format == Format::gauntlet) plan.opponents = {aiming(plan, "x", 4), aiming(plan, "y", 0)};
      if (seats == 3) plan.tables = 4;
      const std::string alone = text_of(played(plan, 1));
      std::ranges::reverse(plan.entrants);
      std::ranges::reverse(plan.opponents);
      EXPECT_EQ(text_of(played(plan, 5)), alone);
    }
  }
}

TEST(Formats, WhatDoesNotFitIsRefusedWithWhatWould) {
  using test::mentions;
  Plan crowd = darts_plan(std::vector(200, 1), 6);
  EXPECT_TRUE(mentions(refusal_to_count(crowd), "82,408,626,300 tables"));
  EXPECT_TRUE(mentions(refusal_to_count(crowd), "`tables: 20`"));
  crowd.tables = 30;
  EXPECT_EQ(count_matches(crowd), 1000 * 6 * 100);
  crowd.deals = std::int64_t{1} << 62;
  EXPECT_TRUE(mentions(refusal_to_count(crowd), "fewer `deals`"));
  EXPECT_TRUE(mentions(refusal_to_count(ladder(Format::knockout, 4, 1)), "round_robin"));
  EXPECT_TRUE(mentions(refusal_to_count(ladder(Format::swiss, 3, 4)), "at least 4 entrants"));
  EXPECT_TRUE(mentions(refusal_to_count(ladder(Format::gauntlet, 3, 2)), "against"));
  Plan endless = ladder(Format::swiss, 4, 2);
  endless.rounds = 4;
  EXPECT_TRUE(mentions(refusal_to_count(endless), "1 to 3 Swiss rounds"));
}

TEST(Gauntlet, AnEntrantTakesOneSeatWhateverItsName) {
  Plan plan = darts_plan({}, 4);
  plan.format = Format::gauntlet;
  plan.entrants = {aiming(plan, "a", 6), aiming(plan, "z", 6)};
  plan.opponents = {aiming(plan, "m", 2)};
  const auto results = played(plan);
  EXPECT_EQ(results.standings.size(), 2U);
  EXPECT_EQ(standing(results, "a").matches, 400);
  EXPECT_EQ(standing(results, "a").payoff.low, standing(results, "z").payoff.low);
  EXPECT_NEAR(against(results, "a", "m").payoff.mean + 3 * against(results, "m", "a").payoff.mean,
              1, 1e-12);
}

TEST(BalancedTables, EveryoneGetsItsShareAndNoTableRepeats) {
  for (int count = 3; count <= 13; ++count) {
    for (int seats = 2; seats <= 4; ++seats) {
      for (int each = 1; each < 15 && is_selective(count, seats, each); ++each) {
        const auto tables = balanced_tables(first_numbers(count), seats, each, 1);
        ASSERT_EQ(std::ssize(tables), (count * each + seats - 1) / seats) << count << " " << seats;
        std::vector<int> seated(count);
        for (const Table& table : tables) {
          ASSERT_EQ(std::ssize(std::set(table.entrants.begin(), table.entrants.end())), seats);
          for (const int entrant : table.entrants) ++seated[entrant];
        }
        EXPECT_EQ(std::ranges::min(seated), each);
        EXPECT_LE(std::ranges::max(seated), each + 1);
      }
    }
  }
}

TEST(BalancedTables, InALargeFieldHardlyAnyoneMeetsTwice) {
  std::set<std::pair<int, int>> pairs;
  for (const Table& table : balanced_tables(first_numbers(200), 4, 20, 1)) {
    for (const int a : table.entrants) {
      for (const int b : table.entrants) pairs.emplace(a, b);
    }
  }
  EXPECT_GT(pairs.size() - 200, 200 * 20 * 3 * 0.99);
}

TEST(Swiss, NobodyMeetsTwiceOrGetsASecondBye) {
  for (int count = 4; count <= 21; ++count) {
    Plan plan = ladder(Format::swiss, count, 2);
    plan.rounds = count / 2;
    const auto results = played(plan, 1);
    std::set<std::string> meetings;
    for (const auto& row : results.findings.find_table("rounds")->rows) {
      EXPECT_TRUE(meetings.insert(concat(row[1], row[2])).second)
          << count << ": " << Value(row).to_string();
    }
    EXPECT_EQ(std::ssize(meetings), count * *plan.rounds);
    EXPECT_EQ(standing(results, plan.entrants.back().name).rank, 1);
    EXPECT_EQ(results.standings.front().points, *plan.rounds);
  }
}

TEST(Swiss, WinnersMeetWinners) {
  std::multiset<double> points;
  for (const auto& one : played(ladder(Format::swiss, 8, 2)).standings) points.insert(*one.points);
  EXPECT_EQ(points, (std::multiset<double>{0, 1, 1, 1, 2, 2, 2, 3}));
}

TEST(Knockout, TheBestWinsAndAllOthersLoseOnceAtAnySizeOfFieldAndTable) {
  for (int seats = 2; seats <= 5; ++seats) {
    for (int count = 2; count <= 28; ++count) {
      const Plan plan = ladder(Format::knockout, count, seats);
      const auto results = played(plan, 1);
      EXPECT_EQ(results.matches, count_matches(plan));
      EXPECT_EQ(results.standings.front().entrant, plan.entrants.back().name);
      EXPECT_EQ(results.standings[1].rank, 2);
      std::ptrdiff_t beaten = 0;
      for (const auto& row : results.findings.find_table("bracket")->rows) {
        EXPECT_TRUE(row[5] != "bye" || row[0] == 1);
        if (row[5] != "bye") beaten += 1 + std::ranges::count(row[2].as_text(), ',');
      }
      EXPECT_EQ(beaten, count - 1);
    }
  }
}

TEST(Knockout, EqualsHaveEqualChancesOfTheTitle) {
  Plan plan = darts_plan({4, 4, 4}, 2, 1);
  plan.format = Format::knockout;
  plan.deals = 1;
  std::map<std::string, int> titles;
  for (plan.seed = 0; plan.seed < 600; ++plan.seed) ++titles[played(plan, 1).standings[0].entrant];
  for (const Entrant& entrant : plan.entrants) EXPECT_NEAR(titles[entrant.name], 200, 40);
}

}  // namespace
}  // namespace agon::tournament
