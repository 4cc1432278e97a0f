#include "config/path_patterns.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <charconv>
#include <span>

#include "base/text.hpp"

namespace agon::config {
namespace {

using PathSteps = std::span<const std::string>;

std::optional<std::size_t> index_in(std::string_view text) {
  std::size_t index = 0;
  std::from_chars(text.data(), text.data() + text.size(), index);
  return std::to_string(index) == text ? std::optional(index) : std::nullopt;
}

/// The 3 of `#3`.
std::optional<std::size_t> length_in(std::string_view step) {
  return step.starts_with('#') ? index_in(step.substr(1)) : std::nullopt;
}

bool fits_step(const std::string& typed, const std::string& step) {
  if (same_name(typed, step)) return true;
  if (const auto length = length_in(step)) return index_in(typed).value_or(*length) < *length;
  return std::ranges::any_of(split(step, '|'),
                             [&](const std::string& name) { return same_name(typed, name); });
}

bool fits_steps(PathSteps path, const std::vector<std::string>& pattern) {
  // By length: whether so much of the path fits the pattern so far.
  std::vector<bool> fits(path.size() + 1);
  fits[0] = true;
  const bool may_stop_early = std::ranges::count(pattern, "*") == 0;
  for (const std::string& step : pattern) {
    if (may_stop_early && fits.back()) return true;
    if (step == "*") {
      std::fill(std::find(fits.begin(), fits.end(), true), fits.end(), true);
      continue;
    }
    for (std::size_t i = path.size(); i > 0; --i) {
      fits[i] = fits[i - 1] && fits_step(path[i - 1], step);
    }
    fits[0] = false;
  }
  return fits.back();
}

/// What can stand for the pattern's step at `place`. Nothing if the path may as well end there.
std::vector<std::string> words_for(PathSteps pattern, std::size_t place, PathSteps typed) {
  const std::size_t after = pattern.size() - place - 1;
  if (const auto length = length_in(pattern[place])) {
    if (place >= typed.size() || *length == 0) return {};
    return {concat(std::min(index_in(typed[place]).value_or(0), *length - 1))};
  }
  if (pattern[place] != "*") return split(pattern[place], '|');
  if (place + after < typed.size()) {
    const PathSteps keys = typed.subspan(place, typed.size() - place - after);
    return {joined({keys.begin(), keys.end()}, ".")};
  }
  return after == 0 ? std::vector<std::string>{} : std::vector<std::string>{"ROW"};
}

}  // namespace

bool fits_any(std::string_view path, const std::vector<std::string>& patterns) {
  const std::vector<std::string> steps = split(path, '.');
  return std::ranges::any_of(
      patterns, [&](const std::string& pattern) { return fits_steps(steps, split(pattern, '.')); });
}

std::vector<std::string> examples_of(const std::vector<std::string>& patterns,
                                     std::string_view typed) {
  constexpr std::size_t most_examples = 5000;
  const std::vector<std::string> typed_steps = split(typed, '.');
  std::vector<std::string> examples;
  for (const std::string& pattern : patterns) {
    const std::vector<std::string> steps = split(pattern, '.');
    std::vector<std::string> paths{""};
    for (std::size_t place = 0; place < steps.size(); ++place) {
      const std::vector<std::string> words = words_for(steps, place, typed_steps);
      if (words.empty()) break;
      std::vector<std::string> longer;
      for (const std::string& path : paths) {
        for (std::size_t i = 0; i < words.size() && longer.size() < most_examples; ++i) {
          longer.push_back(place == 0 ? words[i] : path + "." + words[i]);
        }
      }
      paths = std::move(longer);
    }
    examples.insert(examples.end(), paths.begin(), paths.end());
    if (examples.size() >= most_examples) break;
  }
  return examples;
}

}  // namespace agon::config
