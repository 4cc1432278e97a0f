// All that a browser learns of a match before its end passes through here.
#pragma once

#include "apps/serve/tables/table.hpp"

namespace agon::serve {

inline constexpr double narrow_picture = 360;
/// From the end of a feed's path, "narrow" or "wide".
double picture_width(const std::string& word);
engine::PictureOptions picture_options(const OpenGame& open, Seat viewer, double width);

/// `{seat, text, is_move}`. The text follows the seat's name, if there is one.
Value told(const AnyGame& game, const Event& event);

/// It is made of the seat's own situation, and of what is open to all.
Value seat_view(Table& table, Seat seat, double width);

}  // namespace agon::serve
