// Where a picture's items go.
#pragma once

#include <functional>

#include "report/picture/pieces.hpp"

namespace agon::report::pictures {

/// An item's art at a point. A film passes one that writes each item once.
using Placer = std::function<Markup(double x, double y, const Markup& art)>;

/// Exactly `width` wide. A player's `text` is its name.
Figure lay_out(const Picture& picture, double width, Seat viewer, const Placer& placer = {});

}  // namespace agon::report::pictures
