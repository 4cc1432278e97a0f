// Numbers and values as people read them, on a page and in the terminal alike.
#pragma once

#include <agon/findings.hpp>
#include <string>
#include <vector>

namespace agon::report {

/// What stands for a value that is not defined.
inline constexpr const char* undefined_sign = "–";

/// With so many places, or with an exponent where those would show nothing or too much.
std::string fixed(double number, int places);
/// "0.0386", "12.5", "1.2e-07". Trailing zeros stay where they were rounded to: "1.0000".
std::string rounded(double number);
/// "0.590 to 0.610"
std::string span_text(double low, double high, int places = 3);
/// "0.600 (0.590 to 0.610)"
std::string estimate_text(const Estimate& estimate);

/// An exact number that is not whole.
bool is_proper_fraction(const Value& value);
/// Whether a value holds an exact number with too many digits to read.
bool has_long_fraction(const Value& value);
/// "2281/59049 = 0.0386". A long fraction is given as its decimal alone.
std::string value_text(const Value& value);
/// "GAME (players: 3, rounds: 5)", from a component's type and parameters.
std::string spec_text(const Value& spec);

/// One line of an analysis's values, with `NAME_low` and `NAME_high` folded into it.
struct Figure {
  std::string name;  ///< An item of a list or map is "payoffs.0", as `expect` names it.
  std::string help;
  Value value;
  std::string text;
  std::string interval;  ///< Empty if there is none.
};
std::vector<Figure> figures_of(const Findings& findings);

/// How one column of a table is shown: all its numbers alike, and its interval folded in.
struct ShownColumn {
  std::size_t index = 0;
  int low = -1;  ///< The columns of its interval, or -1.
  int high = -1;
  int places = 0;
  bool is_numeric = false;
  bool shows_fractions = false;
  bool is_compact = false;

  std::string text(const std::vector<Value>& row) const;
  /// What may follow in smaller type: "(0.1 to 0.3)", or "= 0.1667" after a fraction.
  std::string aside(const std::vector<Value>& row) const;
};
std::vector<ShownColumn> shown_columns(const Table& table);

}  // namespace agon::report
