#include "config/yaml.hpp"

#include "base/text.hpp"
#include "config/shapes.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void yaml(std::string_view bytes) {
  const config::Node root = config::parse_yaml(bytes, "s.yaml");

  static const Shape scalar = Shape::either(
      {Shape::integer({-9, 9}), Shape::number(), Shape::flag(), Shape::choice({"day", "night"})});
  static const Shape anything = Shape::map(Shape::either(
      {Shape::record({{"n", scalar}, {"p", Shape::text()}}), Shape::list(scalar, {1, 4})}));
  config::Problems problems("s.yaml");
  const bool fits =
      config::ShapeReader(problems).read(root, anything.description(), "it").has_value();
  require(fits == problems.empty(), "a value is missing if and only if the user is told why");

  const std::string text = decode_text(bytes);
  const std::string from_windows = "\ufeff" + replace_all(text, "\n", "\r\n");
  const config::Node again = read_again([&] { return config::parse_yaml(from_windows); });
  require(config::guessed_value(again) == config::guessed_value(root),
          "a byte-order mark and CRLF change nothing");
}

}  // namespace agon::fuzz
