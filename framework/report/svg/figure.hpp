// An analyzer's own drawing.
#pragma once

#include <agon/figure.hpp>

#include "report/markup.hpp"

namespace agon::report {

/// The sheet is wider than `width` if a crowded figure needs that.
Markup figure_svg(const agon::Figure& figure, double width, const std::string& id);

}  // namespace agon::report
