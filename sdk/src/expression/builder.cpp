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

bool starts_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; }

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
  return {};
}

}  // namespace

void FormulaBuilder::number(std::string_view piece) {
  const std::size_t exponent_at = std::min(piece.find_first_of("eE%"), piece.size());
  int exponent = 0;
  if (exponent_at < piece.size() && piece[exponent_at] != '%') {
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
  const auto found = std::find(variables_.begin(), variables_.end(), word);
  if (found != variables_.end()) {
    push({Operation::variable, {}, static_cast<std::size_t>(found - variables_.begin())});
  } else if (word == "pi") {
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

void FormulaBuilder::close_call(std::string_view piece) {
  const std::string_view word = piece.substr(0, piece.find_first_of("( \t\r\n"));
  const auto* const function = std::ranges::find(functions, word, &Function::name);
  if (function == functions.end()) {
    std::vector<std::string> names;
    for (const Function& known : functions) names.emplace_back(known.name);
    refuse(piece, concat("there is no function \"", word, "\"; ", known_names(names)));
  }
  const std::size_t count = close();
  if (count < function->fewest || count > function->most) {
    refuse(piece, concat(word, " takes ", function->takes));
  }
  combine(function->operation, count, piece);
}

void FormulaBuilder::close_list(std::string_view piece) {
  combine(Operation::among, close() + 1, piece);
  if (piece.starts_with("not")) combine(Operation::opposite, 1, piece);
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
  refuse(rest, concat("expected ", expected));
}

void FormulaBuilder::refuse(std::string_view piece, const std::string& why) const {
  const std::string_view before = text_.substr(0, piece.data() - text_.data());
  const std::string place =
      before.size() == text_.size()
          ? "at its end"
          : concat("at character ", std::ranges::count_if(before, starts_a_character) + 1);
  throw Refusal(concat("in \"", text_, "\" ", place, ": ", why));
}

void FormulaBuilder::push(Term term) {
  stack_.push_back(terms_.size());
  terms_.push_back(std::move(term));
}

std::size_t FormulaBuilder::close() {
  const std::size_t count = stack_.size() - openings_.back();
  openings_.pop_back();
  return count;
}

}  // namespace agon::detail
