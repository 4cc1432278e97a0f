#include "builder.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <charconv>

namespace agon::detail {
namespace {

struct Function {
  std::string_view name;
  Operation operation;
  std::size_t fewest = 1;
  std::size_t most = 1;
  std::string_view takes = "one number";
};

constexpr std::size_t any_number = Expression::most_characters;
constexpr std::array functions{
    Function{"sqrt", Operation::sqrt},
    Function{"log", Operation::log},
    Function{"exp", Operation::exp},
    Function{"abs", Operation::abs},
    Function{"floor", Operation::floor},
    Function{"ceil", Operation::ceil},
    Function{"min", Operation::min, 2, any_number, "two or more numbers"},
    Function{"max", Operation::max, 2, any_number, "two or more numbers"},
    Function{"if", Operation::choose, 3, 3, "a condition and two values: if(x > 3, 10, -2)"},
};

constexpr int largest_exponent = 300;

constexpr auto comma_in_number =
    "a comma separates values; write 0.5 for a decimal, 1000 for a thousand, or a space after the "
    "comma in a list";

bool starts_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

bool same_letters(std::string_view a, std::string_view b) {
  const auto small = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::equal(a, b, {}, small, small);
}

/// The name as written, or else the only one that differs from it in letter case alone.
std::optional<std::size_t> index_of(std::string_view word, const std::vector<std::string>& names) {
  auto found = std::find(names.begin(), names.end(), word);
  if (found == names.end()) {
    const auto is_alike = [&](const std::string& name) { return same_letters(name, word); };
    if (std::ranges::count_if(names, is_alike) != 1) return std::nullopt;
    found = std::ranges::find_if(names, is_alike);
  }
  return found - names.begin();
}

std::string known_names(std::vector<std::string> names) {
  constexpr std::size_t shown_at_each_end = 6;
  if (names.empty()) return "only numbers can be used here";
  if (names.size() > 2 * shown_at_each_end + 1) {
    names.erase(names.begin() + shown_at_each_end + 1, names.end() - shown_at_each_end);
    names[shown_at_each_end] = "…";
  }
  return "use " + listed(names, "or");
}

std::string advice_on(std::string_view rest) {
  if (rest.starts_with("=<")) return "write <= for at most";
  if (rest.starts_with("=>")) return "write >= for at least";
  if (rest.starts_with('=')) return "write == to compare, not =";
  if (rest.starts_with('&')) return "write and, not &";
  if (rest.starts_with('|')) return "write or, not |";
  if (rest.starts_with('!')) return "write not for the opposite, and != for unequal";
  if (rest.starts_with(';')) return "write a comma between values, and a point in a decimal";
  if (rest.starts_with(':')) return "write / to divide";
  if (rest.starts_with("²") || rest.starts_with("³")) return "write a power as in x^2";
  if (rest.starts_with("√")) return "write a root as in sqrt(x)";
  for (const std::string_view quote : {"“", "”", "„", "‘", "’"}) {
    if (rest.starts_with(quote)) return "write straight quotes: \"…\"";
  }
  return {};
}

}  // namespace

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; });
}

void FormulaBuilder::number(std::string_view piece) {
  last_number_ = piece;
  const std::size_t exponent_at = std::min(piece.find_first_not_of("0123456789._"), piece.size());
  int exponent = 0;
  if (exponent_at < piece.size() && !piece.ends_with('%')) {
    const char* digits = &piece[exponent_at + (piece[exponent_at + 1] == '+' ? 2 : 1)];
    const auto read = std::from_chars(digits, piece.data() + piece.size(), exponent);
    if (read.ec != std::errc() || exponent > largest_exponent || exponent < -largest_exponent) {
      refuse(piece, concat("a number's exponent may be at most ", largest_exponent));
    }
  }
  Exact value;
  bool after_point = false;
  for (const char digit : piece.substr(0, exponent_at)) {
    after_point |= digit == '.';
    if (digit == '.' || digit == '_') continue;
    value = value * 10 + (digit - '0');
    if (after_point) --exponent;
  }
  value *= Exact(10).power(exponent - (piece.ends_with('%') ? 2 : 0));
  if (value.bit_size() > Expression::most_bits) refuse(piece, "this number has too many digits");
  push({.number = value});
}

void FormulaBuilder::name(std::string_view piece) {
  const bool is_quoted = piece.front() == '"' || piece.front() == '\'';
  const std::string_view word = is_quoted ? piece.substr(1, piece.size() - 2) : piece;
  if (const std::optional<std::size_t> index = index_of(word, variables_)) {
    push({Operation::variable, {}, *index});
  } else if (same_letters(word, "pi") || word == "π") {
    push({Operation::pi});
  } else {
    refuse(piece, concat("\"", word, "\" is unknown; ", known_names(variables_)));
  }
}

void FormulaBuilder::combine(Operation operation, std::size_t count, std::string_view piece) {
  const std::vector<std::size_t> operands(stack_.end() - static_cast<std::ptrdiff_t>(count),
                                          stack_.end());
  const auto is_condition = [&](std::size_t term) { return terms_[term].is_condition(); };
  if (operation >= Operation::both && !std::ranges::all_of(operands, is_condition)) {
    refuse(piece, "and, or and not take whole conditions: write x == 4 or x == 5, not x == 4 or 5");
  }
  if (operation == Operation::choose && !is_condition(operands[0])) {
    refuse(piece, "if takes a condition first: if(x > 3, 10, -2)");
  }
  stack_.resize(stack_.size() - count);
  push({operation, operands});
}

void FormulaBuilder::comma(std::string_view piece) {
  Opening& opening = openings_.back();
  const std::string_view next = text_.substr(piece.data() - text_.data() + 1);
  opening.has_spaced_comma |= piece.size() > 1;
  if (last_number_.data() + last_number_.size() != piece.data() || !starts_with_digit(next)) return;
  // Nobody writes a value as 000 or 05.
  if (next[0] == '0' && starts_with_digit(next.substr(1))) refuse(piece, comma_in_number);
  if (opening.joining_comma.empty()) opening.joining_comma = piece;
}

void FormulaBuilder::close_call(std::string_view piece) {
  const std::string_view word = openings_.back().function;
  const auto* const function = std::ranges::find_if(
      functions, [&](const Function& known) { return same_letters(known.name, word); });
  if (function == functions.end()) {
    std::vector<std::string> names;
    for (const Function& known : functions) names.emplace_back(known.name);
    refuse(piece, concat("there is no function \"", word, "\"; ", known_names(names)));
  }
  const std::string_view joining_comma = openings_.back().joining_comma;
  const std::size_t count = close();
  // max(x,0,5) would do with one value fewer, and if(x>3,0,5) would not.
  if (!joining_comma.empty() && count > function->fewest) refuse(joining_comma, comma_in_number);
  if (count < function->fewest || count > function->most) {
    refuse(piece, concat(word, " takes ", function->takes));
  }
  combine(function->operation, count, piece);
}

void FormulaBuilder::close_list(std::string_view piece) {
  // [1,3,5] is three values, but [0,5, 1,5] may be two.
  const Opening opening = openings_.back();
  if (!opening.joining_comma.empty() && opening.has_spaced_comma)
    refuse(opening.joining_comma, comma_in_number);
  combine(Operation::among, close() + 1, piece);
  if (same_letters(piece.substr(0, 3), "not")) combine(Operation::opposite, 1, piece);
}

// The stack holds the links so far and then the last number, which the next link uses again.
void FormulaBuilder::compare(Operation operation) {
  const std::size_t right = stack_.back();
  combine(operation, 2, text_);
  stack_.push_back(right);
}

void FormulaBuilder::close_chain() {
  const std::size_t links = close();
  stack_.pop_back();
  if (links > 1) combine(Operation::both, links, text_);
}

void FormulaBuilder::stumble(std::string_view rest, std::string_view expected) const {
  if (const std::string advice = advice_on(rest); !advice.empty()) refuse(rest, advice);
  const std::string_view before(text_.data(), rest.data());
  if (before.ends_with('<') && rest.starts_with('>')) refuse(rest, "write != for unequal");
  if (rest.starts_with(',') && starts_with_digit(rest.substr(1))) refuse(rest, comma_in_number);
  if (starts_with_digit(rest))
    refuse(rest, concat("expected ", expected, "; a number has no spaces in it"));
  refuse(rest, concat("expected ", expected));
}

void FormulaBuilder::refuse(std::string_view piece, const std::string& why) const {
  const std::string_view before = text_.substr(0, piece.data() - text_.data());
  const std::string place = before.size() == text_.size()
                                ? "at its end"
                                : concat("at character ", characters_in(before) + 1);
  throw Refusal(concat("in \"", text_, "\" ", place, ": ", why));
}

void FormulaBuilder::push(Term term) {
  stack_.push_back(terms_.size());
  terms_.push_back(std::move(term));
}

std::size_t FormulaBuilder::close() {
  const std::size_t count = stack_.size() - openings_.back().depth;
  openings_.pop_back();
  return count;
}

}  // namespace agon::detail
