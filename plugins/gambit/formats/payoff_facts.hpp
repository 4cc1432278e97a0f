#pragma once

#include <agon/exact.hpp>
#include <agon/facts.hpp>
#include <algorithm>
#include <numeric>
#include <span>

namespace agon::gambit {

/// Gathers the bounds and the constant sum, if any, from all the ways in which a game can end.
class PayoffFacts {
 public:
  void add(std::span<const Ratio> by_seat) {
    const auto [lowest, highest] = std::ranges::minmax(by_seat);
    const std::optional<Ratio> sum =
        std::accumulate(by_seat.begin(), by_seat.end(), Exact()).to_ratio();
    if (!facts_) {
      facts_ = Facts{.seats = static_cast<int>(by_seat.size()),
                     .lowest_payoff = lowest,
                     .highest_payoff = highest,
                     .constant_sum = sum};
    }
    facts_->lowest_payoff = std::min(facts_->lowest_payoff, lowest);
    facts_->highest_payoff = std::max(facts_->highest_payoff, highest);
    if (facts_->constant_sum != sum) facts_->constant_sum.reset();
  }

  /// After at least one `add`.
  const Facts& facts() const { return facts_.value(); }

 private:
  std::optional<Facts> facts_;
};

}  // namespace agon::gambit
