// What the names of columns and values say about how they belong together.
#pragma once

#include <agon/findings.hpp>

namespace agon::report {

/// Indices among the same names, or -1.
struct IntervalEnds {
  int low = -1;
  int high = -1;
  bool is_an_end = false;  ///< Of another's interval.
};

/// The interval of `x` is `x_low` to `x_high`, and that of `x.0` is `x_low.0` to `x_high.0`.
/// A bare `low` and `high`, or `a.low` and `a.high`, are the interval of what stands before them.
std::vector<IntervalEnds> intervals_among(const std::vector<std::string>& names);

/// "Head to head", from head_to_head. What is no identifier stays as it is.
std::string title_in_words(std::string_view name);

/// The column that a chart is chiefly about.
const std::string& column_drawn(const Chart& chart);

}  // namespace agon::report
