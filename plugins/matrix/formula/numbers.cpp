#include "formula/numbers.hpp"

#include <agon/payoffs.hpp>
#include <agon/words.hpp>
#include <cmath>
#include <set>

namespace agon::formula {
namespace {

// Limit (Textbook): the game `formula`: moves, and values
constexpr std::int64_t most_numbers = 10'001;

std::vector<Ratio> range_of(Ratio from, Ratio to, Ratio step) {
  if (step <= 0) throw Refusal("the step must be above 0");
  if (to < from) throw Refusal("a range runs upward; swap from and to");
  const Exact steps = ((Exact(to) - from) / step).floor();
  if (steps >= most_numbers) {
    throw Refusal(concat("this range is past the limit of ", grouped(most_numbers),
                         " numbers; give it a larger step"));
  }
  std::vector<Ratio> numbers;
  for (int i = 0; steps >= i; ++i) {
    const std::optional<Ratio> number = (Exact(step) * i + from).to_ratio();
    if (!number) throw Refusal("this range needs more than 18 digits; round its step");
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

Shape numbers_shape() {
  const Shape number = Shape::number(Range<Ratio>{-payoff_limit, payoff_limit});
  return Shape::either({Shape::record({{"from", number}, {"to", number}}),
                        Shape::record({{"from", number}, {"to", number}, {"step", number}}),
                        Shape::list(number, {1, most_numbers})});
}

std::vector<Ratio> numbers_of(const Value& given) {
  if (given.is_map()) {
    return range_of(given["from"].as_ratio(), given["to"].as_ratio(),
                    given.has("step") ? given["step"].as_ratio() : 1);
  }
  std::vector<Ratio> numbers;
  std::set<Ratio> taken;
  for (const Value& item : given.items()) {
    if (!taken.insert(numbers.emplace_back(item.as_ratio())).second)
      throw Refusal(concat(name_of(numbers.back()), " is listed twice; list each number once"));
  }
  return numbers;
}

std::string name_of(Ratio number) {
  if (number.denominator() == 1) return number.to_string();
  Exact shifted = number < 0 ? -number : number;
  for (std::size_t places = 1; places <= 18; ++places) {
    shifted *= 10;
    if (!shifted.is_whole()) continue;
    std::string digits = shifted.to_string();
    if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
    return (number < 0 ? "-" : "") + digits.insert(digits.size() - places, ".");
  }
  return number.to_string();
}

std::optional<Exact> result_of(const Expression& expression, std::span<const Exact> variables) {
  if (!expression.is_irrational()) {
    try {
      return expression.evaluate_exactly(variables);
    } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): a power may still be a real number.
    }
  }
  std::vector<double> rounded;
  for (const Exact& variable : variables) rounded.push_back(variable.to_double());
  const double result = expression.evaluate(rounded);
  if (!(std::abs(result) < 1e18)) return std::nullopt;
  // Coarser than a double's error, so that results which are equal stay so.
  std::int64_t parts = 1;
  while (std::max(std::abs(result), 1.0) * static_cast<double>(parts) < 1e11) parts *= 10;
  return Exact(std::llround(result * static_cast<double>(parts)), parts);
}

Ratio fitted(const Exact& number) {
  if (const std::optional<Ratio> exact = number.to_ratio()) return *exact;
  std::int64_t parts = 1000;
  while (std::max(std::abs(number.to_double()), 1.0) * static_cast<double>(parts) < 1e17)
    parts *= 10;
  return {(number * parts + Exact(1, 2)).floor().to_ratio()->numerator(), parts};
}

}  // namespace agon::formula
