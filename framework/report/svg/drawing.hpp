// A chart's sheet, filled from the top down, and the text on it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "report/markup.hpp"

namespace agon::report {

inline constexpr double label_size = 13;
inline constexpr double label_height = 17;

/// Generous, since the reader's font is not known.
double text_width(std::string_view text, double size = label_size);
/// Cut to a width, with "…".
std::string fitted(std::string_view text, double width, double size = label_size);

enum class Anchor : std::uint8_t { start, middle, end };
/// Text whose middle is at height `y`, turned about that point by `degrees`.
Markup label(double x, double y, std::string_view text, Anchor anchor, double degrees = 0);
Markup rectangle(double x, double y, double width, double height, const std::string& fill);
Markup stroke(const std::string& path, const char* colour, double width, const char* dashes = "");
/// "12.5 40", for path data.
std::string xy(double x, double y);

struct LegendEntry {
  static constexpr double sample_width = 28;

  std::string name;
  /// Draws the sample from `x` to `x + sample_width`, centred on `y`.
  std::function<Markup(double x, double y)> sample;
};

class Drawing {
 public:
  Drawing(double width, std::string id, std::string title);

  double width() const { return width_; }
  /// Where the free room starts.
  double top() const { return top_; }
  void use_up_to(double y) { top_ = y; }
  std::string id(std::string_view part) const { return id_ + "-" + std::string(part); }

  void add(const Markup& shapes) { body_ += shapes; }
  /// Each takes as many lines as it needs.
  void add_note(std::string_view text);
  void add_legend(const std::vector<LegendEntry>& entries);

  Markup finish() const;

 private:
  Markup wrapped(std::string_view text, double size);

  double width_;
  double top_ = 6;
  std::string id_;
  std::string title_;
  Markup body_;
};

}  // namespace agon::report
