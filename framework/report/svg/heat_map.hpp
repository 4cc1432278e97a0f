#pragma once

#include <agon/findings.hpp>

#include "report/svg/drawing.hpp"

namespace agon::report {

/// `path` is the table of the chart's path, or null.
void add_heat_map(Drawing& drawing, const Chart& chart, const Table& table, const Table* path);

}  // namespace agon::report
