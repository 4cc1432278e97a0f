#include "report/picture/picture.hpp"

#include <set>

#include "report/picture/layout.hpp"
#include "report/picture/wording.hpp"
#include "report/svg/drawing.hpp"

namespace agon::report {
namespace {

void collect_move_names(const Picture& item, std::set<std::string>& names) {
  if (item.move) names.insert(item.move_name);
  for (const Picture& inner : item.items) collect_move_names(inner, names);
}

}  // namespace

Literal picture_style() {
  return
#include "picture_css.inc"
      ;
}

DrawnPicture draw_picture(const Picture& picture, const PictureOptions& options) {
  const Picture named = pictures::with_names(picture, options.names);
  const pictures::Figure figure = pictures::Layouts(options.width, options.viewer).of(named);
  std::set<std::string> moves;
  collect_move_names(named, moves);
  const std::string text = pictures::in_words(named);
  const Markup style =
      options.with_style ? tag("style", Markup::verbatim(picture_style())) : Markup();
  return {tag("svg.picture",
              {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", figure.width},
               {"height", figure.height},
               {"viewBox", "0 0 " + xy(figure.width, figure.height)},
               {"role", moves.empty() ? "img" : "group"},
               {"aria-label", text}},
              style + figure.art),
          text,
          {moves.begin(), moves.end()}};
}

}  // namespace agon::report
