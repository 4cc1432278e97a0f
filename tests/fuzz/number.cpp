#include <agon/expression.hpp>

#include "config/scalars.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void number(std::string_view bytes) {
  const std::optional<Ratio> value = config::parse_number(bytes).value;
  const std::optional<Ratio> whole = config::parse_number(bytes, true).value;
  require(!whole || whole == value, "asking for a whole number never gives another one");
  if (!value) throw Refusal("not a number");
  require(config::parse_number(value->to_string()).value == value, "a number reads as it prints");

  if (config::parse_number(bytes).is_rounded) return;  // Expressions keep all digits.
  // In an expression, the % of 1/2% belongs to the 2.
  if (bytes.find('/') != bytes.npos && bytes.find('%') != bytes.npos) return;
  try {
    require(Expression(bytes, {}).evaluate_exactly({}) == *value,
            "a number means the same in an expression");
  } catch (const Refusal&) {
    return;  // Expressions know fewer ways to write one.
  }
}

}  // namespace agon::fuzz
