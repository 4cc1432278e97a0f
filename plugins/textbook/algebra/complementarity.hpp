#pragma once

#include <agon/lab.hpp>

#include "tableau.hpp"

namespace agon::textbook {

/// A vertex z ≥ 0 that keeps within every row's bound, and meets that of row i wherever z[i] > 0.
/// Each row ends in its bound. Exact, by Lemke's method; nothing if that ends on a ray, or takes
/// more than `most_work` operations in floating point.
std::optional<std::vector<Exact>> complementary_point(Grid<Exact> rows, double most_work,
                                                      const Lab& lab);

}  // namespace agon::textbook
