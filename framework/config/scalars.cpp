#include "config/scalars.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace agon::config {
namespace {

constexpr std::size_t most_number_bytes = 100;
constexpr const char* too_many_digits = "it is past the limit of 18 digits; round it";

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Takes a sign off the front, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  for (const std::string_view sign : {"+", "-", "\u2212", "\u2013"}) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign != "+";
  }
  return false;
}

/// The digits of 1000, 1,000, 1.000, 1'000 or 1 000.
std::optional<std::string> ungrouped(std::string_view text) {
  if (text.empty() || is_digits(text)) return std::string(text);
  const char separator = text[text.find_first_not_of("0123456789")];
  if (std::string_view(",.' ").find(separator) == std::string_view::npos) return std::nullopt;
  const std::vector<std::string> groups = split(text, separator);
  const bool is_regular = is_digits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
                          std::all_of(groups.begin() + 1, groups.end(), [](const auto& group) {
                            return group.size() == 3 && is_digits(group);
                          });
  return is_regular ? std::optional(joined(groups, "")) : std::nullopt;
}

TypedNumber scaled(std::string digits, int exponent) {
  // Limit (Scenarios): digits of a number, above and below the line of its fraction
  constexpr int most_digits = 18;
  for (; digits.ends_with('0'); digits.pop_back()) ++exponent;
  digits.erase(0, digits.find_first_not_of('0'));
  return {.value = Ratio::from_decimal(digits, exponent),
          .is_rounded = !digits.empty() && exponent < 0 &&
                        std::max<std::int64_t>(std::ssize(digits), -exponent) > most_digits};
}

/// Throws Error if it is too large. The point moves `shift` places to the right.
TypedNumber parse_decimal(std::string_view text, bool wants_whole, int shift = 0) {
  const bool is_negative = take_sign(text);
  int exponent = 0;
  const auto e = text.find_first_of("eE");
  if (e != std::string_view::npos) {
    std::string_view power = text.substr(e + 1);
    const bool is_small = take_sign(power);
    if (!is_digits(power)) return {};
    // Any larger exponent is just as far past the limit.
    exponent = 9999;
    if (power.size() <= 4) std::from_chars(power.begin(), power.end(), exponent);
    if (is_small) exponent = -exponent;
    text = text.substr(0, e);
  }
  std::string_view whole = text;
  std::string_view decimals;
  const auto mark = text.find_last_of(".,");
  if (mark != std::string_view::npos && text.find(text[mark]) == mark) {
    const bool may_be_thousands = e == std::string_view::npos && ungrouped(text);
    if (may_be_thousands && (text[mark] == ',' || wants_whole)) {
      return {std::nullopt,
              concat("it is ambiguous whether the ", text[mark] == ',' ? "comma" : "point",
                     " marks thousands or decimals; write ", *ungrouped(text), " or ",
                     scaled(*ungrouped(text), -3).value->to_double()),
              true};
    }
    whole = text.substr(0, mark);
    decimals = text.substr(mark + 1);
  }
  const auto whole_digits = ungrouped(whole);
  if (!whole_digits || !is_digits(*whole_digits + std::string(decimals))) return {};
  TypedNumber number = scaled(*whole_digits + std::string(decimals),
                              exponent + shift - static_cast<int>(decimals.size()));
  if (is_negative) number.value = -*number.value;
  return number;
}

TypedNumber parse_fraction(std::string_view text, bool wants_whole, int shift) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) return parse_decimal(text, wants_whole, shift);
  TypedNumber top = parse_decimal(trimmed(text.substr(0, slash)), false, shift);
  TypedNumber bottom = parse_decimal(trimmed(text.substr(slash + 1)), false);
  if (!top.value) return top;
  if (!bottom.value) return bottom;
  if (top.is_rounded || bottom.is_rounded) return {std::nullopt, too_many_digits};
  if (*bottom.value == 0) return {std::nullopt, "it divides by zero"};
  return {*top.value / *bottom.value};
}

}  // namespace

TypedNumber parse_number(std::string_view text, bool wants_whole) {
  if (text.starts_with('_')) return {};
  if (text.size() > most_number_bytes)
    return {std::nullopt, is_digits(text) ? too_many_digits : ""};
  const std::string plain = replace_all(replace_all(trimmed(text), "_", ""), "\u2019", "'");
  try {
    const TypedNumber number =
        plain.ends_with('%')
            ? parse_fraction(trimmed(std::string_view(plain).substr(0, plain.size() - 1)), false,
                             -2)
            : parse_fraction(plain, wants_whole, 0);
    return wants_whole && number.is_rounded ? TypedNumber{} : number;
  } catch (const Error&) {
    return {std::nullopt, too_many_digits};
  }
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

}  // namespace agon::config
