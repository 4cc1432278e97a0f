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

/// One thing that was done to a session.
struct Step {
  Seat seat = no_seat;  ///< None for chance.
  Move move = 0;
  std::optional<std::uint64_t> new_deal{};  ///< In place of a move.

  void take(Session& session) const;
};

/// A page on which to step through a match. With `no_seat` as its viewer all secrets show.
std::string match_page(const Session& start, std::span<const Step> steps,
                       const PictureOptions& options);

}  // namespace agon::engine
