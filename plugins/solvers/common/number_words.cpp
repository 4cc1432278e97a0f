#include "number_words.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

namespace agon::solvers {

std::string in_words(const Exact& number) {
  constexpr std::size_t longest_readable = 16;
  std::string fraction = number.to_string();
  if (number.is_whole()) return fraction;
  const std::string rounded = decimal(number.to_double(), 4);
  return fraction.size() > longest_readable ? "about " + rounded
                                            : concat(fraction, " (", rounded, ")");
}

std::string in_two_digits(double number) {
  if (number == 0) return "0";
  const int places = 1 - static_cast<int>(std::floor(std::log10(std::abs(number))));
  return decimal(number, std::clamp(places, 0, 12));
}

}  // namespace agon::solvers
