#include "report/svg/frame.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {
namespace {

constexpr double tick_length = 4;
constexpr double right_margin = 10;

double widest(const std::vector<Tick>& ticks) {
  double width = 0;
  for (const Tick& tick : ticks) width = std::max(width, text_width(tick.text));
  return width;
}

/// Returns where the frame's left side is.
double add_y_labels(Drawing& drawing, const Frame& frame, const std::vector<Tick>& ticks) {
  const double title_room = frame.y.title.empty() ? 2 : label_height + 8;
  const double width = std::min(widest(ticks), drawing.width() * 0.3);
  const double left = title_room + width + tick_length + 4;
  for (const Tick& tick : ticks) {
    drawing.add(
        label(title_room + width, frame.y.at(tick.value), fitted(tick.text, width), Anchor::end));
  }
  const std::string title = fitted(frame.y.title, frame.bottom - frame.top + 40);
  drawing.add(tag("g", {{"fill", muted_ink}},
                  label(10, (frame.top + frame.bottom) / 2, title, Anchor::middle, -90)));
  return left;
}

/// Level if they fit. If not, words are turned upright and numbers are thinned out.
std::vector<Tick> add_x_labels(Drawing& drawing, const Frame& frame) {
  const Axis& axis = frame.x;
  const double y = frame.bottom + tick_length + 3;
  std::vector<Tick> ticks = axis.ticks(axis.has_words() ? label_size + 2 : 24);
  if (axis.has_words() && widest(ticks) + 8 > axis.band_width()) {
    const double height = std::min(widest(ticks), 130.0);
    for (const Tick& tick : ticks) {
      drawing.add(label(axis.at(tick.value), y, fitted(tick.text, height), Anchor::end, -90));
    }
    drawing.use_up_to(y + height);
    return ticks;
  }
  for (double gap = 24; !axis.has_words() && gap < widest(ticks) + 18;) {
    ticks = axis.ticks(gap += 6);
  }
  double free_from = 0;
  for (const Tick& tick : ticks) {
    const double half = text_width(tick.text) / 2;
    const double x = std::min(std::max(axis.at(tick.value), half), drawing.width() - half);
    if (x - half < free_from) continue;
    drawing.add(label(x, y + label_size / 2, tick.text, Anchor::middle));
    free_from = x + half + 4;
  }
  drawing.use_up_to(y + label_size);
  return ticks;
}

}  // namespace

Frame add_frame(Drawing& drawing, Axis x, Axis y, const FrameShape& shape) {
  Frame frame{.x = std::move(x), .y = std::move(y), .top = drawing.top() + 14};
  frame.bottom = frame.top + shape.height;
  frame.y.place(frame.y.has_words() ? frame.top : frame.bottom,
                frame.y.has_words() ? frame.bottom : frame.top);
  const std::vector<Tick> y_ticks =
      frame.y.ticks(shape.has_grid ? shape.height / 10.5 : label_size + 2);
  frame.left = add_y_labels(drawing, frame, y_ticks);
  frame.right = std::min(drawing.width() - right_margin, frame.left + shape.most_width);
  frame.x.place(frame.left + shape.padding, frame.right - shape.padding);

  std::string grid;
  std::string lines = "M" + xy(frame.left, frame.bottom) + "H" + coordinate(frame.right);
  for (const Tick& tick : y_ticks) {
    const std::string start = "M" + xy(frame.left - tick_length, frame.y.at(tick.value));
    if (shape.has_grid) grid += start + "H" + coordinate(frame.right);
    if (!shape.has_grid) lines += start + "H" + coordinate(frame.left);
  }
  for (const Tick& tick : add_x_labels(drawing, frame)) {
    lines += "M" + xy(frame.x.at(tick.value), frame.bottom) + "v" + coordinate(tick_length);
  }
  drawing.add(stroke(grid, "#e1e5ea", 1) + stroke(lines, muted_ink, 1));

  const double middle = (frame.left + frame.right) / 2;
  const double room = 2 * std::min(middle, drawing.width() - middle);
  drawing.add(tag("g", {{"fill", muted_ink}},
                  label(middle, drawing.top() + 14, fitted(frame.x.title, room), Anchor::middle)));
  drawing.use_up_to(drawing.top() + 24);
  return frame;
}

std::string in_words(std::string_view column) { return replace_all(column, "_", " "); }

}  // namespace agon::report
