#include "report/svg/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "report/svg/drawing.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {
namespace {

using Spot = agon::Figure::Point;
using FigureShape = agon::Figure::Shape;
using Style = agon::Figure::Style;

constexpr double widest_label = 330;
constexpr double largest_side = 40'000;
/// Room for a dot or an arrow's head at the edge.
constexpr double figure_margin = 10;

struct Box {
  double left = HUGE_VAL;
  double right = -HUGE_VAL;
  double top = HUGE_VAL;
  double bottom = -HUGE_VAL;

  void include(double x, double y) {
    *this = {std::min(left, x), std::max(right, x), std::min(top, y), std::max(bottom, y)};
  }
  double width() const { return right - left; }
  double height() const { return bottom - top; }
};

struct PlacedLabel {
  std::string text;
  Spot at;
  Anchor anchor;
  double left;
  double width;
};

PlacedLabel place_label(const FigureShape& shape, Spot at) {
  // Steps to the right and down, in the order of `Figure::Side`.
  constexpr std::array<Spot, 9> steps{
      {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  const Spot step = steps.at(static_cast<std::size_t>(shape.side));
  const bool is_corner = step.x != 0 && step.y != 0;
  at = {at.x + step.x * (is_corner ? 5 : 10), at.y + step.y * (is_corner ? 10 : 15)};
  std::string text = fitted(shape.text, widest_label);
  const double width = text_width(text) * (shape.style == Style::bold ? 1.1 : 1);
  const Anchor anchor = step.x == 0 ? Anchor::middle : (step.x < 0 ? Anchor::end : Anchor::start);
  return {std::move(text), at, anchor, at.x + (step.x - 1) * width / 2, width};
}

/// From the plane to the sheet, on which y runs downward.
struct Projection {
  Spot scale;
  Spot shift{};

  Spot operator()(Spot point) const {
    return {shift.x + point.x * scale.x, shift.y - point.y * scale.y};
  }
};

Box room_taken(const agon::Figure& figure, const Projection& onto, bool with_labels) {
  Box box;
  for (const FigureShape& shape : figure.shapes) {
    for (const Spot point : shape.points) box.include(onto(point).x, onto(point).y);
    if (!with_labels || shape.kind != FigureShape::Kind::label) continue;
    const PlacedLabel placed = place_label(shape, onto(shape.points.front()));
    box.include(placed.left, placed.at.y - label_height / 2);
    box.include(placed.left + placed.width, placed.at.y + label_height / 2);
  }
  return box;
}

Projection projection_for(const agon::Figure& figure, double room) {
  const Box plane = room_taken(figure, {{1, 1}}, false);
  const auto scale_for = [](double pixels, double span) {
    return span > 1e-100 ? std::clamp(pixels, 1.0, largest_side) / span : 1.0;
  };
  const double even = scale_for(figure.width, std::max(plane.width(), plane.height()));
  Projection onto{{even, even}};
  if (figure.height > 0)
    onto.scale = {scale_for(figure.width, plane.width()), scale_for(figure.height, plane.height())};
  for (int tries = 0; tries < 14 && !figure.is_crowded; ++tries) {
    if (room_taken(figure, onto, true).width() <= room) break;
    onto.scale = {onto.scale.x * 0.95, onto.scale.y * (figure.height > 0 ? 1 : 0.95)};
  }
  return onto;
}

const char* colour_of(const FigureShape& shape) {
  if (shape.colour >= 0) return Look{static_cast<std::size_t>(shape.colour)}.colour();
  return shape.style == Style::faint ? "#8a94a1" : ink;
}

double thickness_of(const FigureShape& shape) {
  if (shape.style == Style::faint) return 1;
  return shape.style == Style::bold ? 4 : (shape.colour >= 0 ? 2.2 : 1.4);
}

Markup dot_svg(const FigureShape& shape, Spot at) {
  const char* colour = colour_of(shape);
  const char* fill = shape.style == Style::dashed ? "#fff" : colour;
  if (shape.colour >= 0) {
    return empty_tag("path",
                     {{"d", Look{static_cast<std::size_t>(shape.colour)}.marker(at.x, at.y)},
                      {"fill", fill},
                      {"stroke", colour},
                      {"stroke-width", shape.style == Style::bold ? 5.0 : 2.0}});
  }
  const double radius = shape.style == Style::faint ? 2 : (shape.style == Style::solid ? 3.5 : 5.5);
  return empty_tag("circle", {{"cx", at.x},
                              {"cy", at.y},
                              {"r", radius},
                              {"fill", fill},
                              {"stroke", colour},
                              {"stroke-width", 1.6}});
}

Markup arrow_head(const FigureShape& shape, Spot from, Spot tip) {
  const double angle = std::atan2(tip.y - from.y, tip.x - from.x);
  const double length = 6 + 2.2 * thickness_of(shape);
  const auto barb = [&](double turn) {
    return xy(tip.x - length * std::cos(angle + turn), tip.y - length * std::sin(angle + turn));
  };
  return empty_tag("path",
                   {{"d", "M" + xy(tip.x, tip.y) + "L" + barb(0.4) + "L" + barb(-0.4) + "z"},
                    {"fill", colour_of(shape)},
                    {"stroke", colour_of(shape)}});
}

/// `spots` are the shape's points on the sheet.
Markup shape_svg(const FigureShape& shape, const std::vector<Spot>& spots) {
  using Kind = FigureShape::Kind;
  if (shape.kind == Kind::dot) return dot_svg(shape, spots.front());
  if (shape.kind == Kind::label) {
    const PlacedLabel placed = place_label(shape, spots.front());
    return tag("g",
               {{"fill", shape.style == Style::faint ? muted_ink : colour_of(shape)},
                {"font-weight", shape.style == Style::bold ? "700" : ""},
                {"font-style", shape.style == Style::dashed ? "italic" : ""}},
               label(placed.at.x, placed.at.y, placed.text, placed.anchor));
  }
  std::string path;
  for (const Spot spot : spots) path += (path.empty() ? "M" : "L") + xy(spot.x, spot.y);
  Markup drawn;
  if (shape.kind == Kind::polygon) {
    path += "z";
    if (shape.style != Style::dashed)
      drawn = empty_tag("path", {{"d", path}, {"fill", colour_of(shape)}, {"fill-opacity", ".2"}});
  }
  drawn += stroke(path, colour_of(shape), thickness_of(shape),
                  shape.style == Style::dashed ? "7 5" : "");
  if (shape.kind == Kind::arrow && spots.size() > 1)
    drawn += arrow_head(shape, spots[spots.size() - 2], spots.back());
  return drawn;
}

std::vector<LegendEntry> legend_of(const agon::Figure& figure) {
  std::vector<LegendEntry> entries;
  std::set<std::string_view> named;
  for (const FigureShape& shape : figure.shapes) {
    if (shape.kind == FigureShape::Kind::label || shape.text.empty()) continue;
    if (!named.insert(shape.text).second) continue;
    const auto sample = [&shape](double x, double y) {
      const double end = x + LegendEntry::sample_width;
      if (shape.kind == FigureShape::Kind::dot) return shape_svg(shape, {{(x + end) / 2, y}});
      if (shape.kind != FigureShape::Kind::polygon) return shape_svg(shape, {{x, y}, {end, y}});
      return shape_svg(shape, {{x, y - 6}, {end, y - 6}, {end, y + 6}, {x, y + 6}});
    };
    entries.push_back({shape.text, sample});
  }
  return entries;
}

}  // namespace

Markup figure_svg(const agon::Figure& figure, double width, const std::string& id) {
  const std::string& title = figure.title.empty() ? figure.name : figure.title;
  if (figure.shapes.empty()) return Drawing(width, id, title).finish();
  Projection onto = projection_for(figure, width - 2 * figure_margin);
  const Box box = room_taken(figure, onto, true);
  Drawing drawing(std::max(width, box.width() + 2 * figure_margin), id, title);
  drawing.add_legend(legend_of(figure));
  onto.shift = {figure_margin - box.left, drawing.top() + figure_margin - box.top};

  Markup labels;
  for (const FigureShape& shape : figure.shapes) {
    std::vector<Spot> spots;
    for (const Spot point : shape.points) spots.push_back(onto(point));
    if (shape.kind == FigureShape::Kind::label) {
      labels += shape_svg(shape, spots);
    } else {
      drawing.add(shape_svg(shape, spots));
    }
  }
  // A white rim keeps a label legible where it crosses a line.
  drawing.add(
      tag("g", {{"stroke", "#fff"}, {"stroke-width", 3.5}, {"paint-order", "stroke"}}, labels));
  drawing.use_up_to(drawing.top() + box.height() + 2 * figure_margin);
  if (!figure.caption.empty()) drawing.add_note(figure.caption);
  return drawing.finish();
}

}  // namespace agon::report
