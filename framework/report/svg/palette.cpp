#include "report/svg/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace agon::report {
namespace {

// Okabe and Ito's colours, with olive for their yellow, which is lost on white.
constexpr std::array series_colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                    "#e69f00", "#56b4e9", "#44484f", "#999933"};
constexpr std::array series_dashes{"", "9 3", "2 3", "10 3 2 3", "14 4"};
constexpr std::array marker_shapes{
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",     // circle
    "m-3.5-3.5h7v7h-7z",                      // square
    "m0-5l5 8.5h-10z",                        // triangle
    "m0-5l5 5-5 5-5-5z",                      // diamond
    "m0 5l5-8.5h-10z",                        // triangle on its tip
    "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",  // cross
    "m-4-4h8l-8 8h8z",                        // hourglass
};
constexpr const char* rising_stripes = "M-2 2l4-4M0 8l8-8M6 10l4-4";
constexpr std::array fill_strokes{
    "",       rising_stripes, "M3 4h2",          "M-2 6l4 4M0 0l8 8M6-2l4 4",
    "M0 4h8", "M4 0v8",       "M0 0l8 8M0 8l8-8"};

Markup tile(const std::string& id, const char* ground, const char* strokes, const char* colour) {
  return tag("pattern",
             {{"id", id}, {"width", 8}, {"height", 8}, {"patternUnits", "userSpaceOnUse"}},
             empty_tag("rect", {{"width", 8}, {"height", 8}, {"fill", ground}}) +
                 empty_tag("path", {{"d", strokes}, {"stroke", colour}, {"stroke-width", 1.2}}));
}

}  // namespace

const char* Look::colour() const { return series_colours[index % series_colours.size()]; }

const char* Look::dashes() const { return series_dashes[index % series_dashes.size()]; }

std::string Look::marker(double x, double y) const {
  return "M" + coordinate(x) + " " + coordinate(y) + marker_shapes[index % marker_shapes.size()];
}

Markup Look::pattern(const std::string& id) const {
  return tile(id, colour(), fill_strokes[index % fill_strokes.size()], "#ffffffb0");
}

Markup hatching(const std::string& id) { return tile(id, "#fff", rising_stripes, "#b9c0c9"); }

std::string heat_colour(double share) {
  constexpr std::array<std::array<double, 3>, 5> stops{
      {{253, 249, 214}, {176, 222, 184}, {84, 177, 190}, {36, 104, 168}, {20, 36, 96}}};
  const double place = std::clamp(std::isnan(share) ? 0 : share, 0.0, 1.0) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  std::string colour = "#";
  for (std::size_t channel = 0; channel < 3; ++channel) {
    const long level = std::lround(std::lerp(stops[below][channel], stops[below + 1][channel],
                                             place - static_cast<double>(below)));
    colour += {"0123456789abcdef"[level / 16], "0123456789abcdef"[level % 16]};
  }
  return colour;
}

const char* ink_on_heat(double share) { return share > 0.66 ? "#fff" : "#000"; }

}  // namespace agon::report
