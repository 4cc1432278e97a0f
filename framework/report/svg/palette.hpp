// How series and values look. Nothing is told by hue alone.
#pragma once

#include <string>

#include "report/markup.hpp"

namespace agon::report {

inline constexpr const char* ink = "#1c2430";
inline constexpr const char* muted_ink = "#566170";

/// The look of the nth series: a colour that the colour-blind tell apart, dashes, a marker and
/// a fill pattern. Their cycles differ in length, so that few series look alike.
struct Look {
  std::size_t index = 0;

  const char* colour() const;
  const char* dashes() const;
  /// Path data for a marker at a point.
  std::string marker(double x, double y) const;
  /// A `<pattern>` element in the series' colour.
  Markup pattern(const std::string& id) const;
};

/// The `<pattern>` of an undefined cell.
Markup hatching(const std::string& id);
/// From light at 0 to dark at 1, so that the order survives in grey.
std::string heat_colour(double share);
/// The colour of text on that.
const char* ink_on_heat(double share);

}  // namespace agon::report
