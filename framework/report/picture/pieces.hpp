// The looks of a picture's single pieces. Their colours are in picture.css.
#pragma once

#include <agon/picture.hpp>

#include "report/markup.hpp"

namespace agon::report::pictures {

/// Something drawn, with its top left corner at the origin.
struct Figure {
  double width = 0;
  double height = 0;
  Markup art{};
};

/// The room that an item is offered.
struct Room {
  double width = 0;
  /// Whether those that can stretch should take all the width.
  bool is_to_fill = false;
  /// What those should stretch to in height.
  double height = 0;
};

struct Lettering {
  double size = 15;
  bool is_bold = false;
  const char* style = "";

  double width_of(std::string_view text) const;
  /// One line, whose middle is at `x`, `y`. It shrinks a little to fit `room`, and is then cut.
  Markup line(double x, double y, std::string_view text, double room) const;
  /// As many lines as it takes.
  Figure block(std::string_view text, double room) const;
};

inline constexpr Lettering note_lettering{12, false, "p-muted"};

/// For an attribute that may then be left out.
std::string unless_zero(double number);
Markup rounded(const char* style, double x, double y, double width, double height, double radius);
Markup moved(double x, double y, const Markup& art, double scale = 1);
/// The class that sets the colour of all inside it.
std::string paint_class(Picture::Colour colour, Picture::Colour otherwise);

/// Any item that is not a group, with its note.
Figure draw_piece(const Picture& piece, Room room);

}  // namespace agon::report::pictures
