#include <cmath>
#include <numbers>

#include "fixtures.hpp"
#include "tournament/ratings.hpp"

namespace agon::tournament {
namespace {

constexpr double elo_scale = 400 / std::numbers::ln10;

/// W, D or L for each seat.
std::string results_by_seat(const std::vector<Ratio>& payoffs, Seats faulted = nobody) {
  GameInfo game;
  game.seats = static_cast<int>(payoffs.size());
  game.highest_payoff = 5;
  const Table table{{0}};
  Scorer scorer(game, table);
  scorer.add(0, Lineup(table, game, 0, 0), payoffs, 0, {faulted, game.lowest_payoff});
  std::string letters;
  for (Seat seat = 0; seat < game.seats; ++seat)
    letters += "LDW"[static_cast<int>(scorer.result_of(seat))];
  return letters;
}

/// The expected payoff in a duel at darts, by counting all 400 throws.
double true_payoff(int aim, int other_aim) {
  int half_wins = 0;
  for (int own = aim; own < aim + 20; ++own) {
    for (int other = other_aim; other < other_aim + 20; ++other)
      half_wins += (own > other) + (own >= other);
  }
  return half_wins / 800.0;
}

double coverage_of_payoffs(int opponents, int deals) {
  constexpr int runs = 1000;
  Plan plan = darts_plan({3});
  plan.format = Format::gauntlet;
  plan.deals = deals;
  double truth = 0;
  for (int i = 0; i < opponents; ++i) {
    plan.opponents.push_back(aiming(plan, concat(i), 9 - i % 5));
    truth += true_payoff(3, 9 - i % 5) / opponents;
  }
  int covered = 0;
  for (int run = 0; run < runs; ++run) {
    plan.seed = mix(run + 1);
    const Estimate found = play_on(plan, {.in_detail = false}).results.standings[0].payoff;
    covered += found.low <= truth && truth <= found.high;
  }
  return static_cast<double>(covered) / runs;
}

/// Duels that follow the Bradley-Terry model exactly, with one draw of luck per deal for all
/// tables.
Ledger ledger_of_duels(const std::vector<double>& strengths, int deals, Rng& rng) {
  Ledger ledger(strengths.size(), 2);
  std::vector<double> lucks;
  for (int deal = 0; deal < deals; ++deal) {
    lucks.push_back(std::log(1 / rng.unit() - 1));
    ledger.entrants[0].payoff.add(deal, 0);
  }
  for (int a = 0; a < std::ssize(strengths); ++a) {
    for (int b = a + 1; b < std::ssize(strengths); ++b) {
      Meeting& meeting = ledger.meetings[{a, b}];
      const double lead = strengths[a] - strengths[b];
      for (int deal = 0; const double luck : lucks) {
        const int wins = (lead + luck > 0) + (lead - luck > 0);
        meeting.half_points[0][deal % 32] += 2 * wins;
        meeting.half_points[1][deal++ % 32] += 4 - 2 * wins;
      }
    }
  }
  return ledger;
}

double coverage_of_ratings(int entrants, int deals, int runs) {
  std::vector<double> strengths;
  for (int i = 0; i < entrants; ++i) strengths.push_back(1.5 * i / (entrants - 1) - 0.75);
  Rng rng(1);
  int covered = 0;
  for (int run = 0; run < runs; ++run) {
    const Estimate found = rate(ledger_of_duels(strengths, deals, rng), true).back();
    const double truth = 1500 + strengths.back() * elo_scale;
    covered += found.low <= truth && truth <= found.high;
  }
  return static_cast<double>(covered) / runs;
}

void expect_about_95_percent(const char* name, double coverage) {
  ::testing::Test::RecordProperty(name, percent(coverage));
  EXPECT_GT(coverage, 0.93) << name;
  EXPECT_LT(coverage, 0.98) << name;
}

TEST(Outcomes, AWinIsTheSoleTopOrASharedTopAtTheHighestPayoff) {
  EXPECT_EQ(results_by_seat({2, 1, 0}), "WLL");
  EXPECT_EQ(results_by_seat({5, 5, 0}), "WWL");
  EXPECT_EQ(results_by_seat({4, 4, 0}), "DDL");
  EXPECT_EQ(results_by_seat({5, 5, 5}), "DDD");
}

TEST(Outcomes, AFaultLosesWhateverTheOthersDo) {
  EXPECT_EQ(results_by_seat({5, 0}, only(0)), "LW");
  EXPECT_EQ(results_by_seat({5, 0}, first_seats(2)), "LL");
  EXPECT_EQ(results_by_seat({5, 0, 0}, only(0)), "LLL");
  EXPECT_EQ(results_by_seat({5, 0, 0}, only(1)), "WLL");
}

TEST(Intervals, OfPayoffsCoverTheTruthAboutNineteenTimesInTwenty) {
  expect_about_95_percent("one_opponent_100_deals", coverage_of_payoffs(1, 100));
  expect_about_95_percent("one_opponent_1000_deals", coverage_of_payoffs(1, 1000));
}

TEST(Intervals, OfPayoffsCoverWithTwentyOpponentsOnSharedDeals) {
  expect_about_95_percent("twenty_opponents_100_deals", coverage_of_payoffs(20, 100));
}

TEST(Intervals, OfRatingsCoverTheTruthAboutNineteenTimesInTwenty) {
  expect_about_95_percent("one_opponent_100_deals", coverage_of_ratings(2, 100, 1000));
  expect_about_95_percent("twenty_opponents_100_deals", coverage_of_ratings(21, 100, 1000));
}

TEST(Intervals, AreAPointWhereNoLuckWasDrawn) {
  for (const int players : {2, 3}) {
    Plan plan = darts_plan({1, 2}, players, 1);
    if (players == 3) plan.entrants.push_back(FakeEntry{"entry", 3}.entrant());
    const auto results = played(plan);
    for (const results::Standing& one : results.standings) {
      EXPECT_EQ(one.payoff.low, one.payoff.high);
      EXPECT_EQ(one.rating.low, one.rating.high);
    }
    for (const auto& one : results.head_to_head) EXPECT_EQ(one.payoff.low, one.payoff.high);
  }
}

TEST(Ratings, OfThreeSeatsFollowTheRatioOfWinsAndNotTheLossesShared) {
  Plan plan = darts_plan({9, 4, 0}, 3, 10);
  plan.deals = 5000;
  const auto results = played(plan);
  EXPECT_TRUE(results.is_about_winning);
  const results::Standing& second = results.standings[1];
  const results::Standing& third = results.standings[2];
  EXPECT_EQ(third.wins, 0);
  EXPECT_GT(second.rating.mean - third.rating.mean, 400);
}

TEST(Ratings, OfTwoEntrantsDifferByTheLogOddsOfTheirScore) {
  Plan plan = darts_plan({7, 2});
  plan.deals = 20'000;
  const auto results = played(plan);
  const double score = results.standings[0].payoff.mean;
  EXPECT_NEAR(score, true_payoff(7, 2), 0.005);
  EXPECT_NEAR(results.standings[0].rating.mean, 1500 + 200 * std::log10(score / (1 - score)), 0.02);
  EXPECT_NEAR(results.standings[0].rating.mean + results.standings[1].rating.mean, 3000, 0.02);
}

TEST(Ratings, StayFiniteAndUncertainWhenOneSideAlwaysWins) {
  const results::Standing best = played(darts_plan({9, 0}, 2, 2)).standings[0];
  EXPECT_EQ(best.wins, 200);
  EXPECT_LT(best.payoff.low, 0.99);
  EXPECT_GT(best.rating.low, 1700);
  EXPECT_LT(best.rating.low, best.rating.mean - 100);
  EXPECT_LT(best.rating.high, 2500);
}

TEST(Ratings, OfALongChainOfCertainWinsKeepItsOrder) {
  constexpr int count = 60;
  Ledger ledger(count, 2);
  for (int a = 0; a < count; ++a) {
    for (int b = a + 1; b < count; ++b) ledger.meetings[{a, b}].half_points[0].fill(10'000'000);
  }
  const std::vector<Estimate> ratings = rate(ledger, false);
  for (int i = 1; i < count; ++i) ASSERT_GT(ratings[i - 1].mean, ratings[i].mean);
  // At the optimum, the losses that the best was expected to suffer balance the prior's pull.
  double expected_losses = 0;
  for (int i = 1; i < count; ++i) {
    expected_losses += 160e6 / (1 + std::pow(10, (ratings[0].mean - ratings[i].mean) / 400));
  }
  EXPECT_NEAR(expected_losses, (ratings[0].mean - 1500) * elo_scale / (500 * 500), 0.01);
  EXPECT_NEAR(ratings.front().mean + ratings.back().mean, 3000, 0.02);
}

}  // namespace
}  // namespace agon::tournament
