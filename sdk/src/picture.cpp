#include <agon/detail/game_adapter.hpp>
#include <agon/picture.hpp>
#include <algorithm>

namespace agon {
namespace {

// These cross the boundary, in the order of the enums.
constexpr std::array picture_kinds{
    "column", "row",  "heap", "grid", "table", "player", "menu", "option", "label", "heading",
    "button", "cell", "die",  "card", "coin",  "cross",  "slot", "face",   "meter"};
constexpr std::array picture_colours{"plain",  "blue", "red",    "green", "purple",
                                     "orange", "teal", "yellow", "grey"};
constexpr std::array picture_icons{"none",  "star", "heart", "crown", "shield", "dagger", "anchor",
                                   "swap",  "sun",  "moon",  "wolf",  "eye",    "potion", "target",
                                   "house", "snow", "bolt",  "skull", "plus",   "yes",    "no"};
constexpr std::array<std::pair<const char*, bool Picture::*>, 4> picture_flags{
    {{"hidden", &Picture::is_hidden},
     {"faded", &Picture::is_faded},
     {"marked", &Picture::is_marked},
     {"small", &Picture::is_small}}};

// Limit (Plugins): items in a picture
constexpr int most_picture_items = 20'000;
// Limit (Plugins): groups inside each other in a picture
constexpr int deepest_picture = 20;

Picture group_of(Picture::Kind kind, Picture::Items items, int number = 0) {
  return {.kind = kind, .number = number, .items = std::move(items)};
}

Picture piece_of(Picture::Kind kind, std::string text = {}, int number = 0) {
  return {.kind = kind, .number = number, .text = std::move(text)};
}

/// A name of a later release reads as the first, so that its picture still shows.
template <class Enum>
Enum enum_named(std::span<const char* const> names, const Value& name) {
  if (name.is_null()) return Enum{};
  const auto found = std::ranges::find(names, name.as_text());
  return found == names.end() ? Enum{} : static_cast<Enum>(found - names.begin());
}

Picture read_picture(const Value& document, int seats, int depth, int& items_left) {
  using Kind = Picture::Kind;
  if (--items_left < 0) {
    throw Error(concat("picture() has over ", grouped(most_picture_items), " items; draw fewer"));
  }
  if (depth > deepest_picture) {
    throw Error(concat("picture() has groups over ", deepest_picture, " deep"));
  }
  Picture item{.kind = enum_named<Kind>(picture_kinds, document["kind"])};
  for (const auto& [key, flag] : picture_flags) item.*flag = document[key] == Value(true);
  if (document.has("move")) item.move = document["move"].as_int();
  if (item.is_hidden && item.kind >= Kind::label) return item;

  item.colour = enum_named<Picture::Colour>(picture_colours, document["colour"]);
  item.icon = enum_named<Picture::Icon>(picture_icons, document["icon"]);
  if (document.has("number")) item.number = document["number"].as_int();
  if (document.has("text")) item.text = document["text"].as_text();
  if (document.has("note")) item.note = document["note"].as_text();
  for (const Value& inner : document["items"].items()) {
    item.items.push_back(read_picture(inner, seats, depth + 1, items_left));
  }

  const auto require = [&](bool holds, const char* fault) {
    if (!holds) throw Error(concat("picture() has a ", document["kind"], " ", fault));
  };
  const bool has_columns = item.kind == Kind::grid || item.kind == Kind::table;
  require(item.kind < Kind::label || item.items.empty(), "with items in it; put them in a row");
  require(!item.is_hidden, "that is hidden; hide its pieces");
  require(!has_columns || item.number >= 1, "without columns");
  require(item.kind != Kind::player || (item.number >= 0 && item.number < seats),
          "for a seat that does not exist");
  require(item.kind != Kind::option || item.items.size() == 2, "of more than a head and a body");
  const auto is_option = [](const Picture& inner) { return inner.kind == Kind::option; };
  const auto fits_a_menu = [&](const Picture& inner) {
    return is_option(inner) ||
           (inner.kind == Kind::heap && std::ranges::all_of(inner.items, is_option));
  };
  require(item.kind != Kind::menu || std::ranges::all_of(item.items, fits_a_menu),
          "that holds something other than options and heaps of them");
  return item;
}

std::string field_in_words(const Value& field) {
  if (field.is_null() || (field.is_list() && field.size() == 0)) return "–";
  const std::string text = field.to_string();
  return field.is_list() || field.is_map() ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

Picture Picture::column(Items items) { return group_of(Kind::column, std::move(items)); }
Picture Picture::row(Items items) { return group_of(Kind::row, std::move(items)); }
Picture Picture::heap(Items items) { return group_of(Kind::heap, std::move(items)); }
Picture Picture::grid(int columns, Items items) {
  return group_of(Kind::grid, std::move(items), columns);
}
Picture Picture::table(int columns, Items items) {
  return group_of(Kind::table, std::move(items), columns);
}
Picture Picture::player(Seat seat, Items items) {
  return group_of(Kind::player, std::move(items), seat);
}
Picture Picture::menu(std::string prompt, Items options) {
  return {.kind = Kind::menu, .text = std::move(prompt), .items = std::move(options)};
}
Picture Picture::option(Picture head, Picture opens) {
  return group_of(Kind::option, {std::move(head), std::move(opens)});
}

Picture Picture::label(std::string text) { return piece_of(Kind::label, std::move(text)); }
Picture Picture::heading(std::string text) { return piece_of(Kind::heading, std::move(text)); }
Picture Picture::button(std::string text) { return piece_of(Kind::button, std::move(text)); }
Picture Picture::cell(std::string text) { return piece_of(Kind::cell, std::move(text)); }
Picture Picture::die(int face) { return piece_of(Kind::die, {}, face); }
Picture Picture::card(std::string text) { return piece_of(Kind::card, std::move(text)); }
Picture Picture::coin(std::string text) { return piece_of(Kind::coin, std::move(text)); }
Picture Picture::cross() { return piece_of(Kind::cross); }
Picture Picture::slot() { return piece_of(Kind::slot); }
Picture Picture::face(int number) { return piece_of(Kind::face, {}, number); }
Picture Picture::meter(int filled, int whole, std::string text) {
  const double share = std::clamp(filled / std::max<double>(whole, 1), 0.0, 1.0);
  return piece_of(Kind::meter, std::move(text), static_cast<int>(1000 * share));
}

std::string Picture::name(Seat seat) { return concat("{seat ", seat, "}"); }
Picture::Colour Picture::colour_of(Seat seat) {
  return static_cast<Colour>(1 + static_cast<unsigned>(seat) % 6);
}

Picture& Picture::add(Picture item) {
  items.push_back(std::move(item));
  return *this;
}
Picture& Picture::plays(Move played) {
  move = played;
  return *this;
}
Picture& Picture::in(Colour paint) {
  colour = paint;
  return *this;
}
Picture& Picture::with(Icon sign) {
  icon = sign;
  return *this;
}
Picture& Picture::noted(std::string words) {
  note = std::move(words);
  return *this;
}
Picture& Picture::hidden(bool is) {
  is_hidden = is;
  return *this;
}
Picture& Picture::faded(bool is) {
  is_faded = is;
  return *this;
}
Picture& Picture::marked(bool is) {
  is_marked = is;
  return *this;
}
Picture& Picture::small(bool is) {
  is_small = is;
  return *this;
}

Value detail::document_of(const Picture& picture) {
  Value document = Value::map();
  document.append("kind", picture_kinds.at(static_cast<std::size_t>(picture.kind)));
  if (picture.colour != Picture::Colour::plain) {
    document.append("colour", picture_colours.at(static_cast<std::size_t>(picture.colour)));
  }
  if (picture.icon != Picture::Icon::none) {
    document.append("icon", picture_icons.at(static_cast<std::size_t>(picture.icon)));
  }
  for (const auto& [key, flag] : picture_flags) {
    if (picture.*flag) document.append(key, true);
  }
  if (picture.number != 0) document.append("number", picture.number);
  if (picture.move) document.append("move", *picture.move);
  if (!picture.text.empty()) document.append("text", picture.text);
  if (!picture.note.empty()) document.append("note", picture.note);
  if (picture.items.empty()) return document;
  Value items = Value::list();
  for (const Picture& item : picture.items) items.push(document_of(item));
  document.append("items", std::move(items));
  return document;
}

Picture detail::picture_from(const Value& document, int seats) {
  int items_left = most_picture_items;
  return read_picture(document, seats, 1, items_left);
}

void detail::write_picture(const std::function<void(Picture&)>& draw, Writer& out) {
  Picture picture;
  draw(picture);
  document_of(picture).write(out);
}

Picture detail::picture_of(const AnyGame& game, const Situation& seen) {
  if (const void* pictures = game.boundary().extension(Pictures::name)) {
    ValueWriter writer;
    check(static_cast<const Pictures*>(pictures)->picture(seen, writer));
    return picture_from(writer.take(), game.seats());
  }
  const Value fields = game.describe_view(seen.view);
  Picture table = Picture::table(2);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    std::string name = fields.keys()[i];
    std::ranges::replace(name, '_', ' ');
    table.add(Picture::label(name)).add(Picture::cell(field_in_words(fields.at(i))));
  }
  return Picture::column({table});
}

}  // namespace agon
