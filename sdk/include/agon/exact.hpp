// Fractions of any size. Link agon::exact, which keeps Boost.Multiprecision out of sight.
#pragma once

#include <agon/ratio.hpp>
#include <agon/value.hpp>
#include <compare>
#include <memory>
#include <optional>
#include <string>

namespace agon {

/// Works in 64 bits while the value fits, which is many times faster, and in big numbers beyond.
class Exact {
 public:
  Exact() = default;
  template <std::integral Integer>
  Exact(Integer whole) : small_(whole) {}
  Exact(Ratio value) : small_(value) {}
  Exact(std::int64_t numerator, std::int64_t denominator) : small_(numerator, denominator) {}
  /// From an integer or a fraction of any size.
  static Exact from_value(const Value& value);

  Exact numerator() const;
  Exact denominator() const;
  bool is_whole() const;
  /// -1, 0 or 1.
  int sign() const;
  Exact floor() const;
  Exact power(std::int64_t exponent) const;
  /// The bits of the numerator and the denominator together, for bounding work.
  std::size_t bit_size() const;

  /// Nothing if it does not fit.
  std::optional<Ratio> to_ratio() const;
  double to_double() const;
  std::string to_string() const;
  operator Value() const { return Value::fraction(to_string(), to_double()); }

  friend Exact operator+(const Exact& a, const Exact& b);
  friend Exact operator-(const Exact& a, const Exact& b);
  friend Exact operator*(const Exact& a, const Exact& b);
  /// Throws Error on division by zero.
  friend Exact operator/(const Exact& a, const Exact& b);
  /// (a·b − c·d) / divisor, the step of fraction-free elimination. Where all five and the result
  /// are whole, it seeks no common divisors, and is many times faster than the operators.
  friend Exact cross_quotient(const Exact& a, const Exact& b, const Exact& c, const Exact& d,
                              const Exact& divisor);
  Exact operator-() const { return Exact() - *this; }
  Exact& operator+=(const Exact& other) { return *this = *this + other; }
  Exact& operator-=(const Exact& other) { return *this = *this - other; }
  Exact& operator*=(const Exact& other) { return *this = *this * other; }
  Exact& operator/=(const Exact& other) { return *this = *this / other; }

  friend std::strong_ordering operator<=>(const Exact& a, const Exact& b) {
    return a.big_ || b.big_ ? compare_big(a, b) : a.small_ <=> b.small_;
  }
  friend bool operator==(const Exact& a, const Exact& b) { return std::is_eq(a <=> b); }

 private:
  struct Big;
  static std::strong_ordering compare_big(const Exact& a, const Exact& b);

  Ratio small_;
  std::shared_ptr<const Big> big_;  ///< Set only while the value does not fit `small_`.
};

Exact cross_quotient(const Exact& a, const Exact& b, const Exact& c, const Exact& d,
                     const Exact& divisor);

/// The ways to choose `k` of `n`; 0 when `k` is outside 0 to `n`.
Exact binomial(std::int64_t n, std::int64_t k);

}  // namespace agon
