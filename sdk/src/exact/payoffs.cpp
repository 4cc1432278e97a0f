#include <agon/error.hpp>
#include <agon/exact.hpp>
#include <agon/payoffs.hpp>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace agon {
namespace {

/// A little under 2^63, which leaves room for rounding.
constexpr double most_units = 9e18;
/// How far a printed number may be off, as a share of the largest. Spreadsheets print 15 digits.
constexpr double printing_error = 1e-14;
constexpr double last_place = 1e-18;

double largest_of(std::span<const Ratio> payoffs) {
  const auto [lowest, highest] = std::ranges::minmax(payoffs);
  return std::max(-lowest.to_double(), highest.to_double());
}

std::optional<std::int64_t> common_denominator(std::span<const Ratio> payoffs, std::int64_t most) {
  std::int64_t scale = 1;
  for (const Ratio payoff : payoffs) {
    const Int128 both =
        Int128{scale} / std::gcd(scale, payoff.denominator()) * payoff.denominator();
    if (both > most) return std::nullopt;
    scale = static_cast<std::int64_t>(both);
  }
  return scale;
}

/// A denominator within a tenth of `most` that keeps all but the long decimals exact.
std::optional<std::int64_t> rounding_scale(std::span<const Ratio> payoffs, std::int64_t most) {
  std::vector<Ratio> kept;
  std::ranges::remove_copy_if(payoffs, std::back_inserter(kept), &Ratio::is_long_decimal);
  std::optional<std::int64_t> scale = common_denominator(kept, most);
  while (scale && *scale <= most / 10) *scale *= 10;
  return scale;
}

std::optional<Ratio> constant_sum_of(std::span<const Ratio> payoffs, int seats) {
  const auto sum_from = [&](auto first) { return std::accumulate(first, first + seats, Exact()); };
  const Exact sum = sum_from(payoffs.begin());
  for (auto ending = payoffs.begin(); ending != payoffs.end(); ending += seats) {
    if (sum_from(ending) != sum) return std::nullopt;
  }
  return sum.to_ratio();
}

/// The payoffs as whole numbers of 1/`scale`.
class Grid {
 public:
  Grid(std::span<Ratio> payoffs, int seats, std::int64_t scale)
      : payoffs_(payoffs), seats_(seats), scale_(scale) {
    for (const Ratio payoff : payoffs)
      units_.push_back((payoff.rounded(scale) * scale).numerator());
  }

  /// Gives all endings one sum, if none need move by more than `slack`. Says whether it did.
  bool level(double slack) {
    const std::optional<std::int64_t> sum = common_sum(std::llround(slack * scale_));
    for (std::size_t first = 0; sum && first < units_.size(); first += seats_) {
      units_[longest_from(first)] += *sum - sum_from(first);
    }
    return sum.has_value();
  }

  void write_back() const {
    for (std::size_t i = 0; i < units_.size(); ++i) payoffs_[i] = {units_[i], scale_};
  }

 private:
  std::int64_t sum_from(std::size_t first) const {
    return std::accumulate(&units_[first], &units_[first] + seats_, std::int64_t{0});
  }

  std::size_t longest_from(std::size_t first) const {
    const auto length = [](Ratio one) { return one.is_long_decimal() ? one.denominator() : 0; };
    return std::ranges::max_element(payoffs_.subspan(first, seats_), {}, length) - payoffs_.begin();
  }

  /// That of the endings without a long decimal, or else the shortest decimal that is near all.
  std::optional<std::int64_t> common_sum(std::int64_t slack) const {
    std::optional<std::int64_t> typed;
    std::int64_t least = sum_from(0);
    std::int64_t most = least;
    for (std::size_t first = 0; first < units_.size(); first += seats_) {
      const std::int64_t sum = sum_from(first);
      least = std::min(least, sum);
      most = std::max(most, sum);
      if (payoffs_[longest_from(first)].is_long_decimal()) continue;
      if (std::exchange(typed, sum).value_or(sum) != sum) return std::nullopt;
    }
    if (most > least + slack) return std::nullopt;
    if (typed) return typed;
    const std::int64_t middle = std::midpoint(least, most);
    for (std::int64_t parts = 1; parts <= scale_ / 10 && scale_ % parts == 0; parts *= 10) {
      const std::int64_t sum = (Ratio(middle, scale_).rounded(parts) * scale_).numerator();
      if (std::abs(sum - middle) <= slack) return sum;
    }
    return middle;
  }

  std::span<Ratio> payoffs_;
  std::size_t seats_;
  std::int64_t scale_;
  std::vector<std::int64_t> units_;
};

void settle_long_decimals(std::span<Ratio> payoffs, int seats, int rounds, std::int64_t finest) {
  const double largest = largest_of(payoffs);
  const auto fills_the_places = [](Ratio one) { return one.denominator() * last_place > 0.01; };
  if (largest < 1e-12 && std::ranges::any_of(payoffs, fills_the_places)) {
    throw Refusal("the payoffs are too small for 18 decimal places; use a smaller unit");
  }
  const std::optional<std::int64_t> exact = common_denominator(payoffs, finest);
  const std::optional<std::int64_t> scale = exact ? exact : rounding_scale(payoffs, finest);
  if (!scale || ((exact || rounds == 1) && constant_sum_of(payoffs, seats))) return;
  Grid grid(payoffs, seats, *scale);
  const double error = printing_error * largest + last_place + (exact ? 0 : 1.0 / *scale);
  if (grid.level(error * seats) || rounds > 1) grid.write_back();
}

}  // namespace

SettledPayoffs settle_payoffs(std::span<Ratio> payoffs, int seats, int rounds) {
  const double reach = std::max(1.0, largest_of(payoffs) * seats * rounds);
  const auto finest = static_cast<std::int64_t>(most_units / reach);
  if (std::ranges::any_of(payoffs, &Ratio::is_long_decimal)) {
    settle_long_decimals(payoffs, seats, rounds, finest);
  }
  const std::optional<std::int64_t> scale = common_denominator(payoffs, finest);
  if (!scale && rounds > 1) {
    throw Refusal(
        "the payoffs have too many digits to be added exactly over so many rounds; round them");
  }
  const auto [lowest, highest] = std::ranges::minmax(payoffs);
  const std::optional<Ratio> sum = constant_sum_of(payoffs, seats);
  return {{.seats = seats,
           .lowest_payoff = lowest * rounds,
           .highest_payoff = highest * rounds,
           .constant_sum = sum ? std::optional(*sum * rounds) : std::nullopt},
          scale};
}

}  // namespace agon
