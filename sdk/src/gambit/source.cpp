#include "source.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace agon::gambit {
namespace {

constexpr int most_digits = 18;

/// Nothing if it does not fit.
template <class Integer>
std::optional<Integer> integer_in(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Integer value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  return result.ec == std::errc() ? std::optional(value) : std::nullopt;
}

/// From an unsigned decimal such as "12", ".5" or "1.5e-7". Nothing if it is too large.
std::optional<Ratio> decimal_in(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  const auto exponent = mark == text.npos ? 0 : integer_in<std::int16_t>(text.substr(mark + 1));
  if (!exponent) return std::nullopt;
  std::string digits(text.substr(0, mark));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  try {
    return Ratio::from_decimal(digits,
                               *exponent - static_cast<std::int64_t>(digits.size() - point));
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// The bytes of the space or control character with which a text starts, or 0.
std::size_t blank_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first <= ' ' || first == 0x7f ? 1 : 0;
  return wide_space_length(text);
}

}  // namespace

std::size_t wide_space_length(std::string_view text) {
  for (const std::string_view space :
       {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

Source::Source(const InputFile& file) : file_(file) {
  if (file.content.size() > most_file_bytes) {
    throw Refusal(
        concat(file.name, " is larger than the limit of ", most_file_bytes >> 20, " MB", as_rules));
  }
}

std::size_t Source::line_of(Token token) const {
  return 1 + static_cast<std::size_t>(std::count(text().data(), token.data(), '\n'));
}

void Source::fail(Token at, const std::string& cause) const {
  std::string_view before(text().data(), at.data());
  before.remove_prefix(before.rfind('\n') + 1);
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  const auto column = 1 + std::ranges::count_if(before, starts_character);
  throw Refusal(concat(file_.name, ":", line_of(at), ":", column, ": ", cause));
}

std::size_t Source::index(Token token) const {
  const auto value = integer_in<std::int64_t>(token);
  if (!value) fail(token, "this number is too large");
  return static_cast<std::size_t>(*value);
}

Ratio Source::number(Token token) const {
  const Token digits = token.substr(token.find_first_of(".0123456789"));
  const bool is_negative = digits.size() < token.size() && token.front() != '+';
  std::optional<Ratio> size;
  if (const std::size_t slash = digits.find('/'); slash != digits.npos) {
    const auto top = integer_in<std::int64_t>(digits.substr(0, slash));
    const auto bottom = integer_in<std::int64_t>(digits.substr(slash + 1));
    if (bottom == 0) fail(token, "this fraction divides by zero");
    if (top && bottom) size = Ratio(*top, *bottom);
  } else {
    size = decimal_in(digits);
  }
  if (!size)
    fail(token,
         concat("this number is too long; at most ", most_digits, " digits fit, so round it"));
  return is_negative ? -*size : *size;
}

Ratio Source::payoff(Token token) const {
  const Ratio value = number(token);
  if (value < -payoff_limit || value > payoff_limit) {
    fail(token, concat("this payoff is past ±", grouped(payoff_limit), "; use a larger unit"));
  }
  return value;
}

std::vector<Ratio> Source::payoffs(Token outcome, std::span<const Token> numbers,
                                   std::size_t seats) const {
  if (numbers.size() != seats) {
    fail(outcome,
         concat("this outcome has ", counted(std::ssize(numbers), "payoff"), ", but needs ", seats,
                ": one for each player", advice_on_count(numbers, seats)));
  }
  std::vector<Ratio> values;
  for (const Token number : numbers) values.push_back(payoff(number));
  return values;
}

std::string_view advice_on_count(std::span<const Token> numbers, std::size_t needed) {
  const auto are_joined = [](Token left, Token right) {
    return Token(left.data() + left.size(), right.data()) == ",";
  };
  const bool is_split = std::ranges::adjacent_find(numbers, are_joined) != numbers.end();
  return numbers.size() > needed && is_split ? decimal_advice : "";
}

std::string label_of(Token quoted) {
  std::string label;
  for (Token rest = quoted.substr(1, quoted.size() - 2); !rest.empty();) {
    if (const std::size_t blank = blank_length(rest); blank > 0) {
      if (!label.empty() && label.back() != ' ') label += ' ';
      rest.remove_prefix(blank);
      continue;
    }
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
    label += rest.front();
    rest.remove_prefix(1);
  }
  if (label.ends_with(' ')) label.pop_back();
  return label;
}

std::vector<std::string> distinct_labels(std::span<const Token> quoted) {
  std::vector<std::string> labels;
  std::set<std::string> taken;
  std::vector<std::size_t> unfit;
  // First those that are fit, so that none of them loses its name to one made up here.
  for (const Token token : quoted) {
    const std::string& label = labels.emplace_back(label_of(token));
    if (label.empty() || !taken.insert(label).second) unfit.push_back(labels.size() - 1);
  }
  std::map<std::string, int> repeats;
  for (const std::size_t index : unfit) {
    std::string& label = labels[index];
    if (label.empty()) label = concat(index + 1);
    const std::string base = label;
    while (!taken.insert(label).second) label = concat(base, " (", ++repeats[base] + 1, ")");
  }
  return labels;
}

}  // namespace agon::gambit
