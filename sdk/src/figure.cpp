#include <agon/figure.hpp>
#include <numbers>

namespace agon {

Figure::Shape& Figure::Shape::means(std::string legend) {
  text = std::move(legend);
  return *this;
}

Figure::Shape& Figure::Shape::coloured(int series) {
  colour = series;
  return *this;
}

Figure::Shape& Figure::dot(Point at, Style style) {
  return shapes.emplace_back(Shape{Shape::Kind::dot, {at}, style});
}

Figure::Shape& Figure::line(std::vector<Point> through, Style style) {
  return shapes.emplace_back(Shape{Shape::Kind::line, std::move(through), style});
}

Figure::Shape& Figure::arrow(std::vector<Point> through, Style style) {
  return shapes.emplace_back(Shape{Shape::Kind::arrow, std::move(through), style});
}

Figure::Shape& Figure::polygon(std::vector<Point> corners, Style style) {
  return shapes.emplace_back(Shape{Shape::Kind::polygon, std::move(corners), style});
}

Figure::Shape& Figure::label(Point at, std::string text, Side side, Style style) {
  return shapes.emplace_back(Shape{Shape::Kind::label, {at}, style, std::move(text), side});
}

void Figure::unit_square(std::string x_label, std::string y_label) {
  line({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, Style::faint);
  label({0, 0}, "0", Side::below_left, Style::faint);
  label({1, 0}, "1", Side::below, Style::faint);
  label({0, 1}, "1", Side::left, Style::faint);
  label({0.5, -0.07}, std::move(x_label), Side::below);
  label({0, 1.02}, std::move(y_label), Side::above_right);
}

void Figure::triangle(std::string a, std::string b, std::string c) {
  line({shares(1, 0, 0), shares(0, 1, 0), shares(0, 0, 1), shares(1, 0, 0)});
  label(shares(1, 0, 0), std::move(a), Side::below);
  label(shares(0, 1, 0), std::move(b), Side::below);
  label(shares(0, 0, 1), std::move(c), Side::above);
}

Figure::Point Figure::shares(double a, double b, double c) {
  const double sum = a + b + c;
  return {(b + c / 2) / sum, c / sum * std::numbers::sqrt3 / 2};
}

}  // namespace agon
