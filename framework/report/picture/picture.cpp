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

Easel::Easel(PictureOptions options)
    : options_(std::move(options)),
      layouts_(std::make_unique<pictures::Layouts>(options_.width, options_.viewer)) {}

Easel::~Easel() = default;

const DrawnPicture& Easel::draw(const Picture& picture) {
  if (last_ && *last_ == picture) return drawn_;
  const Picture named = pictures::with_names(picture, options_.names);
  const pictures::Figure figure = layouts_->of(named);
  layouts_->forget_unused();
  std::set<std::string> moves;
  collect_move_names(named, moves);
  const std::string text = pictures::in_words(named);
  const Markup style =
      options_.with_style ? tag("style", Markup::verbatim(picture_style())) : Markup();
  drawn_ = {tag("svg.picture",
                {{"xmlns", "http://www.w3.org/2000/svg"},
                 {"width", figure.width},
                 {"height", figure.height},
                 {"viewBox", "0 0 " + xy(figure.width, figure.height)},
                 {"role", moves.empty() ? "img" : "group"},
                 {"aria-label", text}},
                style + figure.art),
            text,
            {moves.begin(), moves.end()}};
  last_ = std::make_unique<Picture>(picture);
  return drawn_;
}

DrawnPicture draw_picture(const Picture& picture, const PictureOptions& options) {
  return Easel(options).draw(picture);
}

}  // namespace agon::report
