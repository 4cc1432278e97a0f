#include "report/columns.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace agon::report {

std::vector<IntervalEnds> intervals_among(const std::vector<std::string>& names) {
  std::map<std::string_view, int> indices;
  for (std::size_t i = 0; i < names.size(); ++i) indices.emplace(names[i], static_cast<int>(i));
  const auto index_of = [&](const std::string& name) {
    const auto found = indices.find(name);
    return found == indices.end() ? -1 : found->second;
  };
  std::vector<IntervalEnds> ends(names.size());
  for (int i = 0; i < std::ssize(names); ++i) {
    const auto pair_with = [&](int low, int high) {
      if (low < 0 || high < 0 || ends[i].low >= 0) return;
      ends[i].low = low;
      ends[i].high = high;
      ends[low].is_an_end = ends[high].is_an_end = true;
    };
    const std::string_view name = names[i];
    for (const std::size_t cut : {name.size(), std::min(name.find('.'), name.size())}) {
      pair_with(index_of(concat(name.substr(0, cut), "_low", name.substr(cut))),
                index_of(concat(name.substr(0, cut), "_high", name.substr(cut))));
    }
    const std::string_view owner = name.substr(0, name.rfind('.') + 1);
    if (index_of(concat(owner, "low")) == i + 1) pair_with(i + 1, index_of(concat(owner, "high")));
  }
  return ends;
}

std::string title_in_words(std::string_view name) {
  if (!is_plain_name(replace_all(name, ".", "_"))) return std::string(name);
  std::string words = replace_all(replace_all(name, "_", " "), ".", ": ");
  words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

const std::string& column_drawn(const Chart& chart) {
  if (!chart.value.empty()) return chart.value;
  return chart.y.empty() ? chart.dots.at(0) : chart.y.front();
}

}  // namespace agon::report
