// Numbers and lists in sentences, the same in every locale.
#pragma once

#include <agon/value.hpp>
#include <string>
#include <vector>

namespace agon {

/// All parts in a row, each as `Value::to_string` shows it: `concat("take ", 2, " from ", 3)`.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto add = [&]<class Part>(const Part& part) {
    if constexpr (std::convertible_to<const Part&, std::string_view>) {
      text += part;
    } else {
      text += Value(part).to_string();
    }
  };
  (add(parts), ...);
  return text;
}

/// "0.039"
std::string decimal(double number, int places = 3);
/// "3.9%", from 0.039.
std::string percent(double share, int places = 1);
/// "12,000"
std::string grouped(std::int64_t number);
/// "1 die", "2 dice". The plural defaults to the singular and an s.
std::string counted(std::int64_t number, std::string_view singular, std::string_view plural = {});
std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");
/// "a, b and c"
std::string listed(const std::vector<std::string>& words, std::string_view last = "and");

}  // namespace agon
