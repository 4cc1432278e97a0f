// What an expression can come to without trying every value. Link agon::expression.
#pragma once

#include <agon/expression.hpp>

namespace agon {

/// Both ends are included.
struct Interval {
  Exact lowest;
  Exact highest;
};

/// An interval that holds the result whenever each variable is within its own. It is the tighter
/// the narrower they are. Nothing if the result may be undefined or huge.
std::optional<Interval> enclosure(const Expression& expression,
                                  std::span<const Interval> variables);

}  // namespace agon
