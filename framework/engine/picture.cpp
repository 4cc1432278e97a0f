#include "engine/picture.hpp"

#include <agon/picture.hpp>

namespace agon::engine {

DrawnPicture draw(Session& session, Seat seat, PictureOptions options) {
  options.viewer = seat;
  return report::draw_picture(session.picture(seat), options);
}

DrawnPicture draw_open(Session& session, const PictureOptions& options) {
  return report::draw_picture(session.open_picture(), options);
}

}  // namespace agon::engine
