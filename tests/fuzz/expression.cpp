#include <agon/expression.hpp>
#include <agon/words.hpp>

#include "targets.hpp"

namespace agon::fuzz {

void expression(std::string_view bytes) {
  static const std::vector<std::string> names{"x", "d1", "sum", "light blue"};
  const Expression typed(bytes, names);
  typed.evaluate(std::vector<double>{-0.5, 0, 7, 1e30});
  const std::vector<Exact> values{Exact(-1, 2), 0, 7, Exact(10).power(30)};
  const Exact value = typed.evaluate_exactly(values);
  require(!typed.is_condition() || value == 0 || value == 1, "a condition is 0 or 1");
  require(Exact::from_value(value) == value, "a value reads as it prints");

  // One more bracket may pass a limit, so a refusal is no finding.
  require(Expression(concat("-(", bytes, ")"), names).evaluate_exactly(values) == -value,
          "brackets change nothing");
}

}  // namespace agon::fuzz
