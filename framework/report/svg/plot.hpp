#pragma once

#include <agon/findings.hpp>

#include "report/svg/drawing.hpp"

namespace agon::report {

/// Draws a line, bar or area chart.
void add_plot(Drawing& drawing, const Chart& chart, const Table& table);

}  // namespace agon::report
