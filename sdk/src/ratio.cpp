#include <agon/error.hpp>
#include <agon/ratio.hpp>
#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace agon {
namespace {

constexpr std::int64_t most_decimal_digits = 18;
constexpr std::int64_t finest_decimal = 1'000'000'000'000'000'000;

bool fits_64_bits(Int128 number) {
  constexpr auto most = std::numeric_limits<std::int64_t>::max();
  return number >= -most && number <= most;
}

Int128 common_divisor(Int128 a, Int128 b) {
  while (!fits_64_bits(a) || !fits_64_bits(b)) {
    if (b == 0) return a < 0 ? -a : a;
    a = std::exchange(b, a % b);
  }
  return std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
}

}  // namespace

Ratio::Ratio(std::int64_t numerator, std::int64_t denominator)
    : Ratio(reduced(numerator, denominator)) {}

Ratio Ratio::from_decimal(std::string_view digits, std::int64_t exponent) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (digits.empty()) return 0;
  const std::int64_t whole_digits = std::ssize(digits) + exponent;
  if (whole_digits > most_decimal_digits + 1) throw Error("a fraction does not fit 64 bits");
  const std::int64_t places =
      std::clamp<std::int64_t>(most_decimal_digits - whole_digits, 0, most_decimal_digits);
  const auto digit = [&](std::int64_t index) {
    return index >= 0 && index < std::ssize(digits) ? digits[index] - '0' : 0;
  };
  Int128 top = 0;
  Int128 bottom = 1;
  for (std::int64_t i = 0; i < whole_digits + places; ++i) top = top * 10 + digit(i);
  for (std::int64_t i = 0; i < places; ++i) bottom *= 10;
  if (top == 0 || digit(whole_digits + places) >= 5) ++top;
  return reduced(top, bottom);
}

Ratio Ratio::reduced(Int128 numerator, Int128 denominator) {
  if (denominator == 0) throw Error("division by zero");
  if (denominator < 0) {
    numerator = -numerator;
    denominator = -denominator;
  }
  if (denominator != 1) {
    const Int128 divisor = common_divisor(numerator, denominator);
    if (divisor != 1) {
      numerator /= divisor;
      denominator /= divisor;
    }
  }
  if (!fits_64_bits(numerator) || !fits_64_bits(denominator)) {
    throw Error("a fraction does not fit 64 bits");
  }
  Ratio result;
  result.numerator_ = static_cast<std::int64_t>(numerator);
  result.denominator_ = static_cast<std::int64_t>(denominator);
  return result;
}

std::string Ratio::to_string() const {
  const std::string top = std::to_string(numerator_);
  return denominator_ == 1 ? top : top + "/" + std::to_string(denominator_);
}

Ratio Ratio::rounded(std::int64_t parts) const {
  const Int128 half = numerator_ < 0 ? -denominator_ / 2 : denominator_ / 2;
  return reduced((Int128{numerator_} * parts + half) / denominator_, parts);
}

bool Ratio::is_long_decimal() const {
  constexpr std::int64_t long_digits = 10'000'000'000;
  return denominator_ > 1 && finest_decimal % denominator_ == 0 &&
         std::max(std::abs(numerator_), denominator_) > long_digits;
}

Ratio operator+(Ratio a, Ratio b) {
  return Ratio::reduced(
      Int128{a.numerator_} * b.denominator_ + Int128{b.numerator_} * a.denominator_,
      Int128{a.denominator_} * b.denominator_);
}

Ratio operator-(Ratio a, Ratio b) {
  return Ratio::reduced(
      Int128{a.numerator_} * b.denominator_ - Int128{b.numerator_} * a.denominator_,
      Int128{a.denominator_} * b.denominator_);
}

Ratio operator*(Ratio a, Ratio b) {
  return Ratio::reduced(Int128{a.numerator_} * b.numerator_,
                        Int128{a.denominator_} * b.denominator_);
}

Ratio operator/(Ratio a, Ratio b) {
  return Ratio::reduced(Int128{a.numerator_} * b.denominator_,
                        Int128{a.denominator_} * b.numerator_);
}

}  // namespace agon
