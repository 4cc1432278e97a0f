// Means and 95% intervals that come out the same in whatever order the deals are added.
#pragma once

#include <agon/ratio.hpp>
#include <agon/value.hpp>
#include <array>
#include <cstdint>
#include <optional>

namespace agon {

struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
  double standard_error = 0;
};

/// Fixed-point sums in buckets by deal number. All matches of a deal share a bucket, so the
/// spread between buckets counts the deal as the unit, even across tables that share deals.
/// Values must lie within ±10^12.
struct Tally {
  static constexpr int bucket_count = 32;
  /// A multiple of every number up to 18, so that shared wins add up exactly.
  static constexpr std::int64_t unit = std::int64_t{12'252'240} << 20;

  std::array<Int128, bucket_count> sums{};
  std::array<std::int64_t, bucket_count> counts{};

  static constexpr std::size_t bucket_of(std::int64_t deal) {
    return static_cast<std::size_t>(deal) % bucket_count;
  }
  static constexpr Int128 to_fixed(Ratio value) {
    const Int128 scaled = Int128{value.numerator()} * unit;
    // Not `== 1`, which GCC folds into a 128-bit division on every call.
    return value.denominator() > 1 ? scaled / value.denominator() : scaled;
  }
  static constexpr Int128 real_to_fixed(double value) {
    return static_cast<Int128>(value * static_cast<double>(unit));
  }

  void add(std::int64_t deal, Ratio value) { add_fixed(deal, to_fixed(value)); }
  void add_real(std::int64_t deal, double value) { add_fixed(deal, real_to_fixed(value)); }
  void add_fixed(std::int64_t deal, Int128 value, std::int64_t count = 1) {
    sums[bucket_of(deal)] += value;
    counts[bucket_of(deal)] += count;
  }
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;

  std::int64_t count() const;
  /// NaN when nothing was added.
  double mean() const;
  /// Student's t over the buckets, leaning with their skew. If all agree, it reaches towards each
  /// known bound by what `deals` deals cannot rule out, and `standard_error` is 0. An end that
  /// cannot be told, as after a single deal, is the bound, or infinite.
  Estimate estimate(std::int64_t deals, std::optional<double> lowest = {},
                    std::optional<double> highest = {}) const;
};

/// The mean of `a` less that of `b`, paired by deal. `range` bounds its size, if known.
Estimate estimate_difference(const Tally& a, const Tally& b, std::int64_t deals,
                             std::optional<double> range = {});

/// The 97.5% quantile of Student's t, for 1 to 31 degrees of freedom.
double student_t_975(int degrees_of_freedom);

}  // namespace agon
