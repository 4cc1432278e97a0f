// A match as pictures.
#pragma once

#include "report/picture/picture.hpp"
#include "session/session.hpp"

namespace agon::engine {

using report::DrawnPicture;
using report::PictureOptions;

/// What a seat sees, with its legal moves to touch.
DrawnPicture draw(Session& session, Seat seat, PictureOptions options = {});
/// With all secrets shown, and nothing to touch.
DrawnPicture draw_open(Session& session, const PictureOptions& options = {});

}  // namespace agon::engine
