// Where a picture's items go.
#pragma once

#include <functional>
#include <memory>

#include "report/picture/pieces.hpp"

namespace agon::report::pictures {

/// An item's art at a point. A film passes one that writes each item once.
using Placer = std::function<Markup(double x, double y, const Markup& art)>;

/// Lays out one picture after another, and what they have in common only once.
class Layouts {
 public:
  Layouts(double width, Seat viewer, Placer placer = {});
  ~Layouts();
  /// Exactly `width` wide. A player's `text` is its name.
  Figure of(const Picture& picture);
  /// Drops what no picture has needed since the last call.
  void forget_unused();

 private:
  class Layout;
  double width_;
  std::unique_ptr<Layout> layout_;
};

}  // namespace agon::report::pictures
