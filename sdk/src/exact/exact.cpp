#include <agon/error.hpp>
#include <agon/exact.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <numeric>

namespace agon {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

constexpr std::int64_t most_small = std::numeric_limits<std::int64_t>::max();

bool is_small(Int128 number) { return number >= -most_small && number <= most_small; }

std::size_t bits_of(const BigInteger& number) { return number == 0 ? 0 : msb(abs(number)) + 1; }

/// Boost's binary algorithm is quadratic in the longer number, so one division goes first.
BigInteger big_divisor(const BigInteger& a, const BigInteger& b) {
  if (a == 1 || b == 1) return 1;
  BigInteger longer = abs(a);
  BigInteger shorter = abs(b);
  if (longer < shorter) longer.swap(shorter);
  return shorter == 0 ? longer : gcd(shorter, longer % shorter);
}

/// Most common divisors are 1, by which Boost divides as slowly as by any other.
BigInteger cancelled(const BigInteger& number, const BigInteger& divisor) {
  return divisor == 1 ? number : number / divisor;
}

}  // namespace

/// In lowest terms, with a positive denominator.
struct Exact::Big {
  BigInteger top;
  BigInteger bottom;

  static Big of(const Exact& value) {
    return value.big_ ? *value.big_ : Big{value.small_.numerator(), value.small_.denominator()};
  }

  /// A whole number without a copy. `spare` holds it if it is a small one.
  static const BigInteger& whole(const Exact& value, BigInteger& spare) {
    return value.big_ ? value.big_->top : spare = value.small_.numerator();
  }

  Exact settle() && {
    if (abs(top) <= most_small && bottom <= most_small) {
      return {top.convert_to<std::int64_t>(), bottom.convert_to<std::int64_t>()};
    }
    Exact result;
    result.big_ = std::make_shared<const Big>(std::move(*this));
    return result;
  }

  // Both cancel before multiplying, which keeps the common divisors short.
  static Exact sum(const Big& a, const Big& b) {
    const BigInteger shared = big_divisor(a.bottom, b.bottom);
    const BigInteger top =
        a.top * cancelled(b.bottom, shared) + b.top * cancelled(a.bottom, shared);
    if (top == 0) return {};
    const BigInteger divisor = big_divisor(top, shared);
    return Big{cancelled(top, divisor), cancelled(a.bottom, shared) * cancelled(b.bottom, divisor)}
        .settle();
  }

  static Exact product(const Big& a, const Big& b) {
    if (a.top == 0 || b.top == 0) return {};
    const BigInteger first = big_divisor(a.top, b.bottom);
    const BigInteger second = big_divisor(b.top, a.bottom);
    return Big{cancelled(a.top, first) * cancelled(b.top, second),
               cancelled(a.bottom, second) * cancelled(b.bottom, first)}
        .settle();
  }
};

Exact Exact::from_value(const Value& value) {
  if (!value.is_exact()) throw Error("expected an exact number, but found " + value.to_string());
  const std::string digits = value.to_string();
  const auto slash = digits.find('/');
  return Big{BigInteger(digits.substr(0, slash)),
             slash == std::string::npos ? BigInteger(1) : BigInteger(digits.substr(slash + 1))}
      .settle();
}

Exact operator+(const Exact& a, const Exact& b) {
  if (!a.big_ && !b.big_) {
    const std::int64_t shared = std::gcd(a.small_.denominator(), b.small_.denominator());
    const Int128 top = Int128{a.small_.numerator()} * (b.small_.denominator() / shared) +
                       Int128{b.small_.numerator()} * (a.small_.denominator() / shared);
    const Int128 bottom = Int128{a.small_.denominator() / shared} * b.small_.denominator();
    if (is_small(top) && is_small(bottom)) {
      const auto small_top = static_cast<std::int64_t>(top);
      return bottom == 1 ? Exact(small_top) : Exact(small_top, static_cast<std::int64_t>(bottom));
    }
  }
  return Exact::Big::sum(Exact::Big::of(a), Exact::Big::of(b));
}

Exact operator-(const Exact& a, const Exact& b) { return a + b * -1; }

Exact operator*(const Exact& a, const Exact& b) {
  if (!a.big_ && !b.big_) {
    const Int128 top = Int128{a.small_.numerator()} * b.small_.numerator();
    const Int128 bottom = Int128{a.small_.denominator()} * b.small_.denominator();
    if (is_small(top) && is_small(bottom)) {
      const auto small_top = static_cast<std::int64_t>(top);
      return bottom == 1 ? Exact(small_top) : Exact(small_top, static_cast<std::int64_t>(bottom));
    }
  }
  return Exact::Big::product(Exact::Big::of(a), Exact::Big::of(b));
}

Exact operator/(const Exact& a, const Exact& b) {
  if (b.sign() == 0) throw Error("division by zero");
  if (!b.big_) return a * Exact(b.small_.denominator(), b.small_.numerator());
  return Exact::Big::product(Exact::Big::of(a), {b.big_->bottom * b.sign(), abs(b.big_->top)});
}

Exact cross_quotient(const Exact& a, const Exact& b, const Exact& c, const Exact& d,
                     const Exact& divisor) {
  const auto all = [&](auto holds) {
    return holds(a) && holds(b) && holds(c) && holds(d) && holds(divisor);
  };
  if (divisor.sign() != 0 && all([](const Exact& one) { return one.is_whole(); })) {
    if (all([](const Exact& one) { return !one.big_; })) {
      const Int128 cross = Int128{a.small_.numerator()} * b.small_.numerator() -
                           Int128{c.small_.numerator()} * d.small_.numerator();
      const Int128 quotient = cross / divisor.small_.numerator();
      if (is_small(quotient) && quotient * divisor.small_.numerator() == cross) {
        return static_cast<std::int64_t>(quotient);
      }
    }
    BigInteger left;
    BigInteger right;
    BigInteger cross = Exact::Big::whole(a, left) * Exact::Big::whole(b, right);
    cross -= Exact::Big::whole(c, left) * Exact::Big::whole(d, right);
    BigInteger quotient;
    BigInteger remainder;
    divide_qr(cross, Exact::Big::whole(divisor, left), quotient, remainder);
    if (remainder == 0) return Exact::Big{std::move(quotient), 1}.settle();
  }
  return (a * b - c * d) / divisor;
}

std::strong_ordering Exact::compare_big(const Exact& a, const Exact& b) {
  const Big left = Big::of(a);
  const Big right = Big::of(b);
  return (left.top * right.bottom).compare(right.top * left.bottom) <=> 0;
}

Exact Exact::numerator() const { return Big{Big::of(*this).top, 1}.settle(); }
Exact Exact::denominator() const { return Big{Big::of(*this).bottom, 1}.settle(); }
bool Exact::is_whole() const { return big_ ? big_->bottom == 1 : small_.denominator() == 1; }

int Exact::sign() const {
  if (big_) return big_->top.sign();
  return static_cast<int>(small_.numerator() > 0) - static_cast<int>(small_.numerator() < 0);
}

Exact Exact::floor() const {
  const Big value = Big::of(*this);
  return Big{value.top / value.bottom - (sign() < 0 && !is_whole() ? 1 : 0), 1}.settle();
}

Exact Exact::power(std::int64_t exponent) const {
  if (exponent < 0) return (1 / *this).power(-exponent);
  if (!std::in_range<unsigned>(exponent)) throw Error("an exponent is too large");
  const Big base = Big::of(*this);
  const auto times = static_cast<unsigned>(exponent);
  return Big{pow(base.top, times), pow(base.bottom, times)}.settle();
}

std::size_t Exact::bit_size() const {
  const Big value = Big::of(*this);
  return bits_of(value.top) + bits_of(value.bottom);
}

std::optional<Ratio> Exact::to_ratio() const { return big_ ? std::nullopt : std::optional(small_); }

double Exact::to_double() const {
  constexpr std::int64_t exact_in_double = std::int64_t{1} << 53;
  if (!big_ && std::abs(small_.numerator()) <= exact_in_double &&
      small_.denominator() <= exact_in_double) {
    return small_.to_double();
  }
  // A quotient of 62 or 63 bits whose last bit marks a remainder rounds correctly.
  Big value = Big::of(*this);
  value.top = abs(value.top);
  const int shift =
      62 + static_cast<int>(bits_of(value.bottom)) - static_cast<int>(bits_of(value.top));
  (shift >= 0 ? value.top : value.bottom) <<= std::abs(shift);
  BigInteger quotient;
  BigInteger remainder;
  divide_qr(value.top, value.bottom, quotient, remainder);
  const std::uint64_t bits = quotient.convert_to<std::uint64_t>() | (remainder != 0 ? 1U : 0U);
  return sign() * std::ldexp(static_cast<double>(bits), -shift);
}

std::string Exact::to_string() const {
  if (!big_) return small_.to_string();
  return is_whole() ? big_->top.str() : big_->top.str() + "/" + big_->bottom.str();
}

Exact binomial(std::int64_t n, std::int64_t k) {
  if (k < 0 || k > n) return 0;
  Exact ways = 1;
  for (std::int64_t i = 1; i <= std::min(k, n - k); ++i) ways *= Exact(n - i + 1, i);
  return ways;
}

}  // namespace agon
