// Predicts along the tangent, and corrects across it by Newton's method.
#include "logit_path.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agon::textbook {
namespace {

/// Small enough to draw the path, and not to land on another.
constexpr double largest_change_of_chance = 0.03;

double inner(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

LogitPath::LogitPath(SmoothGame& game) : game_(game) {
  for (const auto [first, end] : game.blocks()) {
    point_.resize(end, -std::log(static_cast<double>(end - first)));
  }
  point_.push_back(0);
  heading_.point.resize(point_.size());
  heading_.point.back() = 1;
  heading_ = heading_at(point_).value();
}

std::vector<double> LogitPath::chances_at(const Point& point) {
  std::vector<double> chances(point.begin(), point.end() - 1);
  for (double& chance : chances) chance = std::exp(chance);
  return chances;
}

/// Newton's equations for a change of the point, the last of which keeps it square to `across`.
Grid<double> LogitPath::linearised(const Point& point, const Point& across) {
  const std::vector<double> chances = chances_at(point);
  const std::size_t size = chances.size();
  const double lambda = point.back();
  game_.evaluate(chances);
  game_.work += std::pow(static_cast<double>(size), 3) / 3;
  Grid<double> rows(size, std::vector<double>(size + 2));
  for (const auto [first, end] : game_.blocks()) {
    std::size_t likeliest = first;
    for (std::size_t move = first; move < end; ++move) {
      if (point[move] > point[likeliest]) likeliest = move;
    }
    // Each move is compared with the likeliest, whose own row says that the chances add up to 1.
    rows[likeliest].back() = 1;
    for (std::size_t move = first; move < end; ++move) {
      rows[likeliest][move] = chances[move];
      rows[likeliest].back() -= chances[move];
      if (move == likeliest) continue;
      std::vector<double>& row = rows[move];
      for (std::size_t j = 0; j < size; ++j) {
        row[j] = lambda * chances[j] * (game_.slope(likeliest, j) - game_.slope(move, j));
      }
      row[move] += 1;
      row[likeliest] -= 1;
      row[size] = game_.worth(likeliest) - game_.worth(move);
      row.back() = point[likeliest] - point[move] - lambda * row[size];
    }
  }
  rows.emplace_back(across).push_back(0);
  return rows;
}

std::optional<LogitPath::Point> LogitPath::corrected(Point point, const Point& across) {
  const double enough = 1e-11 + 1e-14 * std::abs(point.back());
  for (double allowed = 0.1;;) {
    Grid<double> rows = linearised(point, across);
    const auto is_met = [&](const auto& row) { return std::abs(row.back()) <= enough; };
    if (std::ranges::all_of(rows, is_met)) return point;
    const std::optional<RoughSolution> change = solve_roughly(std::move(rows));
    if (!change) return std::nullopt;
    double largest = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
      largest = std::max(largest, std::abs(change->point[i]) / (1 + std::abs(point[i])));
      point[i] += change->point[i];
    }
    if (largest >= allowed) return std::nullopt;
    allowed = largest / 2;
  }
}

std::optional<RoughSolution> LogitPath::heading_at(const Point& point) {
  Grid<double> rows = linearised(point, heading_.point);
  for (std::vector<double>& row : rows) row.back() = &row == &rows.back() ? 1 : 0;
  std::optional<RoughSolution> heading = solve_roughly(std::move(rows));
  if (!heading) return std::nullopt;
  const double length = std::sqrt(inner(heading->point, heading->point));
  for (double& part : heading->point) part /= length;
  return heading;
}

bool LogitPath::try_step(double goal) {
  const double rise = heading_.point.back();
  const bool lands = lambda() + step_ * rise >= goal;
  if (lands) step_ = (goal - lambda()) / rise;
  Point guess = point_;
  for (std::size_t i = 0; i < guess.size(); ++i) guess[i] += step_ * heading_.point[i];
  Point along_lambda(guess.size());
  along_lambda.back() = 1;
  std::optional<Point> next = corrected(guess, lands ? along_lambda : heading_.point);
  if (!next || (!lands && next->back() > goal)) return false;
  if (lands) next->back() = goal;

  const std::vector<double> before = chances();
  const std::vector<double> after = chances_at(*next);
  const auto is_near = [](double a, double b) {
    return std::abs(a - b) <= largest_change_of_chance;
  };
  if (!std::ranges::equal(before, after, is_near)) return false;
  const std::optional<RoughSolution> heading = heading_at(*next);
  if (heading) {
    // The orientation turns over at a fork, but also after a jump across a sharp bend.
    const bool may_have_jumped =
        heading->orientation != heading_.orientation && step_ > 1e-4 * (1 + lambda());
    if (may_have_jumped || inner(heading->point, heading_.point) < 0.95) return false;
    heading_ = *heading;
  } else if (!lands) {
    return false;
  }
  point_ = std::move(*next);
  return true;
}

bool LogitPath::advance(double goal) {
  while (!try_step(goal)) {
    step_ /= 2;
    if (step_ < 1e-12 * (1 + lambda())) return false;
  }
  step_ *= 1.6;
  return true;
}

}  // namespace agon::textbook
