#include "polytope.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace agon::textbook {
namespace {

constexpr std::size_t bases_between_pulses = 256;

/// A simplex tableau in whole numbers. Variables are the coordinates and then each row's slack;
/// row i says: determinant · basic[i] + Σ entry[i][j] · nonbasic[j] = entry[i][last].
class Tableau {
 public:
  explicit Tableau(std::vector<std::vector<Exact>> rows)
      : entries_(std::move(rows)),
        columns_(entries_.front().size() - 1),
        basic_(entries_.size()),
        nonbasic_(columns_),
        place_(columns_ + basic_.size()) {
    std::iota(nonbasic_.begin(), nonbasic_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), columns_);
    for (std::size_t column = 0; column < columns_; ++column) place_[column] = column;
    for (std::size_t row = 0; row < basic_.size(); ++row) {
      place_[basic_[row]] = row;
      basis_.set(basic_[row]);
    }
  }

  std::size_t columns() const { return columns_; }
  const Polytope::Inequalities& basis() const { return basis_; }
  Polytope::Inequalities basis_after(std::size_t row, std::size_t column) const {
    return Polytope::Inequalities(basis_).reset(basic_[row]).set(nonbasic_[column]);
  }

  /// The row whose variable reaches 0 first as this column's rises.
  std::size_t leaving_row(std::size_t column) const {
    std::optional<std::size_t> first;
    for (std::size_t row = 0; row < basic_.size(); ++row) {
      if (entries_[row][column].sign() > 0 && (!first || leaves_sooner(row, *first, column))) {
        first = row;
      }
    }
    return first.value();
  }

  /// Doing it again undoes it.
  void pivot(std::size_t row, std::size_t column) {
    std::vector<Exact>& pivot_row = entries_[row];
    for (std::vector<Exact>& other : entries_) {
      if (&other == &pivot_row) continue;
      for (std::size_t j = 0; j <= columns_; ++j) {
        if (j == column) continue;
        other[j] =
            cross_quotient(other[j], pivot_row[column], other[column], pivot_row[j], determinant_);
      }
      other[column] = -other[column];
    }
    std::swap(determinant_, pivot_row[column]);
    basis_ = basis_after(row, column);
    std::swap(place_[basic_[row]], place_[nonbasic_[column]]);
    std::swap(basic_[row], nonbasic_[column]);
  }

  Polytope::Vertex vertex() const {
    Polytope::Vertex vertex;
    for (std::size_t variable = 0; variable < place_.size(); ++variable) {
      if (!basis_[variable] || entries_[place_[variable]].back().sign() == 0) {
        vertex.tight.set(variable);
      } else if (variable < columns_) {
        vertex.proportions.push_back(entries_[place_[variable]].back());
      }
    }
    return vertex;
  }

 private:
  /// The lexicographic ratio test. It breaks ties as if row k's bound were raised by ε^k, so that
  /// a degenerate polytope is walked like a simple one, with no more bases than that has vertices.
  bool leaves_sooner(std::size_t a, std::size_t b, std::size_t column) const {
    const auto compare_at = [&](std::size_t j) {
      const std::vector<Exact>& first = entries_[a];
      const std::vector<Exact>& second = entries_[b];
      return cross_quotient(first[j], second[column], second[j], first[column], 1).sign();
    };
    int order = compare_at(columns_);
    for (std::size_t slack = columns_; order == 0; ++slack) {
      order = basis_[slack] ? int{basic_[a] == slack} - int{basic_[b] == slack}
                            : compare_at(place_[slack]);
    }
    return order < 0;
  }

  std::vector<std::vector<Exact>> entries_;
  Exact determinant_ = 1;
  std::size_t columns_;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> nonbasic_;
  std::vector<std::size_t> place_;  ///< Each variable's row if it is basic, or else its column.
  Polytope::Inequalities basis_;
};

/// McMullen's upper bound theorem.
double most_vertices(std::size_t dimension, std::size_t facets) {
  const auto d = static_cast<std::int64_t>(dimension);
  const auto n = static_cast<std::int64_t>(facets);
  return (binomial(n - (d + 1) / 2, d / 2) + binomial(n - d / 2 - 1, (d - 1) / 2)).to_double();
}

}  // namespace

Polytope::Polytope(const std::vector<std::vector<Exact>>& rows) : rows_(rows) {
  for (std::vector<Exact>& row : rows_) {
    Exact scale = 1;
    for (const Exact& entry : row) scale *= (entry * scale).denominator();
    for (Exact& entry : row) entry *= scale;
    row.push_back(scale);
  }
}

double Polytope::most_work() const {
  const std::size_t dimension = rows_.front().size() - 1;
  std::size_t bits = 0;
  for (const std::vector<Exact>& row : rows_) {
    for (const Exact& entry : row) bits = std::max(bits, entry.bit_size());
  }
  // Entries grow into determinants. Up to this length, an operation costs about the same.
  constexpr double short_bits = 640;
  const double length = static_cast<double>(bits * std::min(dimension, rows_.size())) / short_bits;
  return most_work(dimension, rows_.size()) * std::max(1.0, length * length);
}

double Polytope::most_work(std::size_t dimension, std::size_t rows) {
  return most_vertices(dimension, dimension + rows) * static_cast<double>(dimension * rows);
}

std::vector<Polytope::Vertex> Polytope::vertices(const std::function<void()>& pulse) const {
  struct Pivot {
    std::size_t row;
    std::size_t column;
  };
  Tableau tableau(rows_);
  std::unordered_set<Inequalities> bases{tableau.basis()};
  std::unordered_set<Inequalities> known{tableau.vertex().tight};
  std::vector<Vertex> found;
  // Depth first along the edges, on one tableau: the way back is the same pivots again.
  std::vector<Pivot> way;
  for (std::size_t column = 0; column < tableau.columns() || !way.empty();) {
    if (column == tableau.columns()) {
      tableau.pivot(way.back().row, way.back().column);
      column = way.back().column + 1;
      way.pop_back();
      continue;
    }
    const std::size_t row = tableau.leaving_row(column);
    if (!bases.insert(tableau.basis_after(row, column)).second) {
      ++column;
      continue;
    }
    tableau.pivot(row, column);
    way.push_back({row, std::exchange(column, 0)});
    Vertex vertex = tableau.vertex();
    if (known.insert(vertex.tight).second) found.push_back(std::move(vertex));
    if (bases.size() % bases_between_pulses == 0) pulse();
  }
  return found;
}

}  // namespace agon::textbook
