#pragma once

#include <agon/measures.hpp>
#include <algorithm>
#include <string>
#include <vector>

namespace agon {

/// Adds a column for each measure but the forfeit. One whose name is taken gets `measure_` in
/// front, as often as it takes to be like no other column and no other measure.
inline void add_measure_columns(const std::vector<std::string>& measures,
                                std::vector<std::string>& columns) {
  for (const std::string& measure : measures) {
    if (measure == forfeit_measure) continue;
    std::string name = measure;
    while (std::ranges::count(columns, name) != 0 ||
           (name != measure && std::ranges::count(measures, name) != 0)) {
      name.insert(0, "measure_");
    }
    columns.push_back(std::move(name));
  }
}

inline std::vector<std::string> names_of(const std::vector<Measure>& measures) {
  std::vector<std::string> names(measures.size());
  std::ranges::transform(measures, names.begin(), &Measure::name);
  return names;
}

}  // namespace agon
