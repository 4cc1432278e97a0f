// An expression after parsing: a tree, kept in one array with its root last.
#pragma once

#include <agon/expression.hpp>

namespace agon::detail {

enum class Operation : std::uint8_t {
  number,
  variable,
  pi,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  negate,
  sqrt,
  log,
  exp,
  abs,
  floor,
  ceil,
  min,
  max,
  choose,
  // From here on, the result is true or false.
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  among,
  both,
  either,
  opposite,
};

struct Term {
  Operation operation = Operation::number;
  std::vector<std::size_t> operands{};
  std::size_t variable = 0;
  Exact number{};

  bool is_condition() const { return operation >= Operation::equal; }
};

struct Formula {
  std::string text;
  std::vector<Term> terms;
};

/// Throws Refusal.
Formula parse_formula(std::string_view text, const std::vector<std::string>& variables);

}  // namespace agon::detail
