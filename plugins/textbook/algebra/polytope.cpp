#include "polytope.hpp"

#include <algorithm>
#include <unordered_set>

#include "tableau.hpp"

namespace agon::textbook {
namespace {

constexpr std::size_t bases_between_pulses = 256;

Polytope::Vertex vertex_at(const Tableau<Exact>& tableau) {
  Polytope::Vertex vertex;
  for (std::size_t variable = 0; variable < tableau.columns() + tableau.rows(); ++variable) {
    const std::size_t row = tableau.place(variable);
    if (!tableau.is_basic(variable) || tableau.at(row, tableau.columns()).sign() == 0) {
      vertex.tight.set(variable);
    } else if (variable < tableau.columns()) {
      vertex.proportions.push_back(tableau.at(row, tableau.columns()));
    }
  }
  return vertex;
}

/// McMullen's upper bound theorem.
double most_vertices(std::size_t dimension, std::size_t facets) {
  const auto d = static_cast<std::int64_t>(dimension);
  const auto n = static_cast<std::int64_t>(facets);
  return (binomial(n - (d + 1) / 2, d / 2) + binomial(n - d / 2 - 1, (d - 1) / 2)).to_double();
}

}  // namespace

Polytope::Polytope(const std::vector<std::vector<Exact>>& rows) : rows_(rows) {
  for (std::vector<Exact>& row : rows_) {
    row.emplace_back(1);
    make_whole(row);
  }
}

double Polytope::work_of_a_basis() const {
  const std::size_t dimension = rows_.front().size() - 1;
  std::size_t bits = 0;
  for (const std::vector<Exact>& row : rows_) {
    for (const Exact& entry : row) bits = std::max(bits, entry.bit_size());
  }
  // Entries grow into determinants. Up to this length, an operation costs about the same.
  constexpr double short_bits = 640;
  const double length = static_cast<double>(bits * std::min(dimension, rows_.size())) / short_bits;
  return static_cast<double>(dimension * rows_.size()) * std::max(1.0, length * length);
}

double Polytope::most_work() const {
  const std::size_t dimension = rows_.front().size() - 1;
  return most_vertices(dimension, dimension + rows_.size()) * work_of_a_basis();
}

std::optional<std::vector<Polytope::Vertex>> Polytope::vertices(
    double work, const std::function<void()>& pulse) const {
  struct Pivot {
    std::size_t row;
    std::size_t column;
  };
  const double most_bases = work / work_of_a_basis();
  Tableau<Exact> tableau(rows_, rows_.size(), rows_.front().size() - 1);
  Inequalities basis;
  for (std::size_t row = 0; row < tableau.rows(); ++row) basis.set(tableau.basic(row));
  const auto after = [&](const Pivot& pivot) {
    return Inequalities(basis).reset(tableau.basic(pivot.row)).set(tableau.nonbasic(pivot.column));
  };
  const auto take = [&](const Pivot& pivot) {
    basis = after(pivot);
    tableau.pivot(pivot.row, pivot.column);
  };
  std::unordered_set<Inequalities> bases{basis};
  std::unordered_set<Inequalities> known{vertex_at(tableau).tight};
  std::vector<Vertex> found;
  // Depth first along the edges, on one tableau: the way back is the same pivots again.
  std::vector<Pivot> way;
  for (std::size_t column = 0; column < tableau.columns() || !way.empty();) {
    if (column == tableau.columns()) {
      take(way.back());
      column = way.back().column + 1;
      way.pop_back();
      continue;
    }
    const Pivot edge{tableau.leaving_row(column).value(), column};
    if (!bases.insert(after(edge)).second) {
      ++column;
      continue;
    }
    if (static_cast<double>(bases.size()) > most_bases) return std::nullopt;
    take(way.emplace_back(edge));
    column = 0;
    Vertex vertex = vertex_at(tableau);
    if (known.insert(vertex.tight).second) found.push_back(std::move(vertex));
    if (bases.size() % bases_between_pulses == 0) pulse();
  }
  return found;
}

}  // namespace agon::textbook
