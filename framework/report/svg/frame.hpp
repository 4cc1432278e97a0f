// The room between two axes, with labels that never overlap.
#pragma once

#include "report/svg/axis.hpp"
#include "report/svg/drawing.hpp"

namespace agon::report {

struct Frame {
  Axis x;
  Axis y;
  double left = 0;
  double right = 0;
  double top = 0;
  double bottom = 0;
};

struct FrameShape {
  double height = 0;
  double most_width = 1e9;
  double padding = 0;  ///< Between the sides and the ends of the x axis.
  bool has_grid = true;
};

/// Draws both axes below what the drawing holds. Words on the y axis read from the top down.
Frame add_frame(Drawing& drawing, Axis x, Axis y, const FrameShape& shape);

/// A column's name as a label: "mean payoff".
std::string in_words(std::string_view column);

}  // namespace agon::report
