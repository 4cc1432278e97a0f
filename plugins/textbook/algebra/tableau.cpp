#include "tableau.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agon::textbook {

Exact make_whole(std::span<Exact> numbers) {
  Exact scale = 1;
  for (const Exact& number : numbers) {
    if (number.is_whole()) continue;
    if (const Exact scaled = number * scale; !scaled.is_whole()) scale *= scaled.denominator();
  }
  if (scale == 1) return scale;
  for (Exact& number : numbers) number *= scale;
  return scale;
}

Grid<double> balanced(const Grid<Exact>& rows) {
  const auto size = [](const Exact& number) { return number.sign() < 0 ? -number : number; };
  Grid<double> scaled;
  std::vector<double> largest(rows.front().size());
  for (const std::vector<Exact>& row : rows) {
    const auto [lowest, highest] = std::ranges::minmax(row);
    const Exact scale = std::max({size(lowest), size(highest), Exact(1)});
    const double rough = scale.to_double();
    std::vector<double>& line = scaled.emplace_back(row.size());
    for (std::size_t j = 0; j < row.size(); ++j) {
      line[j] = std::isfinite(rough) ? row[j].to_double() / rough : (row[j] / scale).to_double();
      largest[j] = std::max(largest[j], std::abs(line[j]));
    }
  }
  for (std::vector<double>& line : scaled) {
    for (std::size_t j = 0; j < line.size(); ++j) line[j] /= largest[j] > 0 ? largest[j] : 1;
  }
  return scaled;
}

template <class Number>
Tableau<Number>::Tableau(Grid<Number> entries, std::size_t rows, std::size_t columns)
    : entries_(std::move(entries)), basic_(rows), nonbasic_(columns), place_(columns + rows) {
  std::iota(nonbasic_.begin(), nonbasic_.end(), 0);
  std::iota(basic_.begin(), basic_.end(), columns);
  for (std::size_t column = 0; column < columns; ++column) place_[column] = column;
  for (std::size_t row = 0; row < rows; ++row) place_[basic_[row]] = row;
}

template <class Number>
Basis Tableau<Number>::basis() const {
  Basis found;
  for (std::size_t column = 0; column < columns(); ++column) {
    if (is_basic(column)) found.columns.push_back(column);
  }
  for (std::size_t row = 0; row < rows(); ++row) {
    if (!is_basic(columns() + row)) found.rows.push_back(row);
  }
  return found;
}

template <>
void Tableau<Exact>::eliminate(std::size_t row, std::size_t column) {
  std::vector<Exact>& pivot_row = entries_[row];
  for (std::vector<Exact>& other : entries_) {
    if (&other == &pivot_row) continue;
    for (std::size_t j = 0; j < other.size(); ++j) {
      if (j == column) continue;
      other[j] =
          cross_quotient(other[j], pivot_row[column], other[column], pivot_row[j], determinant_);
    }
    other[column] = -other[column];
  }
  std::swap(determinant_, pivot_row[column]);
  if (determinant_.sign() > 0) return;
  determinant_ = -determinant_;
  for (std::vector<Exact>& each : entries_) {
    for (Exact& entry : each) entry = -entry;
  }
}

template <>
void Tableau<double>::eliminate(std::size_t row, std::size_t column) {
  std::vector<double>& pivot_row = entries_[row];
  const double pivot_entry = std::exchange(pivot_row[column], 1);
  for (double& entry : pivot_row) entry /= pivot_entry;
  for (std::vector<double>& other : entries_) {
    if (&other == &pivot_row) continue;
    const double factor = std::exchange(other[column], 0);
    // Rounding's leftovers would fill a sparse tableau.
    if (std::abs(factor) < 1e-15) continue;
    for (std::size_t j = 0; j < other.size(); ++j) other[j] -= factor * pivot_row[j];
  }
}

template <class Number>
void Tableau<Number>::pivot(std::size_t row, std::size_t column) {
  eliminate(row, column);
  std::swap(place_[basic_[row]], place_[nonbasic_[column]]);
  std::swap(basic_[row], nonbasic_[column]);
}

template <>
bool Tableau<Exact>::leaves_sooner(std::size_t a, std::size_t b, std::size_t column) const {
  const auto compare_at = [&](std::size_t j) {
    return cross_quotient(at(a, j), at(b, column), at(b, j), at(a, column), 1).sign();
  };
  int order = compare_at(columns());
  for (std::size_t slack = columns(); order == 0; ++slack) {
    order = is_basic(slack) ? int{basic_[a] == slack} - int{basic_[b] == slack}
                            : compare_at(place_[slack]);
  }
  return order < 0;
}

template <>
bool Tableau<double>::leaves_sooner(std::size_t a, std::size_t b, std::size_t column) const {
  return at(a, columns()) * at(b, column) < at(b, columns()) * at(a, column);
}

template <class Number>
std::optional<std::size_t> Tableau<Number>::leaving_row(std::size_t column) const {
  const auto least = negligible<Number>();
  std::optional<std::size_t> first;
  for (std::size_t row = 0; row < rows(); ++row) {
    if (at(row, column) > least && (!first || leaves_sooner(row, *first, column))) first = row;
  }
  return first;
}

template class Tableau<Exact>;
template class Tableau<double>;

}  // namespace agon::textbook
