#include "report/picture/emblems.hpp"

#include <array>

#include "report/picture/pieces.hpp"

namespace agon::report::pictures {
namespace {

struct Emblem {
  const char* name;
  const char* outline;  ///< In a square of 24.
};

constexpr std::array<Emblem, 21> emblems{{
    {"", ""},
    {"star", "M12 1l3.2 7.2 7.8.8-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.8z"},
    {"heart",
     "M12 22C5 16.5 2 13 2 8.5a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4C22 13 19 16.5 12 22z"},
    {"crown", "M1 6l6 5 5-8 5 8 6-5-2.5 11.5h-17zM3.5 19h17v2.5h-17z"},
    {"shield", "M12 1l9.5 3.5V11c0 6-4 10-9.5 12-5.5-2-9.5-6-9.5-12V4.5z"},
    {"dagger", "M22 2l-1 6-8 8-5-5 8-8zM5.5 10l8.5 8.5-2 2-3-3L4.5 22 2 19.5 6.5 15l-3-3z"},
    {"anchor",
     "M12 1a3.5 3.5 0 0 1 1.3 6.8V9H17v2.5h-3.7v8a7 7 0 0 0 5.2-3.5l-2-1 6-3v6l-1.8-.8"
     "a9.8 9.8 0 0 1-17.4 0L1.5 18v-6l6 3-2 1a7 7 0 0 0 5.2 3.5v-8H7V9h3.7V7.8A3.5 3.5 0 0 1 12 "
     "1z"},
    {"arrows", "M3 5h12V1l7 5.5-7 5.5V8H3zM21 19H9v4l-7-5.5L9 12v4h12z"},
    {"sun",
     "M12 6.5a5.5 5.5 0 1 0 .1 0zM12 0l2 5h-4zM12 24l2-5h-4zM0 12l5 2v-4zM24 12l-5 2v-4z"
     "M3.5 3.5l5 2-3 3zM20.5 3.5l-5 2 3 3zM3.5 20.5l5-2-3-3zM20.5 20.5l-5-2 3-3z"},
    {"moon", "M10 2a10.2 10.2 0 1 0 12 12.5A9 9 0 0 1 10 2z"},
    {"wolf",
     "M3 1l6 5h6l6-5 .5 9 1.5 4-6.5 4.5L14 23h-4l-2.5-4.5L1 14l1.5-4zM6 10.5l1.5 3H10z"
     "M18 10.5l-1.5 3H14zM10 18l2 2.5 2-2.5z"},
    {"eye", "M0 12Q12-3 24 12 12 27 0 12zM12 7a5 5 0 1 0 .1 0zM12 9.5a2.5 2.5 0 1 0 .1 0z"},
    {"potion", "M8 1h8v3h-1.5v4.5a7.5 7.5 0 1 1-5 0V4H8zM7.3 14.5h9.4a4.8 4.8 0 0 0-9.4 0z"},
    {"target",
     "M12 1a11 11 0 1 0 .1 0zM12 4a8 8 0 1 0 .1 0zM12 7a5 5 0 1 0 .1 0zM12 10a2 2 0 1 0 .1 0z"},
    {"house", "M12 2l11 10h-3v10h-5.5v-7h-5v7H4V12H1z"},
    {"snowflake",
     "M10.7 1h2.6v8.7l7.6-4.3 1.3 2.2-7.6 4.4 7.6 4.4-1.3 2.2-7.6-4.3V23h-2.6v-8.7"
     "l-7.6 4.3-1.3-2.2L9.4 12 1.8 7.6l1.3-2.2 7.6 4.3z"},
    {"lightning", "M15 1L4 14h6.5L9 23l11-13h-6.5z"},
    {"skull",
     "M12 1.5c5.5 0 9.5 4 9.5 9 0 3-1.5 5.5-4 6.5v5h-3v-3h-1v3h-3v-3h-1v3h-3v-5c-2.5-1-4-3.5-4-6.5"
     " 0-5 4-9 9.5-9zM8 8.5a2.5 2.5 0 1 0 .1 0zM16 8.5a2.5 2.5 0 1 0 .1 0z"},
    {"plus", "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z"},
    {"tick", "M1.5 13l3-3L9 14.5 19.5 4l3 3L9 20.5z"},
    {"cross", "M3 6l3-3 6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6z"},
}};

Markup painted(const char* outline, const char* colour) {
  return *outline == 0 ? Markup() : empty_tag("path", {{"d", outline}, {"fill", colour}});
}

}  // namespace

Markup emblem(Picture::Icon icon, double x, double y, double size, const char* style) {
  if (icon == Picture::Icon::none) return {};
  const char* outline = emblems.at(static_cast<std::size_t>(icon)).outline;
  return moved(x - size / 2, y - size / 2, empty_tag("path", {{"class", style}, {"d", outline}}),
               size / 24);
}

const char* name_of(Picture::Icon icon) { return emblems.at(static_cast<std::size_t>(icon)).name; }

Markup portrait(int number) {
  // The lengths of the lists share few factors, so that neighbours differ in every feature.
  constexpr std::array skins{"#f6d2b5", "#c68a5e", "#ecb98f", "#96603f", "#fadfca"};
  constexpr std::array hairs{"#33261f", "#c9962e", "#6d4426", "#b5482a",
                             "#1f2026", "#aeb2b8", "#8a5a2b"};
  constexpr std::array shirts{"#2673c2", "#cf3f45", "#27865a", "#8352c5", "#d9822b", "#17838f"};
  constexpr std::array<std::pair<const char*, const char*>, 4> behind_and_fringe{
      {{"", "M11 25C8 6 40 6 37 25c-2-7-6-8-13-8s-11 1-13 8z"},
       {"M9 44V23C9 4 39 4 39 23v21z", "M11 25C9 7 39 7 37 25c-5-2-10-5-12-9-3 4-9 7-14 9z"},
       {"M24 4a17 15 0 1 0 .1 0z", "M12 22c0-14 24-14 24 0-6-6-18-6-24 0z"},
       {"M24 2a6 6 0 1 0 .1 0z", "M11 26C8 6 40 6 37 26c-1-5-3-8-6-9-5 3-15 2-20 9z"}}};
  const auto n = static_cast<unsigned>(number);
  const char* hair = hairs[n % hairs.size()];
  const auto& [behind, fringe] = behind_and_fringe[n % behind_and_fringe.size()];
  const char* glasses = n % 9 % 4 == 3 ? "M19 23a4 4 0 1 0 .1 0M29 23a4 4 0 1 0 .1 0M23 27h2" : "";
  return painted(behind, hair) + painted("M6 56c0-18 36-18 36 0z", shirts[n % shirts.size()]) +
         painted("M24 12c17 0 15 24 4 28v4q-4 4-8 0v-4C9 36 7 12 24 12z", skins[n % skins.size()]) +
         painted(fringe, hair) +
         (n % 11 % 5 == 4 ? painted("M18 34q6-6 12 0-6-2-12 0z", hair) : Markup()) +
         empty_tag("path", {{"class", "p-eyes"}, {"d", "M19 27h0M29 27h0"}}) +
         empty_tag("path", {{"class", "p-smile"}, {"d", std::string("M20 34q4 3 8 0") + glasses}});
}

}  // namespace agon::report::pictures
