// A drawing as data: shapes in the plane, with x to the right and y upward. Hand it to
// `Findings::figure`. The host scales it, leaves room for the labels, and draws it.
//
//   Figure core{.name = "core", .title = "The core"};
//   core.triangle("a gets all", "b gets all", "c gets all");
//   core.polygon(corners).means("the core");
//   core.dot(Figure::shares(2, 1, 1)).coloured(1).means("Shapley value");
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace agon {

struct Figure {
  struct Point {
    double x = 0;
    double y = 0;
  };
  /// They stay apart in black and white. A dashed dot is hollow, and a dashed polygon unfilled.
  enum class Style : std::uint8_t { solid, dashed, bold, faint };
  /// Where a label stands, seen from its point.
  enum class Side : std::uint8_t {
    on,
    above,
    below,
    left,
    right,
    above_left,
    above_right,
    below_left,
    below_right
  };

  struct Shape {
    enum class Kind : std::uint8_t { dot, line, arrow, polygon, label };

    Kind kind = Kind::dot;
    std::vector<Point> points{};
    Style style = Style::solid;
    /// A label's words; for any other shape, its entry in the legend.
    std::string text{};
    Side side = Side::on;
    /// From 0, the colour of a chart's series, and for a dot its marker too; or -1 for ink.
    int colour = -1;

    Shape& means(std::string legend);
    Shape& coloured(int series);
  };

  std::string name;  ///< Part of its SVG file's name.
  std::string title{};
  std::string caption{};
  /// The room for all points, in pixels, of which a page has 860 and a letter about 8. With a
  /// height of 0, x and y have one scale.
  double width = 380;
  double height = 0;
  /// On a narrow page it is shrunk whole, since its labels would collide if only the points moved.
  bool is_crowded = false;
  std::vector<Shape> shapes{};  ///< Later ones cover earlier ones, and labels cover all.

  /// Each reference lasts until the next shape is added.
  Shape& dot(Point at, Style style = Style::solid);
  Shape& line(std::vector<Point> through, Style style = Style::solid);
  /// A line with a head at its last point.
  Shape& arrow(std::vector<Point> through, Style style = Style::solid);
  Shape& polygon(std::vector<Point> corners, Style style = Style::solid);
  Shape& label(Point at, std::string text, Side side = Side::on, Style style = Style::solid);

  /// The frame from (0, 0) to (1, 1), with the names of its axes.
  void unit_square(std::string x_label, std::string y_label);
  /// The triangle of three shares, with the names of its corners: left, right and top.
  void triangle(std::string a, std::string b, std::string c);
  /// The point of that triangle with shares in these proportions.
  static Point shares(double a, double b, double c);
};

}  // namespace agon
