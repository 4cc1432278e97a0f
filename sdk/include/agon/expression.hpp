// Formulas and conditions that users type, such as `1/sqrt(players)` or `sum == 7 and d1 > 3`.
// Link agon::expression.
//
//   numbers     12   0.5   1e6   1_000   37%   pi
//   names       letters, digits, _ and dots; anything else in quotes: "light blue"
//   arithmetic  + - * / ^, and % or mod for the remainder
//   functions   sqrt log exp abs floor ceil, min and max of two or more, if(condition, a, b)
//   conditions  == != < <= > >=, chained as in 3 <= x < 7;  x in [1, 3, 5];  and or not
//
// In arithmetic a condition counts as 1 or 0.
#pragma once

#include <agon/exact.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agon {

namespace detail {
struct Formula;
}

/// Immutable, cheap to copy, and safe on any thread.
class Expression {
 public:
  // Limit (Probability): an expression: characters
  static constexpr std::size_t most_characters = 2000;
  // Limit (Probability): an expression: levels of brackets
  static constexpr int most_nesting = 50;
  /// Of any number in an exact evaluation: about 1,200 digits.
  // Limit (Probability): an expression: bits in a number
  static constexpr std::size_t most_bits = 4096;

  /// Throws Refusal, saying where and what is wrong.
  Expression(std::string_view text, const std::vector<std::string>& variables);

  const std::string& text() const;
  bool is_condition() const;
  /// Whether the variable with this index occurs.
  bool uses(std::size_t variable) const;
  /// Whether pi, sqrt, log or exp occurs.
  bool is_irrational() const;
  /// Numbers, names and operations, as a measure of what one evaluation costs.
  std::size_t size() const { return size_; }

  /// `values` are those of the variables, in their order. What is undefined is NaN or infinite.
  double evaluate(std::span<const double> values) const;
  /// Throws Refusal on division by zero, on a number past `most_bits`, and on what is no fraction:
  /// pi, sqrt, log, exp and powers whose exponent is not whole. What numbers beyond 64 bits cost
  /// is added to `effort`, in the units of `size`, so that a caller can bound its work.
  Exact evaluate_exactly(std::span<const Exact> values, std::size_t* effort = nullptr) const;

  const detail::Formula& formula() const { return *formula_; }

 private:
  std::shared_ptr<const detail::Formula> formula_;
  std::size_t size_;
};

}  // namespace agon
