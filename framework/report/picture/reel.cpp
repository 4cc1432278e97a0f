#include "report/picture/reel.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "report/picture/layout.hpp"
#include "report/picture/wording.hpp"
#include "report/svg/drawing.hpp"

namespace agon::report::pictures {
namespace {

class SharedParts {
 public:
  explicit SharedParts(std::string id) : id_(std::move(id)) {}

  Markup placed(double x, double y, const Markup& art) {
    const auto [known, is_new] = numbers_.try_emplace(art.source(), parts_.size());
    if (is_new) parts_.push_back({art});
    return empty_tag("use", {{"href", "#" + id_ + std::to_string(known->second)},
                             {"x", unless_zero(x)},
                             {"y", unless_zero(y)}});
  }

  /// Layout tries much that it does not use.
  void keep_those_of(const Markup& art) {
    const std::string mention = "<use href=\"#" + id_;
    const std::string& source = art.source();
    for (auto at = source.find(mention); at != std::string::npos;
         at = source.find(mention, at + 1)) {
      std::size_t number = 0;
      std::from_chars(&source[at + mention.size()], source.data() + source.size(), number);
      if (std::exchange(parts_.at(number).is_kept, true)) continue;
      kept_ += tag("g", {{"id", id_ + std::to_string(number)}}, parts_[number].art);
      keep_those_of(parts_[number].art);
    }
  }

  const Markup& kept() const { return kept_; }

 private:
  struct Part {
    Markup art;
    bool is_kept = false;
  };
  std::string id_;
  std::unordered_map<std::string, std::size_t> numbers_;  ///< By source.
  std::vector<Part> parts_;
  Markup kept_;
};

}  // namespace

Reel reel_of(const results::Film& film, const std::vector<std::string>& names,
             const std::string& id) {
  constexpr double width = 360;
  SharedParts parts(id);
  Layouts layouts(width, film.viewer(),
                  [&](double x, double y, const Markup& art) { return parts.placed(x, y, art); });
  std::vector<Figure> figures;
  double height = 0;
  for (std::size_t frame = 0; frame < film.size(); ++frame) {
    figures.push_back(layouts.of(with_names(film.picture(frame), names)));
    height = std::max(height, figures.back().height);
  }
  Reel reel;
  for (const Figure& figure : figures) {
    parts.keep_those_of(figure.art);
    // The lines beside it tell the same.
    reel.frames.push_back(tag("svg.picture",
                              {{"viewBox", "0 0 " + xy(width, height)}, {"aria-hidden", "true"}},
                              figure.art));
  }
  reel.parts = tag("svg.parts", tag("defs", parts.kept()));
  return reel;
}

}  // namespace agon::report::pictures
