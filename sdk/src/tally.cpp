#include <agon/tally.hpp>
#include <algorithm>
#include <cmath>
#include <limits>

namespace agon {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

/// What never showed in n deals has a chance under this / n, at 97.5%: -ln(0.025).
constexpr double unseen_events = 3.6888794541139363;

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

Estimate interval_around(double mean, const Residuals& residuals, int buckets, std::int64_t deals,
                         std::optional<double> lowest, std::optional<double> highest) {
  Estimate estimate{mean, lowest.value_or(-infinite), highest.value_or(infinite), infinite};
  if (buckets < 2) return estimate;
  double squares = 0;
  for (const double residual : residuals) squares += residual * residual;
  estimate.standard_error = std::sqrt(squares * buckets / (buckets - 1));
  const double spread = student_t_975(buckets - 1) * estimate.standard_error;
  const auto reach = [&](std::optional<double> bound) {
    const double unseen = bound ? unseen_events * (*bound - mean) / static_cast<double>(deals) : 0;
    return std::sqrt(spread * spread + unseen * unseen);
  };
  estimate.low = std::max(estimate.low, mean - reach(lowest));
  estimate.high = std::min(estimate.high, mean + reach(highest));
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
  return interval_around(mean(), residuals_of(*this), buckets_used(*this), deals, lowest, highest);
}

Estimate estimate_difference(const Tally& a, const Tally& b, std::int64_t deals,
                             std::optional<double> range) {
  Residuals residuals = residuals_of(a);
  const Residuals others = residuals_of(b);
  for (std::size_t i = 0; i < residuals.size(); ++i) residuals[i] -= others[i];
  return interval_around(a.mean() - b.mean(), residuals, std::min(buckets_used(a), buckets_used(b)),
                         deals, range ? std::optional(-*range) : std::nullopt, range);
}

}  // namespace agon
