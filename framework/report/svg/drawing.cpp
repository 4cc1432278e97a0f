#include "report/svg/drawing.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {
namespace {

constexpr double page_margin = 4;
constexpr double title_size = 15;
constexpr double boldness = 1.13;

/// In ems. All of a character's width is given to its first byte.
double letter_width(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  if (byte >= 0x80) return byte < 0xc0 ? 0 : (byte < 0xe0 ? 0.7 : 1);
  if (std::string_view(" .,:;'|!()-/Iijlftr").find(letter) != std::string_view::npos) return 0.36;
  if (std::string_view("mwMW@%=+<>#&").find(letter) != std::string_view::npos) return 0.97;
  return letter >= 'A' && letter <= 'Z' ? 0.74 : 0.64;
}

}  // namespace

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char letter : text) ems += letter_width(letter);
  return ems * size;
}

std::string fitted(std::string_view text, double width, double size) {
  if (text_width(text, size) <= width + 0.01) return std::string(text);
  std::size_t bytes = 0;
  for (double left = width / size - 1; bytes < text.size(); ++bytes) {
    left -= letter_width(text[bytes]);
    if (left < 0) break;
  }
  return shortened(text, bytes);
}

Markup label(double x, double y, std::string_view text, Anchor anchor, double degrees) {
  const char* side = anchor == Anchor::start ? "" : (anchor == Anchor::end ? "end" : "middle");
  const std::string turn = degrees == 0 ? "" : concat("rotate(", degrees, " ", xy(x, y), ")");
  return tag("text",
             {{"x", x}, {"y", y}, {"dy", ".35em"}, {"text-anchor", side}, {"transform", turn}},
             text);
}

Markup rectangle(double x, double y, double width, double height, const std::string& fill) {
  return empty_tag("rect",
                   {{"x", x}, {"y", y}, {"width", width}, {"height", height}, {"fill", fill}});
}

Markup stroke(const std::string& path, const char* colour, double width, const char* dashes) {
  if (path.empty()) return {};
  return empty_tag("path", {{"d", path},
                            {"fill", "none"},
                            {"stroke", colour},
                            {"stroke-width", width},
                            {"stroke-dasharray", dashes}});
}

std::string xy(double x, double y) { return coordinate(x) + " " + coordinate(y); }

Drawing::Drawing(double width, std::string id, std::string title)
    : width_(width), id_(std::move(id)), title_(std::move(title)) {
  add(tag("g", {{"font-size", title_size}, {"font-weight", "600"}},
          wrapped(title_, title_size * boldness)));
  top_ += 4;
}

Markup Drawing::wrapped(std::string_view text, double size) {
  const double room = width_ - 2 * page_margin;
  std::vector<std::string> lines;
  for (const std::string& word : split(shortened(text, 400), ' ')) {
    if (lines.empty() || text_width(lines.back() + " " + word, size) > room) {
      lines.push_back(fitted(word, room, size));
    } else {
      lines.back() += " " + word;
    }
  }
  Markup block;
  for (const std::string& line : lines) {
    block += label(page_margin, top_ + size * 0.65, line, Anchor::start);
    top_ += size * 1.3;
  }
  return block;
}

void Drawing::add_note(std::string_view text) {
  top_ += 4;
  add(tag("g", {{"fill", muted_ink}}, wrapped(text, label_size)));
}

void Drawing::add_legend(const std::vector<LegendEntry>& entries) {
  constexpr double line_height = 21;
  constexpr double indent = LegendEntry::sample_width + 6;
  if (entries.empty()) return;
  double x = page_margin;
  for (const LegendEntry& entry : entries) {
    const std::string name = fitted(entry.name, width_ - indent - 2 * page_margin);
    if (x > page_margin && x + indent + text_width(name) > width_ - page_margin) {
      x = page_margin;
      top_ += line_height;
    }
    const double y = top_ + line_height / 2;
    add(entry.sample(x, y) + label(x + indent, y, name, Anchor::start));
    x += indent + text_width(name) + 16;
  }
  top_ += line_height;
}

Markup Drawing::finish() const {
  const double height = top_ + page_margin;
  return tag("svg",
             {{"xmlns", "http://www.w3.org/2000/svg"},
              {"width", width_},
              {"height", height},
              {"viewBox", "0 0 " + xy(width_, height)},
              {"role", "img"},
              {"font-family", "system-ui, sans-serif"},
              {"font-size", label_size},
              {"fill", ink},
              {"stroke-linejoin", "round"}},
             tag("title", title_) + rectangle(0, 0, width_, height, "#fff") + body_);
}

}  // namespace agon::report
