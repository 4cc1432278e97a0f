#include <agon/error.hpp>
#include <agon/ratio.hpp>
#include <limits>
#include <numeric>
#include <utility>

namespace agon {
namespace {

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
