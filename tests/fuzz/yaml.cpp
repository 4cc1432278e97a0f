#include "input/yaml.hpp"

#include "base/text.hpp"
#include "input/shapes.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void yaml(std::string_view bytes) {
  const input::Node root = input::parse_yaml(bytes, "s.yaml");

  static const Shape scalar = Shape::either(
      {Shape::integer({-9, 9}), Shape::number(), Shape::flag(), Shape::choice({"day", "night"})});
  static const Shape anything = Shape::map(Shape::either(
      {Shape::record({{"n", scalar}, {"p", Shape::text()}}), Shape::list(scalar, {1, 4})}));
  input::Problems problems("s.yaml");
  const bool fits =
      input::ShapeReader(problems).read(root, anything.description(), "it").has_value();
  require(fits == problems.empty(), "a value is missing if and only if the user is told why");

  const std::string text = decode_text(bytes);
  const std::string from_windows = "\ufeff" + replace_all(text, "\n", "\r\n");
  const input::Node again = read_again([&] { return input::parse_yaml(from_windows); });
  require(input::guessed_value(again) == input::guessed_value(root),
          "a byte-order mark and CRLF change nothing");
}

}  // namespace agon::fuzz
