#include <agon/tally.hpp>
#include <algorithm>
#include <cmath>
#include <limits>

namespace agon {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

/// Means that differ by less than this share of their size differ by rounding alone.
constexpr double rounding = 1e-13;

using Residuals = std::array<double, Tally::bucket_count>;

double to_real(Int128 fixed, std::int64_t count) {
  // Dividing in two steps keeps a mean such as 204 or 1/2 exact.
  const Int128 whole = fixed / count;
  const double rest = static_cast<double>(fixed % count) / static_cast<double>(count);
  const Int128 units = whole / Tally::unit;
  if (units == 0) return (static_cast<double>(whole) + rest) / static_cast<double>(Tally::unit);
  return static_cast<double>(units) +
         (static_cast<double>(whole % Tally::unit) + rest) / static_cast<double>(Tally::unit);
}

/// How far each bucket pulls the mean.
Residuals residuals_of(const Tally& tally) {
  Residuals residuals{};
  const double mean = tally.mean();
  const auto total = static_cast<double>(tally.count());
  for (std::size_t i = 0; i < residuals.size(); ++i) {
    const std::int64_t count = tally.counts[i];
    if (count == 0) continue;
    residuals[i] = (to_real(tally.sums[i], count) - mean) * static_cast<double>(count) / total;
  }
  return residuals;
}

int buckets_used(const Tally& tally) {
  return static_cast<int>(
      std::count_if(tally.counts.begin(), tally.counts.end(), [](auto n) { return n != 0; }));
}

/// How far an interval reaches from its mean.
struct Reach {
  double down = 0;
  double up = 0;
};

/// A skewed payoff varies more where its mean lies further towards its long tail. This is the
/// score interval for a variance that grows so; for wins and losses it is nearly Wilson's.
/// `room` is the way to the bounds.
Reach reach_of_spread(const Residuals& residuals, int buckets, double standard_error, Reach room) {
  constexpr double half_normal_975_squared = 1.9207;
  constexpr double trust_in_skew = 0.8;
  double squares = 0;
  double cubes = 0;
  for (const double residual : residuals) {
    squares += residual * residual;
    cubes += residual * residual * residual;
  }
  const double skew = buckets > 2 ? cubes / squares * buckets / (buckets - 2) : 0;
  const double even = student_t_975(buckets - 1) * standard_error;
  const auto reach = [&](double lean) {
    lean *= half_normal_975_squared;
    return std::sqrt(even * even + lean * lean) + lean;
  };
  // A few rare results may all fall on one side by luck. So the other side is shortened only for
  // the skew that a near bound forces.
  const double forced = standard_error * standard_error / (skew > 0 ? room.down : room.up);
  const double shorter = even + trust_in_skew * (reach(-std::min(std::abs(skew), forced)) - even);
  return skew > 0 ? Reach{shorter, reach(skew)} : Reach{reach(-skew), shorter};
}

/// Nothing varies more than a payoff that is always at a bound, so Wilson's interval for such a
/// payoff is the most that is needed. It is too short towards a bound that was hardly ever left.
Reach most_reach(double mean, double deals, double lowest, double highest) {
  constexpr double fewest_events = 2.5;
  const double z = student_t_975(Tally::bucket_count - 1);
  const double wins = std::clamp((mean - lowest) / (highest - lowest), 0.0, 1.0) * deals;
  const double scale = (highest - lowest) / (deals + z * z);
  const double lean = z * z * (0.5 - wins / deals) * scale;
  const double half = z * std::sqrt(wins * (deals - wins) / deals + z * z / 4) * scale;
  Reach reach{half - lean, half + lean};
  if (wins < std::min(fewest_events, deals / 2)) reach.down = infinite;
  if (deals - wins < std::min(fewest_events, deals / 2)) reach.up = infinite;
  return reach;
}

/// The chance, at 97.5%, of what never showed in so many deals.
double unseen_share(double deals) { return -std::expm1(std::log(0.025) / deals); }

struct Sample {
  double mean = 0;
  Residuals residuals{};
  int buckets = 0;
  std::int64_t deals = 0;
  double size = 0;  ///< Of the means that the residuals were taken from.
};

Estimate interval_of(const Sample& sample, std::optional<double> lowest,
                     std::optional<double> highest) {
  const auto& [mean, residuals, buckets, deals, size] = sample;
  Estimate estimate{mean, lowest.value_or(-infinite), highest.value_or(infinite), infinite};
  if (buckets < 2) return estimate;
  double squares = 0;
  for (const double residual : residuals) squares += residual * residual;
  estimate.standard_error = std::sqrt(squares * buckets / (buckets - 1));
  Reach reach;
  if (estimate.standard_error <= rounding * size) {
    // With no spread to go by, only the bounds say how much an unseen result could matter.
    const double share = unseen_share(static_cast<double>(deals));
    estimate.standard_error = 0;
    reach = {share * (mean - lowest.value_or(mean)), share * (highest.value_or(mean) - mean)};
  } else {
    reach = reach_of_spread(residuals, buckets, estimate.standard_error,
                            {mean - estimate.low, estimate.high - mean});
    if (lowest && highest) {
      const Reach most = most_reach(mean, static_cast<double>(deals), *lowest, *highest);
      reach = {std::min(reach.down, most.down), std::min(reach.up, most.up)};
    }
  }
  estimate.low = std::max(estimate.low, mean - reach.down);
  estimate.high = std::min(estimate.high, mean + reach.up);
  return estimate;
}

}  // namespace

double student_t_975(int degrees_of_freedom) {
  static constexpr std::array<double, Tally::bucket_count - 1> quantiles{
      12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622, 2.2281, 2.2010,
      2.1788,  2.1604, 2.1448, 2.1314, 2.1199, 2.1098, 2.1009, 2.0930, 2.0860, 2.0796, 2.0739,
      2.0687,  2.0639, 2.0595, 2.0555, 2.0518, 2.0484, 2.0452, 2.0423, 2.0395};
  return quantiles.at(static_cast<std::size_t>(degrees_of_freedom) - 1);
}

Tally& Tally::operator+=(const Tally& other) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] += other.sums[i];
    counts[i] += other.counts[i];
  }
  return *this;
}

std::int64_t Tally::count() const {
  std::int64_t total = 0;
  for (const std::int64_t count : counts) total += count;
  return total;
}

double Tally::mean() const {
  Int128 total = 0;
  for (const Int128 sum : sums) total += sum;
  return count() == 0 ? std::numeric_limits<double>::quiet_NaN() : to_real(total, count());
}

Estimate Tally::estimate(std::int64_t deals, std::optional<double> lowest,
                         std::optional<double> highest) const {
  return interval_of({mean(), residuals_of(*this), buckets_used(*this), std::min(deals, count()),
                      std::abs(mean())},
                     lowest, highest);
}

Estimate estimate_difference(const Tally& a, const Tally& b, std::int64_t deals,
                             std::optional<double> range) {
  Residuals residuals = residuals_of(a);
  const Residuals others = residuals_of(b);
  for (std::size_t i = 0; i < residuals.size(); ++i) residuals[i] -= others[i];
  return interval_of(
      {a.mean() - b.mean(), residuals, std::min(buckets_used(a), buckets_used(b)),
       std::min({deals, a.count(), b.count()}), std::abs(a.mean()) + std::abs(b.mean())},
      range ? std::optional(-*range) : std::nullopt, range);
}

}  // namespace agon
