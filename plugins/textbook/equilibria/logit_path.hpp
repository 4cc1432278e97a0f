#pragma once

#include "algebra/linear_system.hpp"
#include "smooth_game.hpp"

namespace agon::textbook {

/// The principal branch of the logit equilibria, in which a move's chance is in proportion to
/// exp(lambda · worth). It starts at even chances, may turn back, and tends to a Nash equilibrium.
/// Where it forks, it is followed straight on.
class LogitPath {
 public:
  explicit LogitPath(SmoothGame& game);

  double lambda() const { return point_.back(); }
  std::vector<double> chances() const { return chances_at(point_); }
  /// Goes a little further, but lands on `goal` and does not pass it. False if the way is lost.
  bool advance(double goal);

 private:
  /// The logarithm of each chance, and lambda.
  using Point = std::vector<double>;

  static std::vector<double> chances_at(const Point& point);
  Grid<double> linearised(const Point& point, const Point& across);
  std::optional<Point> corrected(Point point, const Point& across);
  std::optional<RoughSolution> heading_at(const Point& point);
  bool try_step(double goal);

  SmoothGame& game_;
  Point point_;
  RoughSolution heading_;
  double step_ = 0.1;
};

}  // namespace agon::textbook
