// Strengths are in log odds: a does better than b with chance 1 / (1 + e^(b - a)).
#include "tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace agon::tournament {
namespace {

using Vector = std::vector<double>;

constexpr double central_rating = 1500;
constexpr double elo_per_log_odds = 400 / std::numbers::ln10;
/// The prior is normal, with a deviation of 500 Elo. It keeps a rating finite at 100-0.
constexpr double prior_precision = (elo_per_log_odds / 500) * (elo_per_log_odds / 500);

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

class RatingModel {
 public:
  RatingModel(const Ledger& ledger, const Stop& stop) : strengths_(ledger.entrants.size()) {
    for (const auto& [pair, meeting] : ledger.meetings) {
      const auto points = [&](const HalfPoints& halves) {
        return static_cast<double>(std::reduce(halves.begin(), halves.end())) / 2;
      };
      pairs_.push_back({pair.first, pair.second, &meeting, points(meeting.half_points[0]),
                        points(meeting.half_points[1])});
    }
    fit(stop);
  }

  double strength(std::size_t entrant) const { return strengths_[entrant]; }
  /// How far half a point more or less would move the entrant's strength.
  double half_point(std::size_t entrant) const { return 0.5 / curvatures_[entrant]; }

  /// How far one bucket's matches pull each strength: the jackknife, to first order.
  Vector pull_of(int bucket) const {
    Vector surplus(strengths_.size());
    for (const Pair& pair : pairs_) {
      const auto& halves = pair.meeting->half_points;
      add_surplus(pair, static_cast<double>(halves[0][bucket]) / 2,
                  static_cast<double>(halves[1][bucket]) / 2, surplus);
    }
    return solve(surplus);
  }

 private:
  struct Pair {
    int a;
    int b;
    const Meeting* meeting;
    double points_of_a;
    double points_of_b;
    double chance_of_a = 0;
    double chance_of_b = 0;
    double weight = 0;
  };

  /// Newton's method. Curvature rises as a lead shrinks, so a step that shrinks one much would
  /// overshoot, and is shortened.
  void fit(const Stop& stop) {
    constexpr int most_steps = 200;
    constexpr double most_shrinking = 1;
    constexpr double settled = 1e-7;
    for (int steps = 0; steps < most_steps; ++steps) {
      stop.check();
      const Vector step = solve(linearise());
      double length = 0;
      double share = 1;
      for (const Pair& pair : pairs_) {
        const double lead = strengths_[pair.a] - strengths_[pair.b];
        const double change = step[pair.a] - step[pair.b];
        length = std::max(length, std::abs(change));
        if (lead * change < 0) share = std::min(share, most_shrinking / std::abs(change));
      }
      for (std::size_t i = 0; i < step.size(); ++i) strengths_[i] += share * step[i];
      if (length < settled) return;
    }
  }

  /// Sets the curvature of the log posterior at the present strengths, and returns its slope.
  Vector linearise() {
    Vector slope;
    for (const double strength : strengths_) slope.push_back(-prior_precision * strength);
    curvatures_.assign(strengths_.size(), prior_precision);
    for (Pair& pair : pairs_) {
      const double lead = strengths_[pair.a] - strengths_[pair.b];
      pair.chance_of_a = 1 / (1 + std::exp(-lead));
      pair.chance_of_b = 1 / (1 + std::exp(lead));
      pair.weight = (pair.points_of_a + pair.points_of_b) * pair.chance_of_a * pair.chance_of_b;
      curvatures_[pair.a] += pair.weight;
      curvatures_[pair.b] += pair.weight;
      add_surplus(pair, pair.points_of_a, pair.points_of_b, slope);
    }
    return slope;
  }

  /// Adds the points that each of a pair won beyond those expected.
  static void add_surplus(const Pair& pair, double points_of_a, double points_of_b, Vector& sums) {
    const double surplus = points_of_a * pair.chance_of_b - points_of_b * pair.chance_of_a;
    sums[pair.a] += surplus;
    sums[pair.b] -= surplus;
  }

  void bend(const Vector& direction, Vector& out) const {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = prior_precision * direction[i];
    for (const Pair& pair : pairs_) {
      const double force = pair.weight * (direction[pair.a] - direction[pair.b]);
      out[pair.a] += force;
      out[pair.b] -= force;
    }
  }

  /// The shift of strengths that absorbs `surplus`, by conjugate gradients, whose cost grows
  /// with the pairs that met and not with the square of the field.
  Vector solve(Vector surplus) const {
    constexpr int most_rounds = 1000;
    constexpr double tolerance = 1e-16;
    const std::size_t size = surplus.size();
    Vector shift(size), scaled(size), direction(size), bent(size);
    double first_error = 0;
    double last_error = 1;
    for (int round = 0; round < most_rounds; ++round) {
      for (std::size_t i = 0; i < size; ++i) scaled[i] = surplus[i] / curvatures_[i];
      const double error = dot(surplus, scaled);
      if (round == 0) first_error = error;
      if (error <= first_error * tolerance) break;
      for (std::size_t i = 0; i < size; ++i) {
        direction[i] = scaled[i] + error / last_error * direction[i];
      }
      bend(direction, bent);
      const double length = error / dot(direction, bent);
      for (std::size_t i = 0; i < size; ++i) {
        shift[i] += length * direction[i];
        surplus[i] -= length * bent[i];
      }
      last_error = error;
    }
    // Exact shifts add up to nothing. Rounding drifts that way, where only the prior resists.
    const double drift = std::reduce(shift.begin(), shift.end()) / static_cast<double>(size);
    for (double& one : shift) one -= drift;
    return shift;
  }

  std::vector<Pair> pairs_;
  Vector strengths_;
  Vector curvatures_;
};

int buckets_in(const Ledger& ledger) {
  int buckets = 0;
  for (const Score& score : ledger.entrants) {
    while (buckets < Tally::bucket_count && score.payoff.counts[buckets] != 0) ++buckets;
  }
  return buckets;
}

/// By entrant. With a single deal, only the prior limits it.
Vector standard_errors(const RatingModel& model, std::size_t size, int buckets, const Stop& stop) {
  if (buckets < 2) return Vector(size, 1 / std::sqrt(prior_precision));
  Vector sums(size), squares(size);
  for (int bucket = 0; bucket < buckets; ++bucket) {
    stop.check();
    const Vector pull = model.pull_of(bucket);
    for (std::size_t i = 0; i < size; ++i) {
      sums[i] += pull[i];
      squares[i] += pull[i] * pull[i];
    }
  }
  Vector errors;
  for (std::size_t i = 0; i < size; ++i) {
    const double spread = std::max(0.0, squares[i] - sums[i] * sums[i] / buckets);
    errors.push_back(std::sqrt(spread * buckets / (buckets - 1)));
  }
  return errors;
}

/// To a hundredth, so that equal results give equal ratings despite rounding on the way.
double to_rating(double strength) {
  return std::round((central_rating + strength * elo_per_log_odds) * 100) / 100;
}

}  // namespace

std::vector<Estimate> rate(const Ledger& ledger, bool with_intervals, const Stop& stop) {
  constexpr double undefined = std::numeric_limits<double>::quiet_NaN();
  constexpr double normal_975 = 1.96;
  const std::size_t size = ledger.entrants.size();
  const RatingModel model(ledger, stop);
  const int buckets = buckets_in(ledger);
  const Vector errors = with_intervals ? standard_errors(model, size, buckets, stop) : Vector(size);
  const double quantile = buckets < 2 ? normal_975 : student_t_975(buckets - 1);

  std::vector<bool> has_met(size);
  for (const auto& [pair, meeting] : ledger.meetings) {
    if (pair.first != pair.second) has_met[pair.first] = has_met[pair.second] = true;
  }
  std::vector<Estimate> ratings;
  for (std::size_t i = 0; i < size; ++i) {
    const double strength = has_met[i] ? model.strength(i) : undefined;
    // Buckets that all agree, as at 100-0, still leave room for a result not yet seen.
    const double reach = with_intervals ? std::hypot(quantile * errors[i], model.half_point(i)) : 0;
    ratings.push_back({to_rating(strength), to_rating(strength - reach),
                       to_rating(strength + reach), errors[i] * elo_per_log_odds});
  }
  return ratings;
}

}  // namespace agon::tournament
