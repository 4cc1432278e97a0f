#include "report/picture/wording.hpp"

#include <agon/words.hpp>
#include <charconv>

#include "base/text.hpp"
#include "report/picture/emblems.hpp"

namespace agon::report::pictures {
namespace {

// Limit (Plugins): bytes that are shown of one text in a picture
constexpr std::size_t longest_picture_text = 600;

std::string called(std::size_t seat, const std::vector<std::string>& names) {
  return seat < names.size() && !names[seat].empty() ? names[seat] : concat("Seat ", seat);
}

std::string names_filled_in(std::string_view text, const std::vector<std::string>& names) {
  constexpr std::string_view opening = "{seat ";
  std::string filled;
  for (auto at = text.find(opening); at != std::string_view::npos; at = text.find(opening)) {
    filled += text.substr(0, at);
    text.remove_prefix(at + opening.size());
    std::size_t seat = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seat);
    const std::string_view rest = text.substr(end - text.data());
    const bool is_name = error == std::errc() && rest.starts_with('}');
    filled += is_name ? called(seat, names) : std::string(opening);
    if (is_name) text = rest.substr(1);
  }
  filled += text;
  return filled.empty() ? filled : on_one_line(shortened(filled, longest_picture_text));
}

std::string spaced(std::vector<std::string> words, std::string_view separator = " ") {
  std::erase(words, "");
  return joined(words, separator);
}

std::string piece_in_words(const Picture& piece) {
  using Kind = Picture::Kind;
  constexpr std::array colours{"",       "blue", "red",    "green", "purple",
                               "orange", "teal", "yellow", "grey"};
  std::string shown = piece.text.empty() ? name_of(piece.icon) : piece.text;
  const std::string colour = colours.at(static_cast<std::size_t>(piece.colour));
  const std::string hidden = piece.is_hidden ? "hidden" : "";
  switch (piece.kind) {
    case Kind::die:
      return spaced(
          {hidden, "die", shown.empty() && hidden.empty() ? concat(piece.number) : shown});
    case Kind::card:
      return spaced({hidden, shown.empty() && hidden.empty() ? "no" : "", "card", shown});
    case Kind::coin: return spaced({hidden, shown.empty() ? colour : "", "coin", shown});
    case Kind::cross: return "cross";
    case Kind::slot: return "empty";
    case Kind::face: return spaced({hidden, "face"});
    case Kind::cell: return shown.empty() ? spaced({colour, "empty"}) : shown;
    default: return shown;
  }
}

/// Equal neighbours are counted: "coin ×5".
std::string items_in_words(std::span<const Picture> items, std::string_view separator) {
  std::vector<std::string> all, runs;
  for (const Picture& item : items) {
    if (item.kind != Picture::Kind::button) all.push_back(in_words(item));
  }
  std::erase(all, "");
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    while (end < all.size() && all[end] == all[first]) ++end;
    runs.push_back(end - first == 1 ? all[first] : concat(all[first], " ×", end - first));
  }
  return joined(runs, separator);
}

}  // namespace

Picture with_names(Picture picture, const std::vector<std::string>& names) {
  if (picture.kind == Picture::Kind::player) picture.text = Picture::name(picture.number);
  picture.text = names_filled_in(picture.text, names);
  picture.note = names_filled_in(picture.note, names);
  for (Picture& item : picture.items) {
    item.is_small |= picture.is_small;
    item = with_names(std::move(item), names);
  }
  if (picture.kind == Picture::Kind::option) {
    picture.text = picture.note.empty() ? in_words(picture.items[0]) : picture.note;
  }
  return picture;
}

std::string in_words(const Picture& named) {
  using Kind = Picture::Kind;
  const std::string remarks =
      spaced({named.note, named.is_faded ? "out" : "", named.is_marked ? "marked" : ""}, ", ");
  const std::string aside = remarks.empty() ? "" : "(" + remarks + ")";
  switch (named.kind) {
    case Kind::menu: return {};
    case Kind::option: return named.text;
    case Kind::column: return items_in_words(named.items, "; ");
    case Kind::row:
    case Kind::heap: return spaced({named.note, items_in_words(named.items, ", ")}, ": ");
    case Kind::player:
      return spaced({spaced({named.text, aside}), items_in_words(named.items, ", ")}, ": ");
    case Kind::grid:
    case Kind::table: {
      std::vector<std::string> lines;
      for (std::span<const Picture> rest = named.items; !rest.empty();) {
        const std::size_t across = std::min<std::size_t>(named.number, rest.size());
        lines.push_back(items_in_words(rest.first(across), ", "));
        rest = rest.subspan(across);
      }
      return spaced(std::move(lines), " / ");
    }
    default: return spaced({piece_in_words(named), aside});
  }
}

}  // namespace agon::report::pictures
