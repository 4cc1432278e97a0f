// From the cells of a sweep to its table and charts.
#pragma once

#include <agon/findings.hpp>

#include "scenario/sweep.hpp"

namespace agon::run {

struct CellResult {
  Value values;  ///< A map; null if the cell is undefined.
  std::string why_undefined;
};

/// `usual_series` are the columns to draw when the user names none; by default the first value.
/// A chart that names a missing column falls back to them, with a line in `warnings`.
Findings sweep_findings(const scenario::Sweep& sweep, const std::vector<CellResult>& cells,
                        std::vector<std::string> usual_series, std::vector<std::string>& warnings);

}  // namespace agon::run
