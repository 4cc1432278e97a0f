#include <agon/detail/documents.hpp>
#include <agon/exact.hpp>
#include <cmath>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

TEST(Ratio, IsKeptInLowestTermsAndRefusesOverflow) {
  EXPECT_EQ(Ratio(6, -4).to_string(), "-3/2");
  EXPECT_EQ(Ratio(1, 6) + Ratio(1, 3), Ratio(1, 2));
  EXPECT_LT(Ratio(1, 3), Ratio(1, 2));
  EXPECT_THROW(Ratio(INT64_MAX) + 1, Error);
  EXPECT_THROW(Ratio(1) / 0, Error);
}

TEST(Exact, AgreesWithPublishedValuesBeyond64Bits) {
  EXPECT_EQ(binomial(100, 50).to_string(), "100891344545564193334812497256");
  EXPECT_EQ(Exact(2).power(-70).to_string(), "1/1180591620717411303424");
  Exact harmonic;
  for (int n = 1; n <= 50; ++n) harmonic += Exact(1, n);
  EXPECT_EQ(harmonic.to_string(), "13943237577224054960759/3099044504245996706400");
  EXPECT_DOUBLE_EQ(harmonic.to_double(), 4.499205338329425);
  EXPECT_EQ(Exact::from_value(harmonic), harmonic);
}

TEST(Exact, ObeysTheFieldLawsAcrossTheSizeBoundary) {
  Rng rng(3);
  const auto any = [&] {
    const auto part = [&] {
      return static_cast<std::int64_t>(rng.next() >> (1 + rng.below(60))) + 1;
    };
    return Exact(rng.below(2) == 0 ? part() : -part(), part());
  };
  for (int i = 0; i < 300; ++i) {
    const Exact a = any();
    const Exact b = any();
    const Exact c = any();
    EXPECT_EQ(((a + b) * c).to_string(), (a * c + b * c).to_string());
    EXPECT_EQ((a * b / b).to_ratio(), a.to_ratio());
    EXPECT_EQ(a < b, (b - a).sign() > 0);
  }
}

TEST(Tally, IsTheSameInAnyOrder) {
  Tally forwards;
  Tally backwards;
  for (int deal = 0; deal < 1000; ++deal) {
    forwards.add_real(deal, std::sin(deal));
    backwards.add_real(999 - deal, std::sin(999 - deal));
  }
  EXPECT_EQ(forwards, backwards);
  const TournamentRecord record{.entrants = {{.name = "a", .payoff = forwards}}};
  EXPECT_EQ(detail::from_document<TournamentRecord>(detail::document_of(record)).entrants[0].payoff,
            forwards);
}

TEST(Tally, WithoutALossGivesTheClopperPearsonBound) {
  Tally wins;
  for (int deal = 0; deal < 1000; ++deal) wins.add(deal, 1);
  const Estimate estimate = wins.estimate(1000, 0, 1);
  EXPECT_EQ(estimate.high, 1);
  EXPECT_NEAR(estimate.low, std::pow(0.025, 1.0 / 1000), 1e-5);
}

struct PayoffShape {
  const char* name;
  double mean;
  double highest;
  std::vector<int> deals;
  std::function<double(Rng&)> draw;
};

std::vector<PayoffShape> payoff_shapes() {
  const auto win = [](double chance) { return [=](Rng& rng) { return rng.unit() < chance; }; };
  return {{"even", 0.5, 1, {20, 100, 400}, win(0.5)},
          {"one_in_ten", 0.1, 1, {20, 100, 400}, win(0.1)},
          {"rare", 0.02, 1, {100, 400}, win(0.02)},
          {"mostly_drawn",
           0.5,
           1,
           {100, 400},
           [=](Rng& rng) { return rng.unit() < 0.1 ? win(0.5)(rng) : 0.5; }},
          {"skewed", 1, 1000, {20, 100, 400}, [](Rng& rng) { return -std::log1p(-rng.unit()); }},
          {"narrow", 201, 1000, {5, 20, 100, 400}, [](Rng& rng) {
             return 200 + rng.unit() + rng.unit();
           }}};
}

TEST(Tally, IntervalsCover93To98PercentForPayoffsOfManyShapes) {
  constexpr int trials = 4000;
  Rng rng(11);
  for (const PayoffShape& shape : payoff_shapes()) {
    for (const int deals : shape.deals) {
      int covered = 0;
      for (int trial = 0; trial < trials; ++trial) {
        Tally tally;
        for (int deal = 0; deal < deals; ++deal) tally.add_real(deal, shape.draw(rng));
        const Estimate estimate = tally.estimate(deals, 0, shape.highest);
        covered += estimate.low <= shape.mean && shape.mean <= estimate.high ? 1 : 0;
      }
      const std::string name = concat(shape.name, "_", deals);
      RecordProperty(name, concat(100.0 * covered / trials));
      EXPECT_NEAR(100.0 * covered / trials, 95.5, 2.5) << name;
    }
  }
}

TEST(Tally, IntervalsOfPairedDifferencesCoverAsOften) {
  constexpr int trials = 2000;
  constexpr int deals = 100;
  Rng rng(12);
  for (const double lead : {0.0, 0.05, 0.3}) {
    int covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
      Tally a;
      Tally b;
      for (int deal = 0; deal < deals; ++deal) {
        const double luck = rng.unit();
        a.add(deal, (rng.unit() < 0.1 ? rng.unit() : luck) < 0.4 + lead ? 1 : 0);
        b.add(deal, luck < 0.4 ? 1 : 0);
      }
      const Estimate estimate = estimate_difference(a, b, deals, 1);
      covered += estimate.low <= lead && lead <= estimate.high ? 1 : 0;
    }
    EXPECT_NEAR(100.0 * covered / trials, 95.5, 2.5) << lead;
  }
}

TEST(Value, WritesValidJsonOfAnyText) {
  const Value value =
      Value::map({{"a\"b", Value::list({Ratio(1, 4), "x\n\x01\xff", HUGE_VAL, true})}});
  EXPECT_EQ(value.to_json(), R"({"a\"b":[0.25,"x\n\u0001\ufffd",null,true]})");
  EXPECT_EQ(detail::value_of(detail::ValueDocument(value)), value);
}

}  // namespace
}  // namespace agon::test
