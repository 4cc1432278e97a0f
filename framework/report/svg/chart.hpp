// Charts as SVG, which prints and shows without scripts.
#pragma once

#include <agon/findings.hpp>

#include "report/markup.hpp"

namespace agon::report {

inline constexpr double wide_chart = 860;
/// For phones. Scaling a wide chart down would leave its labels too small to read.
inline constexpr double narrow_chart = 350;

/// An `<svg>` element that also stands alone as a file. Each on a page needs an `id` of its own.
Markup chart_svg(const Chart& chart, const Findings& findings, double width = wide_chart,
                 const std::string& id = "c");

}  // namespace agon::report
