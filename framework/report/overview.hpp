// A tournament's standard results as tables and charts, like any analysis's.
#pragma once

#include <string>
#include <vector>

#include "model/results.hpp"

namespace agon::report {

/// Its columns are the keys of a standing in results.json.
Table standings_table(const results::Tournament& tournament);
/// The tables `standings`, `head_to_head` and `by_seat`, each with a chart, where they have rows.
Findings overview_of(const results::Tournament& tournament);

/// Head-to-head results laid out with a row per ranked entrant, and a column per opponent.
struct Crosstable {
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::vector<std::vector<const results::HeadToHead*>> cells;  ///< Null where they never met.
  bool is_cut = false;
};
Crosstable crosstable_of(const results::Tournament& tournament, std::size_t most_rows,
                         std::size_t most_columns);

}  // namespace agon::report
