#include <agon/interval.hpp>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "formula.hpp"

namespace agon {
namespace {

using Enclosure = std::optional<Interval>;

bool is_point(const Interval& a) { return a.lowest == a.highest; }
bool holds_zero(const Interval& a) { return a.lowest <= 0 && a.highest >= 0; }
Interval negated(const Interval& a) { return {-a.highest, -a.lowest}; }
Interval floored(const Interval& a) { return {a.lowest.floor(), a.highest.floor()}; }

Interval spanning(std::initializer_list<Exact> numbers) {
  return {std::min(numbers), std::max(numbers)};
}

Interval magnitude(const Interval& a) {
  if (holds_zero(a)) return {0, std::max(-a.lowest, a.highest)};
  return a.highest < 0 ? negated(a) : a;
}

Interval product(const Interval& a, const Interval& b) {
  return spanning(
      {a.lowest * b.lowest, a.lowest * b.highest, a.highest * b.lowest, a.highest * b.highest});
}

Enclosure quotient(const Interval& a, const Interval& b) {
  if (holds_zero(b)) return {};
  return product(a, {1 / b.highest, 1 / b.lowest});
}

/// Around results that were worked out in doubles.
Enclosure around(std::initializer_list<double> results) {
  if (!std::ranges::all_of(results, [](double one) { return std::abs(one) < 1e17; })) return {};
  const auto below = [](double number) {
    const std::int64_t parts = std::abs(number) < 1e5 ? 1'000'000'000'000 : 1;
    const double units = number * static_cast<double>(parts);
    return Exact(static_cast<std::int64_t>(std::floor(units - std::abs(units) * 1e-14)), parts);
  };
  return Interval{below(std::min(results)), -below(-std::max(results))};
}

Enclosure raised(const Interval& base, const Interval& exponent) {
  if (holds_zero(base) && exponent.lowest < 0) return {};
  const Exact& only = exponent.lowest;
  if (is_point(exponent) && only.is_whole() && only >= -16 && only <= 16) {
    const std::int64_t times = only.to_ratio()->numerator();
    const Interval ends = times % 2 == 0 ? magnitude(base) : base;
    return spanning({ends.lowest.power(times), ends.highest.power(times)});
  }
  if (base.lowest < 0 && !(is_point(exponent) && only.is_whole())) return {};
  const Interval size = magnitude(base);
  const auto at = [](const Exact& a, const Exact& b) {
    return std::pow(a.to_double(), b.to_double());
  };
  Enclosure result =
      around({at(size.lowest, exponent.lowest), at(size.lowest, exponent.highest),
              at(size.highest, exponent.lowest), at(size.highest, exponent.highest)});
  if (result && base.lowest < 0) result->lowest = -result->highest;
  return result;
}

/// A condition that is surely true, surely false, or either.
Interval truth(bool surely, bool surely_not) { return {surely ? 1 : 0, surely_not ? 0 : 1}; }
Interval denied(const Interval& a) { return {1 - a.highest, 1 - a.lowest}; }
Interval is_less(const Interval& a, const Interval& b) {
  return truth(a.highest < b.lowest, a.lowest >= b.highest);
}
Interval is_equal(const Interval& a, const Interval& b) {
  return truth(is_point(a) && is_point(b) && a.lowest == b.lowest,
               a.highest < b.lowest || b.highest < a.lowest);
}
Interval lesser(const Interval& a, const Interval& b) {
  return {std::min(a.lowest, b.lowest), std::min(a.highest, b.highest)};
}
Interval greater_of(const Interval& a, const Interval& b) {
  return {std::max(a.lowest, b.lowest), std::max(a.highest, b.highest)};
}

Enclosure of_one(detail::Operation operation, const Interval& a) {
  using enum detail::Operation;
  const double from = a.lowest.to_double();
  const double to = a.highest.to_double();
  switch (operation) {
    case negate: return negated(a);
    case abs: return magnitude(a);
    case floor: return floored(a);
    case ceil: return negated(floored(negated(a)));
    case sqrt: return around({std::sqrt(from), std::sqrt(to)});
    case log: return around({std::log(from), std::log(to)});
    case exp: return around({std::exp(from), std::exp(to)});
    default: return denied(a);
  }
}

Enclosure of_two(detail::Operation operation, const Interval& a, const Interval& b) {
  using enum detail::Operation;
  switch (operation) {
    case add: return Interval{a.lowest + b.lowest, a.highest + b.highest};
    case subtract: return Interval{a.lowest - b.highest, a.highest - b.lowest};
    case multiply: return product(a, b);
    case divide: return quotient(a, b);
    case remainder:
      if (holds_zero(b)) return {};
      if (!is_point(a) || !is_point(b)) return spanning({0, b.lowest, b.highest});
      return spanning({a.lowest - b.lowest * (a.lowest / b.lowest).floor()});
    case power: return raised(a, b);
    case equal: return is_equal(a, b);
    case unequal: return denied(is_equal(a, b));
    case less: return is_less(a, b);
    case at_most: return denied(is_less(b, a));
    case greater: return is_less(b, a);
    case at_least: return denied(is_less(a, b));
    case min:
    case both: return lesser(a, b);
    default: return greater_of(a, b);
  }
}

struct Encloser {
  const std::vector<detail::Term>& terms;
  std::span<const Interval> variables;

  Enclosure of(std::size_t index) const {
    using enum detail::Operation;
    const detail::Term& term = terms[index];
    if (term.operation == number) return Interval{term.number, term.number};
    if (term.operation == variable) return variables[term.variable];
    if (term.operation == pi) return around({std::numbers::pi});
    const Enclosure first = of(term.operands[0]);
    if (!first) return {};
    if (term.operation == choose) return chosen(term, *first);
    if (term.operands.size() == 1) return of_one(term.operation, *first);
    Enclosure result = term.operation == among ? Interval{} : *first;
    for (std::size_t i = 1; result && i < term.operands.size(); ++i) {
      // As in an evaluation, a settled condition shields what follows it.
      if (term.operation == both && result->highest == 0) break;
      if (term.operation == either && result->lowest == 1) break;
      const Enclosure next = of(term.operands[i]);
      if (!next) return {};
      result = term.operation == among ? greater_of(*result, is_equal(*first, *next))
                                       : of_two(term.operation, *result, *next);
    }
    const auto is_huge = [](const Exact& end) { return end.bit_size() > Expression::most_bits; };
    return result && (is_huge(result->lowest) || is_huge(result->highest)) ? Enclosure() : result;
  }

  Enclosure chosen(const detail::Term& term, const Interval& condition) const {
    if (is_point(condition)) return of(term.operands[condition.lowest == 1 ? 1 : 2]);
    const Enclosure yes = of(term.operands[1]);
    const Enclosure no = of(term.operands[2]);
    if (!yes || !no) return {};
    return spanning({yes->lowest, yes->highest, no->lowest, no->highest});
  }
};

}  // namespace

std::optional<Interval> enclosure(const Expression& expression,
                                  std::span<const Interval> variables) {
  const std::vector<detail::Term>& terms = expression.formula().terms;
  return Encloser{terms, variables}.of(terms.size() - 1);
}

}  // namespace agon
