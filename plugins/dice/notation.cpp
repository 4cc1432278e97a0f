#include "notation.hpp"

#include <agon/words.hpp>
#include <array>
#include <charconv>
#include <cmath>

namespace agon::dice {
namespace {

bool is_readable(const Exact& number) { return number.bit_size() <= 100; }

/// The decimal, if at most six places give it exactly.
std::optional<std::string> short_decimal(const Exact& number) {
  if (number.is_whole()) return number.to_string();
  Exact scaled = number;
  for (int places = 1; places <= 6 && std::abs(number.to_double()) < 1e8; ++places) {
    scaled *= 10;
    if (scaled.is_whole()) return decimal(number.to_double(), places);
  }
  return std::nullopt;
}

/// As `rounded`, also beyond the range of a double.
std::string approximately(const Exact& number) {
  if (std::isnormal(number.to_double())) return rounded(number.to_double());
  const auto digits = [](const Exact& whole) { return std::ssize(whole.to_string()); };
  std::int64_t exponent = digits(number.numerator() * number.sign()) - digits(number.denominator());
  double leading = (number / Exact(10).power(exponent)).to_double();
  if (std::abs(leading) < 1) {
    leading *= 10;
    --exponent;
  }
  return concat(rounded(leading), exponent > 0 ? "e+" : "e", exponent);
}

}  // namespace

std::string rounded(double number) {
  if (std::abs(number) >= 1000 && std::abs(number) < 1e12) return decimal(number, 1);
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 4).ptr};
}

std::string plain(const Exact& number) { return short_decimal(number).value_or(brief(number)); }

std::string brief(const Exact& number) {
  return is_readable(number) ? number.to_string() : approximately(number);
}

std::string factor(const Exact& number) {
  return number.sign() < 0 || !number.is_whole() ? concat("(", brief(number), ")") : brief(number);
}

std::string in_full(const Exact& number) {
  if (!is_readable(number)) return "about " + approximately(number);
  if (number.is_whole()) return number.to_string();
  const std::optional<std::string> exact = short_decimal(number);
  return concat(number, exact ? " = " + *exact : " ≈ " + approximately(number));
}

std::string equals(const Exact& number) {
  return is_readable(number) ? "= " + in_full(number) : "≈ " + approximately(number);
}

std::string sum_of(std::vector<std::string> terms) {
  constexpr std::size_t most_terms = 7;
  if (terms.size() > most_terms) {
    terms.erase(terms.begin() + 4, terms.end() - 1);
    terms[3] = "…";
  }
  return terms.empty() ? "0" : joined(terms, " + ");
}

}  // namespace agon::dice
