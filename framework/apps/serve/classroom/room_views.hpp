// What the projector and the phones are told of a room.
#pragma once

#include "apps/serve/classroom/room.hpp"

namespace agon::serve {

/// It is for a projector, so it shows nobody's secrets, nor who sits with whom.
Value projector_view(const Room& room);
/// Nothing in it tells of another person.
Value person_view(const Room& room, int person, double picture_width);
/// As SVG.
std::string qr_code(const std::string& link);

}  // namespace agon::serve
