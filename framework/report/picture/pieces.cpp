#include "report/picture/pieces.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "report/picture/emblems.hpp"
#include "report/svg/drawing.hpp"

namespace agon::report::pictures {
namespace {

using Colour = Picture::Colour;
using Icon = Picture::Icon;

constexpr double finger = 44;
constexpr double line_spacing = 1.3;

Markup outline(const char* style, const std::string& path) {
  return empty_tag("path", {{"class", style}, {"d", path}});
}

Markup disc(const char* style, double x, double y, double radius) {
  return empty_tag("circle", {{"class", style}, {"cx", x}, {"cy", y}, {"r", radius}});
}

Figure resized(const Figure& figure, double scale) {
  return {figure.width * scale, figure.height * scale, moved(0, 0, figure.art, scale)};
}

Figure draw_die(const Picture& die) {
  constexpr std::array pips{"M22 22h0",
                            "M12 32h0M32 12h0",
                            "M12 32h0M22 22h0M32 12h0",
                            "M12 12h0M32 12h0M12 32h0M32 32h0",
                            "M12 12h0M32 12h0M22 22h0M12 32h0M32 32h0",
                            "M13 11h0M31 11h0M13 22h0M31 22h0M13 33h0M31 33h0"};
  Markup art = rounded("p-shadow", 0, 2, 44, 44, 9) +
               rounded(die.is_hidden ? "p-back" : "p-ivory", 0, 0, 44, 44, 9);
  if (die.is_hidden) {
    art += Lettering{22, true, "p-dim"}.line(22, 22, "?", 40);
  } else if (die.icon != Icon::none) {
    art += emblem(die.icon, 22, 22, 30, "p-solid");
  } else if (die.number >= 1 && die.number <= 6) {
    art += outline("p-pips", pips[die.number - 1]);
  } else {
    art += Lettering{22, true, "p-solid"}.line(22, 22, concat(die.number), 38);
  }
  return {44, 46, art};
}

Figure draw_card(const Picture& card) {
  const Markup shadow = rounded("p-shadow", 0, 2, 64, 88, 8);
  if (card.is_hidden) {
    return {64, 90,
            shadow + rounded("p-back", 0, 0, 64, 88, 8) + rounded("p-inlay", 6, 6, 52, 76, 4) +
                outline("p-inlay", "M32 22l15 22-15 22-15-22zM32 34l7 10-7 10-7-10z")};
  }
  if (card.icon == Icon::none && card.text.empty())
    return {64, 90, rounded("p-blank", 1, 1, 62, 86, 8)};
  if (card.icon == Icon::none) {
    return {64, 90,
            shadow + rounded("p-ivory", 0, 0, 64, 88, 8) + rounded("p-frame", 5, 5, 54, 78, 5) +
                Lettering{count_characters(card.text) > 3 ? 15.0 : 34.0, true, "p-solid"}.line(
                    32, 44, card.text, 50)};
  }
  const bool has_words = !card.text.empty() && !card.is_small;
  return {64, 90,
          shadow + rounded("p-solid", 0, 0, 64, 88, 8) + rounded("p-inlay", 3, 3, 58, 82, 6) +
              emblem(card.icon, 32, has_words ? 34 : 44, has_words ? 36 : 42, "p-on") +
              (has_words ? Lettering{12, true, "p-on"}.line(32, 69, card.text, 58) : Markup())};
}

Figure draw_coin(const Picture& coin) {
  return {40, 42,
          disc("p-shadow", 20, 22, 20) + disc(coin.is_hidden ? "p-back" : "p-solid", 20, 20, 20) +
              disc("p-rim", 20, 20, 15.5) + emblem(coin.icon, 20, 20, 20, "p-on") +
              (coin.text.empty() && coin.icon == Icon::none
                   ? outline("p-shine", "M11 18a9.5 9.5 0 0 1 7-7")
                   : Lettering{17, true, "p-on"}.line(20, 20, coin.text, 28))};
}

Figure draw_face(const Picture& face) {
  if (face.is_hidden) {
    return {
        48, 58,
        rounded("p-back", 0, 0, 48, 56, 7) + Lettering{24, true, "p-dim"}.line(24, 28, "?", 40)};
  }
  return {48, 58,
          rounded("p-shadow", 0, 2, 48, 56, 7) + rounded("p-sky", 0, 0, 48, 56, 7) +
              portrait(face.number)};
}

/// An icon, and beside it words over their note.
Figure draw_words(const Picture& piece, Lettering main, Lettering minor, double room) {
  const double icon_size = piece.icon == Icon::none ? 0 : main.size * 1.25;
  const double indent = icon_size + (icon_size > 0 && !piece.text.empty() ? 6 : 0);
  const Figure words = main.block(piece.text, room - indent);
  const Figure note = minor.block(piece.note, room);
  const double top = std::max(words.height, icon_size);
  const double width = std::max(indent + words.width, note.width);
  const double left = (width - indent - words.width) / 2;
  return {width, top + note.height,
          emblem(piece.icon, left + icon_size / 2, top / 2, icon_size, main.style) +
              moved(left + indent, (top - words.height) / 2, words.art) +
              moved((width - note.width) / 2, top, note.art)};
}

/// A button or a cell.
Figure draw_plate(const Picture& piece, Room room) {
  const bool is_button = piece.kind == Picture::Kind::button;
  const bool is_solid = is_button && piece.move;
  const double padding = piece.is_small ? 4 : 7;
  const double least = piece.is_small && !piece.move ? 26 : finger;
  const Figure words = draw_words(
      piece, {piece.is_small ? 12.0 : 15.0, true, is_solid ? "p-on" : ""},
      {11, false, is_solid ? "p-on" : "p-muted"}, std::max(room.width - 2 * padding, 16.0));
  const double width = room.is_to_fill ? room.width : std::max(words.width + 2 * padding, least);
  const double height = std::max({words.height + 8, least, room.height});
  const double radius = is_button ? 10 : 6;
  Markup plate = rounded(is_solid ? "p-solid" : "p-plate", 0, 0, width, height, radius);
  if (is_solid) {
    plate = rounded("p-shadow", 0, 2, width, height, radius) + plate;
  } else if (piece.colour != Colour::plain) {
    plate += rounded("p-tint", 0, 0, width, height, radius);
  }
  return {width, height,
          plate + moved((width - words.width) / 2, (height - words.height) / 2, words.art)};
}

Figure draw_meter(const Picture& meter, Room room) {
  const double width = room.is_to_fill ? room.width : std::min(room.width, 130.0);
  const Figure words = note_lettering.block(meter.text, width);
  const double filled = width * std::clamp(meter.number, 0, 1000) / 1000;
  return {width, 8 + words.height + (words.height > 0 ? 2 : 0),
          rounded("p-track", 0, 0, width, 8, 4) + rounded("p-solid", 0, 0, filled, 8, 4) +
              moved((width - words.width) / 2, 10, words.art)};
}

/// One that has a size of its own.
Figure draw_token(const Picture& piece) {
  switch (piece.kind) {
    case Picture::Kind::die: return draw_die(piece);
    case Picture::Kind::card: return draw_card(piece);
    case Picture::Kind::coin: return draw_coin(piece);
    case Picture::Kind::face: return draw_face(piece);
    case Picture::Kind::cross:
      return {40, 42,
              outline("p-pencil", "M9 9q12 10 22 24M31 8Q19 19 9 33") +
                  (piece.is_faded ? outline("p-pencil", "M-3 22q23-3 46 0") : Markup())};
    default: return {40, 42, disc("p-slot", 20, 21, 19)};
  }
}

}  // namespace

double Lettering::width_of(std::string_view text) const {
  return text_width(text, size) * (is_bold ? 1.04 : 0.93);
}

Markup Lettering::line(double x, double y, std::string_view text, double room) const {
  if (text.empty()) return {};
  const double squeeze = std::clamp(room / width_of(text), 0.65, 1.0);
  const double unit = width_of("x") / text_width("x", size);
  return tag("text",
             {{"class", std::string(trimmed(concat(is_bold ? "p-bold " : "", style)))},
              {"x", x},
              {"y", y + 0.35 * size * squeeze},
              {"font-size", size * squeeze}},
             fitted(text, room, size * squeeze * unit));
}

Figure Lettering::block(std::string_view text, double room) const {
  if (text.empty()) return {};
  std::vector<std::string> lines;
  for (const std::string& word : split(text, ' ')) {
    if (lines.empty() || width_of(lines.back() + " " + word) > room + 0.01) {
      lines.push_back(word);
    } else {
      lines.back() += " " + word;
    }
  }
  Figure figure;
  for (const std::string& words : lines) {
    figure.width = std::max(figure.width, std::min(width_of(words), room));
  }
  for (const std::string& words : lines) {
    figure.art += line(figure.width / 2, figure.height + size * line_spacing / 2, words, room);
    figure.height += size * line_spacing;
  }
  return figure;
}

std::string unless_zero(double number) { return number == 0 ? "" : coordinate(number); }

Markup rounded(const char* style, double x, double y, double width, double height, double radius) {
  return empty_tag("rect", {{"class", style},
                            {"x", unless_zero(x)},
                            {"y", unless_zero(y)},
                            {"width", width},
                            {"height", height},
                            {"rx", radius}});
}

Markup moved(double x, double y, const Markup& art, double scale) {
  std::string transform = xy(x, y) == "0 0" ? "" : "translate(" + xy(x, y) + ")";
  if (scale != 1) transform += "scale(" + decimal(scale) + ")";
  return transform.empty() || art.empty() ? art : tag("g", {{"transform", transform}}, art);
}

std::string paint_class(Colour colour, Colour otherwise) {
  constexpr std::array classes{"p-plain",  "p-blue", "p-red",    "p-green", "p-purple",
                               "p-orange", "p-teal", "p-yellow", "p-grey"};
  return classes.at(static_cast<std::size_t>(colour == Colour::plain ? otherwise : colour));
}

Figure draw_piece(const Picture& piece, Room room) {
  using Kind = Picture::Kind;
  Figure figure;
  Colour usual = Colour::plain;
  if (piece.kind == Kind::label || piece.kind == Kind::heading) {
    const bool is_heading = piece.kind == Kind::heading;
    const double size = (is_heading ? 20 : 14) * (piece.is_small ? 0.85 : 1);
    const char* style = piece.colour != Colour::plain ? "p-inked" : (is_heading ? "" : "p-muted");
    figure = draw_words(piece, {size, is_heading, style}, note_lettering, room.width);
  } else if (piece.kind == Kind::button || piece.kind == Kind::cell) {
    usual = piece.kind == Kind::button ? Colour::blue : usual;
    figure = draw_plate(piece, room);
  } else if (piece.kind == Kind::meter) {
    usual = Colour::blue;
    figure = draw_meter(piece, room);
  } else {
    usual = piece.kind == Kind::coin ? Colour::yellow : usual;
    figure = resized(draw_token(piece), piece.is_small ? 0.56 : 1);
  }
  if (piece.is_marked) {
    const double radius = piece.kind == Kind::coin || piece.kind == Kind::slot ? figure.width : 9;
    figure.art += rounded("p-mark", -1.5, -1.5, figure.width + 3, figure.height + 3, radius);
  }
  figure.art = tag("g", {{"class", paint_class(piece.colour, usual)}}, figure.art);
  if (piece.kind < Kind::die || piece.note.empty()) return figure;
  const Figure note = note_lettering.block(piece.note, std::max(figure.width, 76.0));
  const double width = std::max(figure.width, note.width);
  return {width, figure.height + 2 + note.height,
          moved((width - figure.width) / 2, 0, figure.art) +
              moved((width - note.width) / 2, figure.height + 2, note.art)};
}

}  // namespace agon::report::pictures
