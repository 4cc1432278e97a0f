// A game's picture as SVG.
//
// A piece with a legal move is a `<g data-move="NAME" role="button" tabindex="0">`, and a page's
// script need only listen for a click, Enter or Space on those. Menus open by focus, with no
// script: to bring a move into sight, focus its `closest(".p-option")`.
#pragma once

#include <agon/turn.hpp>
#include <memory>
#include <string>
#include <vector>

#include "report/markup.hpp"

namespace agon {
struct Picture;
}

namespace agon::report {

struct PictureOptions {
  /// By seat; "Seat 0" for one that is missing.
  std::vector<std::string> names{};
  /// Its place is tagged "you".
  Seat viewer = no_seat;
  /// What the pieces are laid out in, in pixels. The SVG then scales to any size: 360 suits a phone
  /// and a column of a page, and 720 a projector.
  double width = 360;
  /// False for a page that has `picture_style()` among its own style sheets.
  bool with_style = true;
};

struct DrawnPicture {
  Markup svg;
  /// The same in words, which is also the SVG's label.
  std::string text;
  /// The names of the moves that it carries, sorted.
  std::vector<std::string> moves;
};

DrawnPicture draw_picture(const Picture& picture, const PictureOptions& options = {});
/// picture.css. It takes --ink, --muted, --rule, --wash and --accent from the page.
Literal picture_style();

namespace pictures {
class Layouts;
}

/// Draws one picture after another, and of each only what differs from the last.
class Easel {
 public:
  explicit Easel(PictureOptions options);
  ~Easel();
  const DrawnPicture& draw(const Picture& picture);
  double width() const { return options_.width; }

 private:
  PictureOptions options_;
  std::unique_ptr<pictures::Layouts> layouts_;
  std::unique_ptr<Picture> last_;
  DrawnPicture drawn_;
};

}  // namespace agon::report
