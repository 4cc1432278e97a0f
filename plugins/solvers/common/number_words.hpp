#pragma once

#include <agon/exact.hpp>
#include <string>

namespace agon::solvers {

/// "63/100 (0.6300)", or only the decimal if the fraction is too long to read.
std::string in_words(const Exact& number);

/// Two significant digits, however small the number: "0.00094".
std::string in_two_digits(double number);

}  // namespace agon::solvers
