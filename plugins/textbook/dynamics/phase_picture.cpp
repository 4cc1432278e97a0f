#include "phase_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

using Triple = std::array<double, 3>;

Exact share_of(const Mixture& mix, std::size_t move) {
  return mix.contains(move) ? mix.at(move) : 0;
}

/// How much more `a` than `b` earns against each move.
std::vector<Exact> lead_of(const Earnings& earnings, std::size_t a, std::size_t b) {
  std::vector<Exact> lead;
  for (std::size_t other = 0; other < earnings.size(); ++other) {
    lead.push_back(earnings[a][other] - earnings[b][other]);
  }
  return lead;
}

/// The mix in those proportions, if all have one sign.
std::optional<Mixture> inner_mix(Mixture weights) {
  const int sign = weights.begin()->second.sign();
  for (const auto& [move, weight] : weights) {
    if (sign == 0 || weight.sign() != sign) return std::nullopt;
  }
  normalise(weights);
  return weights;
}

void draw_rest_point(Figure& figure, Figure::Point at, const Mixture& mix,
                     const std::vector<Mixture>& stable) {
  const bool is_stable = std::ranges::count(stable, mix) != 0;
  figure.dot(at, is_stable ? Figure::Style::bold : Figure::Style::dashed)
      .means(is_stable ? "evolutionarily stable" : "another rest point");
}

/// Draws the way from all `a` to all `b`, and returns the rest point between them.
std::optional<Mixture> draw_edge(Figure& figure, const Earnings& earnings, std::size_t a,
                                 std::size_t b, Figure::Point from, Figure::Point to) {
  const std::vector<Exact> lead = lead_of(earnings, b, a);
  if (lead[a] == 0 && lead[b] == 0) {
    figure.line({from, to}, Figure::Style::bold).means("all at rest");
    return std::nullopt;
  }
  const auto draw_arrow = [&](double start, double end, int sign) {
    const auto at = [&](double part) {
      return Figure::Point{std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
    };
    const double middle = (start + end) / 2;
    if (end - start > 0.08) figure.arrow({at(middle), at(middle + sign * 0.015)});
  };
  std::optional<Mixture> rest = inner_mix({{a, lead[b]}, {b, -lead[a]}});
  if (rest) {
    draw_arrow(0, rest->at(b).to_double(), lead[a].sign());
    draw_arrow(rest->at(b).to_double(), 1, lead[b].sign());
  } else {
    draw_arrow(0, 1, (lead[a] + lead[b]).sign());
  }
  return rest;
}

Figure phase_line(const std::vector<std::string>& moves, const Earnings& earnings,
                  const std::vector<Mixture>& stable) {
  Figure figure{.name = "phase",
                .title = concat("How the share of ", moves[0], " changes"),
                .caption = "The curve is the rate of change: above the line, the share grows.",
                .width = 460};
  const std::vector<Exact> lead = lead_of(earnings, 0, 1);
  constexpr int steps = 100;
  std::vector<Figure::Point> curve;
  double fastest = 0;
  for (int step = 0; step <= steps; ++step) {
    const double x = static_cast<double>(step) / steps;
    curve.push_back({x, x * (1 - x) * std::lerp(lead[1].to_double(), lead[0].to_double(), x)});
    fastest = std::max(fastest, std::abs(curve.back().y));
  }
  if (fastest > 0) {
    for (Figure::Point& point : curve) point.y *= 0.16 / fastest;
    figure.line(std::move(curve), Figure::Style::dashed).coloured(0);
  }
  figure.line({{0, 0}, {1, 0}});
  if (const auto rest = draw_edge(figure, earnings, 1, 0, {0, 0}, {1, 0})) {
    const Figure::Point at{rest->at(0).to_double(), 0};
    draw_rest_point(figure, at, *rest, stable);
    figure.label(at, readable(rest->at(0)),
                 lead[0] > 0 ? Figure::Side::above_left : Figure::Side::above_right);
  }
  draw_rest_point(figure, {0, 0}, {{1, 1}}, stable);
  draw_rest_point(figure, {1, 0}, {{0, 1}}, stable);
  figure.label({0, 0}, "all " + moves[1], Figure::Side::left);
  figure.label({1, 0}, "all " + moves[0], Figure::Side::right);
  return figure;
}

Figure::Point point_of(const Triple& shares) {
  return Figure::shares(shares[0], shares[1], shares[2]);
}

Figure::Point point_of(const Mixture& mix) {
  return Figure::shares(share_of(mix, 0).to_double(), share_of(mix, 1).to_double(),
                        share_of(mix, 2).to_double());
}

double distance(Figure::Point a, Figure::Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// Paths through the triangle, each begun as far as can be from those before it.
class Orbits {
 public:
  explicit Orbits(const Earnings& earnings) {
    for (std::size_t move = 0; move < 3; ++move) {
      // Only differences within a column matter, and a large common part would drown them.
      const std::vector<Exact> lead = lead_of(earnings, move, 0);
      for (std::size_t other = 0; other < 3; ++other) leads_[move][other] = lead[other].to_double();
    }
  }

  void draw(Figure& figure) {
    constexpr int parts = 16;
    constexpr double least_gap = 0.055;
    std::vector<Triple> starts;
    for (int a = 1; a < parts; ++a) {
      for (int b = 1; a + b < parts; ++b) {
        starts.push_back({1.0 * a / parts, 1.0 * b / parts, 1.0 * (parts - a - b) / parts});
      }
    }
    std::vector<double> gaps(starts.size(), 1);
    for (auto widest = gaps.begin() + std::ssize(gaps) / 2; *widest > least_gap;
         widest = std::ranges::max_element(gaps)) {
      const std::vector<Figure::Point> path = draw_through(figure, starts[widest - gaps.begin()]);
      for (std::size_t i = 0; i < starts.size(); ++i) {
        for (const Figure::Point point : path) {
          gaps[i] = std::min(gaps[i], distance(point, point_of(starts[i])));
        }
      }
    }
  }

 private:
  static constexpr double stride = 0.008;

  /// Of length 1, or 0 at rest.
  Triple heading(const Triple& shares) const {
    Triple earned{};
    double mean = 0;
    for (std::size_t move = 0; move < 3; ++move) {
      for (std::size_t other = 0; other < 3; ++other) {
        earned[move] += leads_[move][other] * shares[other];
      }
      mean += shares[move] * earned[move];
    }
    for (std::size_t move = 0; move < 3; ++move)
      earned[move] = shares[move] * (earned[move] - mean);
    const double speed = std::hypot(earned[0], earned[1], earned[2]);
    for (double& part : earned) part = speed > 0 ? part / speed : 0;
    return earned;
  }

  /// By Runge and Kutta's method, until it comes to rest or round to its start.
  std::vector<Figure::Point> follow(Triple shares, double step, bool& is_closed) const {
    constexpr std::size_t most_steps = 450;
    const auto moved = [](Triple from, const Triple& way, double length) {
      for (std::size_t move = 0; move < 3; ++move) from[move] += length * way[move];
      return from;
    };
    std::vector<Figure::Point> path{point_of(shares)};
    while (path.size() < most_steps && !is_closed) {
      const Triple a = heading(shares);
      const Triple b = heading(moved(shares, a, step / 2));
      const Triple c = heading(moved(shares, b, step / 2));
      const Triple d = heading(moved(shares, c, step));
      const bool turns_back = a[0] * d[0] + a[1] * d[1] + a[2] * d[2] < 0.5;
      shares =
          moved(moved(moved(moved(shares, a, step / 6), b, step / 3), c, step / 3), d, step / 6);
      if (turns_back || std::ranges::min(shares) < 0.004) break;
      path.push_back(point_of(shares));
      is_closed = path.size() > 8 && distance(path.back(), path.front()) < stride / 2;
    }
    return path;
  }

  std::vector<Figure::Point> draw_through(Figure& figure, const Triple& start) const {
    bool is_closed = false;
    const std::vector<Figure::Point> ahead = follow(start, stride, is_closed);
    std::vector<Figure::Point> path = follow(start, -stride, is_closed);
    std::ranges::reverse(path);
    path.insert(path.end(), ahead.begin() + 1, ahead.end());
    if (path.size() > 1) figure.line(path, Figure::Style::faint);
    if (ahead.size() > 4) figure.arrow({ahead[0], ahead[2]}, Figure::Style::faint).coloured(0);
    return path;
  }

  std::array<Triple, 3> leads_{};
};

Figure phase_triangle(const std::vector<std::string>& moves, const Earnings& earnings,
                      const std::vector<Mixture>& stable) {
  Figure figure{.name = "phase",
                .title = "How the population changes",
                .caption = "The nearer a corner, the larger that move's share.",
                .width = 420};
  Orbits(earnings).draw(figure);
  figure.triangle(moves[0], moves[1], moves[2]);
  std::set<Mixture> rest_points;
  for (std::size_t a = 0; a < 3; ++a) {
    const std::size_t b = (a + 1) % 3;
    rest_points.insert({{a, 1}});
    const auto rest =
        draw_edge(figure, earnings, a, b, point_of(Mixture{{a, 1}}), point_of(Mixture{{b, 1}}));
    if (rest) rest_points.insert(*rest);
  }
  // Inside, all three earn the same: at one point, or along a line from edge to edge.
  const std::vector<Exact> u = lead_of(earnings, 1, 0);
  const std::vector<Exact> v = lead_of(earnings, 2, 0);
  std::vector<Figure::Point> level;
  for (const Mixture& mix : rest_points) {
    if (earned_against(u, mix) == 0 && earned_against(v, mix) == 0) level.push_back(point_of(mix));
  }
  if (level.size() == 2) figure.line(level, Figure::Style::bold).means("all at rest");
  if (level.size() == 3) figure.polygon(level, Figure::Style::bold).means("all at rest");
  const auto inner = inner_mix({{0, u[1] * v[2] - u[2] * v[1]},
                                {1, u[2] * v[0] - u[0] * v[2]},
                                {2, u[0] * v[1] - u[1] * v[0]}});
  if (inner) rest_points.insert(*inner);
  for (const Mixture& mix : rest_points) draw_rest_point(figure, point_of(mix), mix, stable);
  return figure;
}

}  // namespace

std::optional<Figure> phase_picture(const std::vector<std::string>& moves, const Earnings& earnings,
                                    const std::vector<Mixture>& stable) {
  if (moves.size() == 2) return phase_line(moves, earnings, stable);
  if (moves.size() == 3) return phase_triangle(moves, earnings, stable);
  return std::nullopt;
}

}  // namespace agon::textbook
