// Numbers and sums as they are written on a blackboard.
#pragma once

#include <agon/exact.hpp>
#include <string>
#include <vector>

namespace agon::dice {

/// Four significant digits: "0.1667".
std::string rounded(double number);
/// "0.37" or "3500" if the decimal is short and exact, else "1/3".
std::string plain(const Exact& number);
/// "1/6", or a rounded decimal if the fraction is too long to read.
std::string brief(const Exact& number);
/// `brief`, in brackets if it is negative or a fraction.
std::string factor(const Exact& number);
/// "3/2 = 1.5", "1/6 ≈ 0.1667" or "4"
std::string in_full(const Exact& number);
/// "= 3/2 = 1.5", or "≈ 0.0123" if the fraction is too long to read.
std::string equals(const Exact& number);
/// "a + b + c + … + z"
std::string sum_of(std::vector<std::string> terms);

}  // namespace agon::dice
