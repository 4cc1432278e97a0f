#include <agon/words.hpp>
#include <array>
#include <charconv>

namespace agon {

std::string decimal(double number, int places) {
  std::array<char, 400> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, places);
  const std::string text(digits.data(), written.ptr);
  const bool is_minus_zero = text[0] == '-' && text.find_first_not_of("-0.") == std::string::npos;
  return is_minus_zero ? text.substr(1) : text;
}

std::string percent(double share, int places) { return decimal(100 * share, places) + "%"; }

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::size_t first_digit = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(std::int64_t number, std::string_view singular, std::string_view plural) {
  if (number == 1) return concat("1 ", singular);
  return concat(grouped(number), " ", plural.empty() ? concat(singular, "s") : plural);
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i != 0) text += separator;
    text += words[i];
  }
  return text;
}

std::string listed(const std::vector<std::string>& words, std::string_view last) {
  if (words.size() < 2) return joined(words);
  return concat(joined({words.begin(), words.end() - 1}), " ", last, " ", words.back());
}

}  // namespace agon
