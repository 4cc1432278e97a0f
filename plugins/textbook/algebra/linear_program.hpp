#pragma once

#include <agon/lab.hpp>

#include "tableau.hpp"

namespace agon::textbook {

/// The greatest `gains` · x among the points x ≥ 0 that keep within every row's bound.
struct LinearProgram {
  std::vector<Exact> gains;
  Grid<Exact> rows{};  ///< Each ends in its bound.

  void at_most(std::vector<Exact> row, const Exact& bound);
  void at_least(std::vector<Exact> row, const Exact& bound);
};

struct Optimum {
  Exact value;
  std::vector<Exact> point;   ///< A vertex.
  std::vector<Exact> prices;  ///< By row: a vertex that solves the dual program.
};

/// Exact. Nothing if no point fits, or there is no greatest gain.
std::optional<Optimum> maximise(LinearProgram program, const Lab& lab);

}  // namespace agon::textbook
