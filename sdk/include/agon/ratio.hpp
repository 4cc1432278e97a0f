#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace agon {

__extension__ using Int128 = __int128;

/// An exact fraction of 64-bit integers in lowest terms, for payoffs and parameters.
/// Arithmetic that does not fit throws; `Exact` has no such limit.
class Ratio {
 public:
  constexpr Ratio() = default;
  template <std::integral Integer>
  constexpr Ratio(Integer whole) : numerator_(static_cast<std::int64_t>(whole)) {}
  Ratio(std::int64_t numerator, std::int64_t denominator);
  /// `digits` times 10^`exponent`. Past 18 digits or 18 places it is rounded, though never to 0.
  /// Throws if its whole part does not fit.
  static Ratio from_decimal(std::string_view digits, std::int64_t exponent);

  constexpr std::int64_t numerator() const { return numerator_; }
  constexpr std::int64_t denominator() const { return denominator_; }
  constexpr double to_double() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  /// "3/2", or "4" for a whole number.
  std::string to_string() const;
  /// The nearest multiple of 1/`parts`.
  Ratio rounded(std::int64_t parts) const;
  /// Whether it is a decimal of so many digits that a program will have printed it from a double.
  bool is_long_decimal() const;

  friend Ratio operator+(Ratio a, Ratio b);
  friend Ratio operator-(Ratio a, Ratio b);
  friend Ratio operator*(Ratio a, Ratio b);
  friend Ratio operator/(Ratio a, Ratio b);
  Ratio operator-() const { return Ratio() - *this; }
  Ratio& operator+=(Ratio other) { return *this = *this + other; }
  Ratio& operator-=(Ratio other) { return *this = *this - other; }

  friend constexpr bool operator==(Ratio a, Ratio b) = default;
  friend constexpr std::strong_ordering operator<=>(Ratio a, Ratio b) {
    return Int128{a.numerator_} * b.denominator_ <=> Int128{b.numerator_} * a.denominator_;
  }

 private:
  static Ratio reduced(Int128 numerator, Int128 denominator);

  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

}  // namespace agon
