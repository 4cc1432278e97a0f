// Pivoting, in whole numbers or in floating point. A method runs in floating point to guess its
// last basis, and whole numbers then confirm the guess or go on from it.
#pragma once

#include <agon/exact.hpp>
#include <optional>
#include <span>
#include <vector>

namespace agon::textbook {

template <class Number>
using Grid = std::vector<std::vector<Number>>;

/// Multiplies the numbers by their least common denominator, and returns that.
Exact make_whole(std::span<Exact> numbers);

/// In floating point, with each row and then each column scaled so that its largest entry is 1.
Grid<double> balanced(const Grid<Exact>& rows);

/// The variables that have entered, and as many rows whose slacks have left.
struct Basis {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> columns;
};

/// Variables are those of the columns and then each row's slack. Row i says:
/// determinant · basic(i) + Σ at(i, j) · nonbasic(j) = at(i, columns()).
template <class Number>
class Tableau {
 public:
  /// Entries past `rows` and `columns`, such as bounds and objectives, follow each pivot.
  /// Exact entries are whole.
  Tableau(Grid<Number> entries, std::size_t rows, std::size_t columns);

  std::size_t rows() const { return basic_.size(); }
  std::size_t columns() const { return nonbasic_.size(); }
  Number& at(std::size_t row, std::size_t column) { return entries_[row][column]; }
  const Number& at(std::size_t row, std::size_t column) const { return entries_[row][column]; }
  /// Positive, and 1 in floating point.
  const Number& determinant() const { return determinant_; }

  std::size_t basic(std::size_t row) const { return basic_[row]; }
  std::size_t nonbasic(std::size_t column) const { return nonbasic_[column]; }
  /// A variable's row if it is basic, or else its column.
  std::size_t place(std::size_t variable) const { return place_[variable]; }
  bool is_basic(std::size_t variable) const {
    return place_[variable] < rows() && basic_[place_[variable]] == variable;
  }
  Basis basis() const;

  /// Doing it again undoes it.
  void pivot(std::size_t row, std::size_t column);
  /// The row whose variable reaches 0 first as this column's rises, if any does. In whole numbers,
  /// ties are broken as if row k's bound were raised by ε^k, so that no basis comes round again.
  std::optional<std::size_t> leaving_row(std::size_t column) const;

 private:
  void eliminate(std::size_t row, std::size_t column);
  bool leaves_sooner(std::size_t a, std::size_t b, std::size_t column) const;

  Grid<Number> entries_;
  Number determinant_ = 1;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> nonbasic_;
  std::vector<std::size_t> place_;
};

/// What is no further from 0 counts as 0.
template <class Number>
Number negligible() {
  if constexpr (std::is_same_v<Number, double>) return 1e-9;
  return 0;
}

}  // namespace agon::textbook
