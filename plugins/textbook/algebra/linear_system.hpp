#pragma once

#include <agon/lab.hpp>

#include "tableau.hpp"

namespace agon::textbook {

/// Whole numbers over one positive denominator.
struct BasicSolution {
  Exact denominator;
  std::vector<Exact> point;   ///< By column. It meets the basis's rows exactly.
  std::vector<Exact> prices;  ///< By row. They add the rows up to `gains` in the basis's columns.

  /// How far the point is from a row's bound, times the denominator.
  Exact slack(const std::vector<Exact>& row) const;
};

/// Each row ends in its bound, and all numbers are whole. Nothing if the basis is singular.
std::optional<BasicSolution> solve_basis(std::span<const std::vector<Exact>> rows,
                                         std::span<const Exact> gains, Basis basis, const Lab& lab);

struct RoughSolution {
  std::vector<double> point;
  int orientation = 1;        ///< The determinant's sign.
  double smallest_pivot = 0;  ///< Near 0 if the equations are nearly singular.
};

/// As many equations as unknowns, each ending in its right-hand side. Nothing if singular.
std::optional<RoughSolution> solve_roughly(Grid<double> equations);

}  // namespace agon::textbook
