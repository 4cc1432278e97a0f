// Icons and people's faces.
#pragma once

#include <agon/picture.hpp>

#include "report/markup.hpp"

namespace agon::report::pictures {

/// Centred on a point, in the colour that `style` gives. Nothing for `Icon::none`.
Markup emblem(Picture::Icon icon, double x, double y, double size, const char* style);
const char* name_of(Picture::Icon icon);
/// Head and shoulders, 48 wide and 56 high.
Markup portrait(int number);

}  // namespace agon::report::pictures
