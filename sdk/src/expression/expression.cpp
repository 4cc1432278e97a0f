#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "formula.hpp"

namespace agon {
namespace {

using detail::Operation;
using detail::Term;

struct Rounded {
  using Number = double;
  static double constant(const Exact& number) { return number.to_double(); }
  static double checked(double number) { return number; }
  static double floor(double number) { return std::floor(number); }
  static double divide(double a, double b) { return a / b; }
  static double power(double base, double exponent) { return std::pow(base, exponent); }
  static double irrational(Operation operation, double number) {
    if (operation == Operation::pi) return std::numbers::pi;
    if (operation == Operation::sqrt) return std::sqrt(number);
    return operation == Operation::log ? std::log(number) : std::exp(number);
  }
};

struct Exactly {
  using Number = Exact;
  const std::string& text;
  std::size_t* effort;

  [[noreturn]] void refuse(std::string_view why) const {
    throw Refusal(concat("\"", text, "\" ", why));
  }
  [[noreturn]] void refuse_size() const { refuse("makes a number of more than 1,200 digits"); }

  Exact constant(const Exact& number) const { return checked(number); }
  Exact checked(Exact number) const {
    if (number.to_ratio()) return number;
    const std::size_t bits = number.bit_size();
    if (bits > Expression::most_bits) refuse_size();
    if (effort != nullptr) *effort += bits;
    return number;
  }
  static Exact floor(const Exact& number) {
    const std::optional<Ratio> small = number.to_ratio();
    if (!small || number.sign() < 0) return number.floor();
    return small->numerator() / small->denominator();
  }
  Exact divide(const Exact& a, const Exact& b) const {
    if (b.sign() == 0) refuse("divides by zero");
    return a / b;
  }
  Exact power(const Exact& base, const Exact& exponent) const {
    if (!exponent.is_whole()) refuse("has no exact value: an exponent must be a whole number");
    if (base.sign() == 0 && exponent.sign() < 0) refuse("divides by zero");
    if (exponent.sign() == 0) return 1;
    if (base == 0 || base == 1 || base == -1) return (exponent / 2).is_whole() ? base * base : base;
    const double least_bits = static_cast<double>(base.bit_size() - 2) * exponent.to_double();
    if (std::abs(least_bits) > Expression::most_bits) refuse_size();
    return base.power(exponent.to_ratio()->numerator());
  }
  Exact irrational(Operation, const Exact&) const {
    refuse("has no exact value: pi, sqrt, log and exp give no fractions");
  }
};

template <class Arithmetic>
struct Evaluation {
  using Number = typename Arithmetic::Number;

  const std::vector<Term>& terms;
  std::span<const Number> values;
  Arithmetic arithmetic;

  Number operand(const Term& term, std::size_t index) const { return of(term.operands[index]); }

  Number of(std::size_t index) const {
    const Term& term = terms[index];
    if (term.operation == Operation::number) return arithmetic.constant(term.number);
    if (term.operation == Operation::variable) return values[term.variable];
    if (term.operation == Operation::pi) return arithmetic.irrational(term.operation, 0);
    if (term.is_condition()) return holds(term) ? 1 : 0;
    return arithmetic.checked(calculate(term, operand(term, 0)));
  }

  Number calculate(const Term& term, Number first) const {
    switch (term.operation) {
      case Operation::add: return first + operand(term, 1);
      case Operation::subtract: return first - operand(term, 1);
      case Operation::multiply: return first * operand(term, 1);
      case Operation::divide: return arithmetic.divide(first, operand(term, 1));
      case Operation::remainder: {
        const Number divisor = operand(term, 1);
        return first - divisor * arithmetic.floor(arithmetic.divide(first, divisor));
      }
      case Operation::power: return arithmetic.power(first, operand(term, 1));
      case Operation::negate: return -first;
      case Operation::abs: return first < 0 ? -first : first;
      case Operation::floor: return arithmetic.floor(first);
      case Operation::ceil: return -arithmetic.floor(-first);
      case Operation::choose: return operand(term, first != 0 ? 1 : 2);
      case Operation::min:
      case Operation::max:
        for (std::size_t i = 1; i < term.operands.size(); ++i) {
          const Number next = operand(term, i);
          if (term.operation == Operation::min ? next < first : next > first) first = next;
        }
        return first;
      default: return arithmetic.irrational(term.operation, first);
    }
  }

  bool holds(const Term& term) const {
    const auto is_true = [&](std::size_t index) { return holds(terms[index]); };
    switch (term.operation) {
      case Operation::both: return std::ranges::all_of(term.operands, is_true);
      case Operation::either: return std::ranges::any_of(term.operands, is_true);
      case Operation::opposite: return !is_true(term.operands[0]);
      default: return compares(term, operand(term, 0));
    }
  }

  bool compares(const Term& term, const Number& left) const {
    switch (term.operation) {
      case Operation::equal: return left == operand(term, 1);
      case Operation::unequal: return left != operand(term, 1);
      case Operation::less: return left < operand(term, 1);
      case Operation::at_most: return left <= operand(term, 1);
      case Operation::greater: return left > operand(term, 1);
      case Operation::at_least: return left >= operand(term, 1);
      default:
        return std::any_of(term.operands.begin() + 1, term.operands.end(),
                           [&](std::size_t item) { return left == of(item); });
    }
  }
};

/// The middle of `a < b < c` is evaluated twice, so chains within chains would double and double.
std::size_t steps_of(const detail::Formula& formula) {
  constexpr std::size_t most_steps = 10 * Expression::most_characters;
  std::vector<std::size_t> steps;
  for (const Term& term : formula.terms) {
    std::size_t sum = 1;
    for (const std::size_t operand : term.operands) sum += steps[operand];
    if (sum > most_steps)
      throw Refusal(concat("\"", formula.text, "\" nests too many comparisons"));
    steps.push_back(sum);
  }
  return steps.back();
}

}  // namespace

Expression::Expression(std::string_view text, const std::vector<std::string>& variables)
    : formula_(std::make_shared<const detail::Formula>(detail::parse_formula(text, variables))),
      size_(steps_of(*formula_)) {}

const std::string& Expression::text() const { return formula_->text; }
bool Expression::is_condition() const { return formula_->terms.back().is_condition(); }

bool Expression::uses(std::size_t variable) const {
  return std::ranges::any_of(formula_->terms, [&](const Term& term) {
    return term.operation == Operation::variable && term.variable == variable;
  });
}

bool Expression::is_irrational() const {
  return std::ranges::any_of(formula_->terms, [](const Term& term) {
    using enum Operation;
    return term.operation == pi || term.operation == sqrt || term.operation == log ||
           term.operation == exp;
  });
}

double Expression::evaluate(std::span<const double> values) const {
  return Evaluation<Rounded>{formula_->terms, values, {}}.of(formula_->terms.size() - 1);
}

Exact Expression::evaluate_exactly(std::span<const Exact> values, std::size_t* effort) const {
  return Evaluation<Exactly>{formula_->terms, values, {text(), effort}}.of(formula_->terms.size() -
                                                                           1);
}

}  // namespace agon
