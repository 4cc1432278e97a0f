// The numbers that are a formula's moves or values, and the results of its arithmetic.
#pragma once

#include <agon/expression.hpp>
#include <agon/params.hpp>

namespace agon::formula {

/// A list, or a range with or without a step.
Shape numbers_shape();
/// From a value of that shape; none from null. Throws Refusal.
std::vector<Ratio> numbers_of(const Value& given);
/// "3", "0.25" or "1/3".
std::string name_of(Ratio number);

/// The exact result, or to 12 digits if it is no fraction. Nothing if it is undefined.
std::optional<Exact> result_of(const Expression& expression, std::span<const Exact> variables);
/// The number itself if it fits, or else rounded to 18 digits. It must be within ±10^15.
Ratio fitted(const Exact& number);

}  // namespace agon::formula
