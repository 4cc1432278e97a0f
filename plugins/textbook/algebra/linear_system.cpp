#include "linear_system.hpp"

#include <algorithm>
#include <cmath>

namespace agon::textbook {
namespace {

/// Bareiss's elimination of all but the last row and column. What it would clear below the
/// diagonal stays, since that solves the transposed system. `order` follows the swaps of rows.
bool factorise(Grid<Exact>& grid, std::vector<std::size_t>& order, const Lab& lab) {
  const std::size_t size = order.size();
  Exact divisor = 1;
  for (std::size_t step = 0; step < size; ++step) {
    std::size_t found = step;
    while (found < size && grid[found][step].sign() == 0) ++found;
    if (found == size) return false;
    std::swap(grid[step], grid[found]);
    std::swap(order[step], order[found]);
    const std::vector<Exact>& top = grid[step];
    for (std::size_t i = step + 1; i <= size; ++i) {
      std::vector<Exact>& row = grid[i];
      const bool only_scales = row[step].sign() == 0;
      if (only_scales && top[step] == divisor) continue;
      for (std::size_t j = step + 1; j <= size; ++j) {
        if (row[j].sign() == 0 && (only_scales || top[j].sign() == 0)) continue;
        row[j] = cross_quotient(row[j], top[step], row[step], top[j], divisor);
      }
    }
    divisor = top[step];
    lab.progress();
  }
  return true;
}

}  // namespace

Exact BasicSolution::slack(const std::vector<Exact>& row) const {
  Exact left = row.back() * denominator;
  for (std::size_t j = 0; j < point.size(); ++j) {
    if (point[j].sign() != 0 && row[j].sign() != 0) left -= row[j] * point[j];
  }
  return left;
}

std::optional<BasicSolution> solve_basis(std::span<const std::vector<Exact>> rows,
                                         std::span<const Exact> gains, Basis basis,
                                         const Lab& lab) {
  const std::size_t size = basis.rows.size();
  Grid<Exact> grid(size + 1, std::vector<Exact>(size + 1));
  for (std::size_t i = 0; i < size; ++i) {
    const std::vector<Exact>& row = rows[basis.rows[i]];
    for (std::size_t j = 0; j < size; ++j) grid[i][j] = row[basis.columns[j]];
    grid[i][size] = row.back();
    grid[size][i] = gains[basis.columns[i]];
  }
  if (!factorise(grid, basis.rows, lab)) return std::nullopt;

  const Exact last = size == 0 ? 1 : grid[size - 1][size - 1];
  BasicSolution found{last * last.sign(), std::vector<Exact>(gains.size()),
                      std::vector<Exact>(rows.size())};
  for (std::size_t i = size; i-- > 0;) {
    Exact coordinate = found.denominator * grid[i][size];
    Exact price = found.denominator * grid[size][i];
    for (std::size_t j = i + 1; j < size; ++j) {
      if (grid[i][j].sign() != 0) coordinate -= grid[i][j] * found.point[basis.columns[j]];
      if (grid[j][i].sign() != 0) price -= grid[j][i] * found.prices[basis.rows[j]];
    }
    found.point[basis.columns[i]] = coordinate / grid[i][i];
    found.prices[basis.rows[i]] = price / grid[i][i];
  }
  return found;
}

std::optional<RoughSolution> solve_roughly(Grid<double> equations) {
  const std::size_t size = equations.size();
  RoughSolution found{.point = std::vector<double>(size), .smallest_pivot = HUGE_VAL};
  for (std::size_t step = 0; step < size; ++step) {
    const auto rest = std::span(equations).subspan(step);
    const auto largest =
        std::ranges::max_element(rest, {}, [&](const auto& row) { return std::abs(row[step]); });
    if (largest != rest.begin()) found.orientation *= -1;
    std::iter_swap(largest, rest.begin());
    const std::vector<double>& top = rest.front();
    if (!std::isnormal(top[step])) return std::nullopt;
    if (top[step] < 0) found.orientation *= -1;
    found.smallest_pivot = std::min(found.smallest_pivot, std::abs(top[step]));
    for (std::vector<double>& row : rest.subspan(1)) {
      const double factor = row[step] / top[step];
      if (factor == 0) continue;
      for (std::size_t j = step; j <= size; ++j) row[j] -= factor * top[j];
    }
  }
  for (std::size_t i = size; i-- > 0;) {
    double rest = equations[i][size];
    for (std::size_t j = i + 1; j < size; ++j) rest -= equations[i][j] * found.point[j];
    found.point[i] = rest / equations[i][i];
    if (!std::isfinite(found.point[i])) return std::nullopt;
  }
  return found;
}

}  // namespace agon::textbook
