#include "complementarity.hpp"

#include <algorithm>

#include "linear_system.hpp"

namespace agon::textbook {
namespace {

/// A further variable, the cover, loosens every row by a random amount. It enters first, then each
/// leaving variable's complement does, until the cover is 0 again.
template <class Number>
std::optional<Basis> lemke(Grid<Number> rows, Rng& rng, double& pivots_left, const Lab& lab) {
  const std::size_t cover = rows.size();
  for (std::vector<Number>& row : rows) {
    constexpr int grain = 1 << 24;
    auto amount = Number(-grain - rng.below(grain));
    if constexpr (std::is_same_v<Number, double>) amount /= grain;
    row.insert(row.end() - 1, amount);
  }
  const auto need = [&](const std::vector<Number>& row) { return row.back() / row[cover]; };
  const auto home =
      static_cast<std::size_t>(std::ranges::max_element(rows, {}, need) - rows.begin());
  if (rows[home].back() >= 0) return Basis{};

  Tableau<Number> tableau(std::move(rows), cover, cover + 1);
  const std::size_t bounds = tableau.columns();
  tableau.pivot(home, cover);
  std::size_t column = cover;
  while (pivots_left > 0) {
    const std::size_t left = tableau.nonbasic(column);
    column = tableau.place(left < cover ? left + bounds : left - bounds);
    const std::optional<std::size_t> row = tableau.leaving_row(column);
    if (!row) break;
    const Number step = tableau.at(*row, bounds) / tableau.at(*row, column);
    if (tableau.at(home, column) > negligible<Number>() &&
        tableau.at(home, bounds) - step * tableau.at(home, column) <= negligible<Number>()) {
      tableau.pivot(home, column);
      return tableau.basis();
    }
    tableau.pivot(*row, column);
    lab.progress();
    --pivots_left;
  }
  return std::nullopt;
}

std::optional<std::vector<Exact>> point_at(const Grid<Exact>& rows,
                                           const std::optional<Basis>& basis, const Lab& lab) {
  if (!basis) return std::nullopt;
  auto found = solve_basis(rows, std::vector<Exact>(rows.size()), *basis, lab);
  if (!found) return std::nullopt;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const int slack = found->slack(rows[i]).sign();
    const int coordinate = found->point[i].sign();
    if (slack < 0 || coordinate < 0 || slack * coordinate != 0) return std::nullopt;
  }
  for (Exact& coordinate : found->point) coordinate /= found->denominator;
  return std::move(found->point);
}

}  // namespace

std::optional<std::vector<Exact>> complementary_point(Grid<Exact> rows, double most_work,
                                                      const Lab& lab) {
  for (std::vector<Exact>& row : rows) make_whole(row);
  const auto size = static_cast<double>(rows.size());
  const double most_pivots = most_work / (size * size);
  Rng rng(1);
  // Paths differ greatly in length, so a long one is left for another.
  double allowed = 10 * size;
  double left = most_pivots;
  while (left > 0 && allowed < 1000 * size) {
    double pivots = std::min(allowed, left);
    left -= pivots;
    const std::optional<Basis> guess = lemke(balanced(rows), rng, pivots, lab);
    if (auto point = point_at(rows, guess, lab)) return point;
    left += pivots;
    allowed *= 1.5;
  }
  constexpr double cost_of_exactness = 200;
  double pivots = most_pivots / cost_of_exactness;
  return point_at(rows, lemke(rows, rng, pivots, lab), lab);
}

}  // namespace agon::textbook
