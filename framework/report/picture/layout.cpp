#include "report/picture/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace agon::report::pictures {
namespace {

constexpr double piece_gap = 6;
constexpr double group_gap = 10;
constexpr double panel_padding = 9;

class Layout {
  using Kind = Picture::Kind;
  using Colour = Picture::Colour;
  using Items = std::span<const Picture>;

 public:
  Layout(Seat viewer, const Placer& placer) : viewer_(viewer), placer_(placer) {}

  /// Groups try their items in several rooms, so without a memory depth would cost exponentially.
  const Figure& figure(const Picture& item, Room room) {
    const auto key = std::tuple(&item, room.width, room.is_to_fill, room.height);
    const auto known = figures_.find(key);
    if (known != figures_.end()) return known->second;
    return figures_[key] = finished(item, shrunk(bare(item, room), room.width));
  }

 private:
  struct Place {
    double x;
    double y;
    const Figure* figure;
  };
  struct Plan {
    double width = 0;
    double height = 0;
    std::vector<Place> places{};
  };

  static Figure shrunk(Figure figure, double width) {
    if (figure.width <= width + 0.5) return figure;
    const double scale = std::max(width, 1.0) / figure.width;
    return {width, figure.height * scale, moved(0, 0, figure.art, scale)};
  }

  static Markup halo(const Figure& figure) {
    return rounded("p-touch", -3, -3, figure.width + 6, figure.height + 6, 12);
  }

  static Figure finished(const Picture& item, Figure figure) {
    if (item.is_faded) figure.art = tag("g.p-faded", figure.art);
    if (!item.move) return figure;
    figure.art = tag("g",
                     {{"class", item.kind == Kind::button ? "p-move p-button" : "p-move"},
                      {"data-move", item.move_name},
                      {"role", "button"},
                      {"tabindex", "0"},
                      {"aria-label", item.move_name}},
                     halo(figure) + figure.art);
    return figure;
  }

  Markup placed(double x, double y, const Markup& art) const {
    if (art.empty()) return {};
    return placer_ ? placer_(x, y, art) : moved(x, y, art);
  }

  Figure drawn(const Plan& plan) const {
    Figure whole{plan.width, plan.height};
    for (const auto& [x, y, figure] : plan.places) whole.art += placed(x, y, figure->art);
    return whole;
  }

  Figure bare(const Picture& item, Room room) {
    switch (item.kind) {
      case Kind::column:
      case Kind::option: return stack(item.items, room, group_gap);
      case Kind::row: return drawn(flow(pointers(item.items), room));
      case Kind::heap: return heap(item, room);
      case Kind::grid: return grid(item, room);
      case Kind::table: return table(item, room);
      case Kind::player: return player(item, room);
      case Kind::menu: return menu(item, room);
      default: return draw_piece(item, room);
    }
  }

  static std::vector<const Picture*> pointers(Items items) {
    std::vector<const Picture*> all;
    for (const Picture& item : items) all.push_back(&item);
    return all;
  }

  Figure stack(Items items, Room room, double gap) {
    Plan plan{.width = room.is_to_fill ? room.width : 0};
    for (const Picture& item : items) {
      const Figure& one = figure(item, {room.width, room.is_to_fill && item.kind != Kind::cell});
      if (!plan.places.empty()) plan.height += gap;
      plan.places.push_back({0, plan.height, &one});
      plan.height += one.height;
      plan.width = std::max(plan.width, one.width);
    }
    for (Place& place : plan.places) place.x = (plan.width - place.figure->width) / 2;
    return drawn(plan);
  }

  /// Players and buttons share the width evenly, in lines of about the same length.
  std::vector<const Figure*> shares(std::span<const Picture* const> items, double width,
                                    double gap) {
    double widest = 1;
    for (const Picture* item : items) widest = std::max(widest, figure(*item, {width}).width);
    const auto fit =
        std::max<std::size_t>(1, static_cast<std::size_t>((width + gap) / (widest + gap)));
    const std::size_t lines = (items.size() + fit - 1) / fit;
    const std::size_t across = (items.size() + lines - 1) / lines;
    const double share = std::floor((width + gap) / static_cast<double>(across) - gap);
    std::vector<const Figure*> figures;
    for (std::size_t first = 0; first < items.size(); first += across) {
      const auto line = items.subspan(first, std::min(across, items.size() - first));
      double height = 0;
      for (const Picture* item : line) {
        height = std::max(height, figure(*item, {share, true}).height);
      }
      for (const Picture* item : line) figures.push_back(&figure(*item, {share, true, height}));
    }
    return figures;
  }

  /// In centred lines.
  Plan flow(const std::vector<const Picture*>& items, Room room) {
    const auto all_are = [&](Kind kind) {
      return !items.empty() &&
             std::ranges::all_of(items, [&](const Picture* item) { return item->kind == kind; });
    };
    const bool are_small = std::ranges::all_of(items, &Picture::is_small);
    const bool are_shares = room.is_to_fill && (all_are(Kind::player) || all_are(Kind::button));
    const double gap = are_shares ? 8 : (are_small ? 3 : piece_gap);
    std::vector<const Figure*> figures;
    if (are_shares) {
      figures = shares(items, room.width, gap);
    } else {
      for (const Picture* item : items) figures.push_back(&figure(*item, {room.width}));
    }
    Plan plan;
    for (std::size_t first = 0, end = 0; first < figures.size(); first = end) {
      double width = -gap, height = 0;
      for (; end < figures.size(); ++end) {
        if (end > first && width + gap + figures[end]->width > room.width + 0.5) break;
        width += gap + figures[end]->width;
        height = std::max(height, figures[end]->height);
      }
      if (first > 0) plan.height += gap;
      double x = -width / 2;
      for (const Figure* one : std::span(figures).subspan(first, end - first)) {
        plan.places.push_back({x, plan.height + (height - one->height) / 2, one});
        x += one->width + gap;
      }
      plan.width = std::max(plan.width, width);
      plan.height += height;
    }
    for (Place& place : plan.places) place.x += plan.width / 2;
    return plan;
  }

  /// With its note, if any, at the left.
  Figure heap(const Picture& item, Room room) {
    constexpr double rim = 6;
    const Figure note = note_lettering.block(item.note, 60);
    const double margin = rim + (note.width > 0 ? note.width + 4 : 0);
    const Figure pieces = drawn(flow(pointers(item.items), {room.width - margin - rim}));
    const double width = room.is_to_fill ? room.width : margin + pieces.width + rim;
    const double height = pieces.height + 2 * rim;
    return {
        width, height,
        rounded("p-tray", 0, 0, width, height, 14) +
            moved(rim + 2, (height - note.height) / 2, note.art) +
            moved(std::max(margin, (width - pieces.width) / 2), rim, tag("g.p-heap", pieces.art))};
  }

  /// Row by row, in columns of the given widths.
  Figure cells(Items items, const std::vector<double>& widths, double gap, double least_height) {
    Plan plan{.width = -gap};
    for (const double width : widths) plan.width += width + gap;
    for (std::size_t first = 0; first < items.size(); first += widths.size()) {
      const Items line = items.subspan(first, std::min(widths.size(), items.size() - first));
      double height = least_height;
      for (std::size_t i = 0; i < line.size(); ++i) {
        height = std::max(height, figure(line[i], {widths[i], true}).height);
      }
      if (first > 0) plan.height += gap;
      double x = 0;
      for (std::size_t i = 0; i < line.size(); x += widths[i++] + gap) {
        const Figure& one = figure(line[i], {widths[i], true, height});
        plan.places.push_back(
            {x + (widths[i] - one.width) / 2, plan.height + (height - one.height) / 2, &one});
      }
      plan.height += height;
    }
    return drawn(plan);
  }

  static std::size_t columns_of(const Picture& item) {
    return std::max<std::size_t>(1, std::min<std::size_t>(item.number, item.items.size()));
  }

  /// A colour makes it a board.
  Figure grid(const Picture& item, Room room) {
    double widest = 0, highest = 0;
    for (const Picture& inner : item.items) {
      widest = std::max(widest, figure(inner, {room.width}).width);
      highest = std::max(highest, figure(inner, {room.width}).height);
    }
    Figure squares = cells(item.items, std::vector(columns_of(item), widest), piece_gap, highest);
    if (item.colour == Colour::plain) return squares;
    const double width = squares.width + 2 * panel_padding;
    const double height = squares.height + 2 * panel_padding;
    return {width, height,
            tag("g", {{"class", paint_class(item.colour, {})}},
                rounded("p-solid", 0, 0, width, height, 14)) +
                moved(panel_padding, panel_padding, squares.art)};
  }

  Figure table(const Picture& item, Room room) {
    constexpr double gap = 4, least_to_wrap = 80, most_growth = 1.5;
    std::vector<double> widths(columns_of(item), 1);
    for (std::size_t i = 0; i < item.items.size(); ++i) {
      double& width = widths[i % widths.size()];
      width = std::max(width, figure(item.items[i], {room.width}).width);
    }
    const auto total = [&](double cap) {
      double sum = 0;
      for (const double width : widths) sum += std::min(width, cap);
      return sum;
    };
    const double spare = room.width - gap * static_cast<double>(widths.size() - 1);
    double cap = room.width;
    while (cap > least_to_wrap && total(cap) > spare) cap -= 2;
    const double growth = room.is_to_fill ? std::clamp(spare / total(cap), 1.0, most_growth) : 1;
    for (double& width : widths) width = std::min(width, cap) * growth;
    return cells(item.items, widths, gap, 0);
  }

  Figure player(const Picture& item, Room room) {
    constexpr Lettering name_lettering{14, true, "p-inked"};
    constexpr double longest_name = 86, name_height = 20;
    const double inside = std::max(room.width - 2 * panel_padding, 20.0);
    const Figure body = stack(item.items, {inside, room.is_to_fill}, piece_gap);
    const double natural =
        std::max({body.width, std::min(name_lettering.width_of(item.text), longest_name), 56.0});
    const double text_room = room.is_to_fill ? inside : std::min(natural, inside);
    const Figure note = note_lettering.block(item.note, text_room);
    const double width = text_room + 2 * panel_padding;
    const double top = 7 + name_height + note.height + (item.items.empty() ? 0 : 4);
    const double height = std::max(top + body.height + panel_padding, room.height);
    Markup frame = rounded("p-tray", 0, 0, width, height, 14) +
                   rounded(item.is_marked ? "p-seat p-active" : "p-seat", 0, 0, width, height, 14) +
                   name_lettering.line(width / 2, 7 + name_height / 2, item.text, text_room);
    if (item.number == viewer_) {
      frame += rounded("p-solid", 10, -5, 30, 13, 6.5) +
               Lettering{9, true, "p-on"}.line(25, 1.5, "YOU", 30);
    }
    const std::string paint = paint_class(item.colour, Picture::colour_of(item.number));
    return {width, height,
            placed(0, 0, tag("g", {{"class", paint}}, frame)) +
                moved((width - note.width) / 2, 7 + name_height, note.art) +
                placed((width - body.width) / 2, top, body.art)};
  }

  /// All options open in the same place, under their heads.
  Figure menu(const Picture& item, Room room) {
    const Figure prompt = Lettering{14, false, "p-muted"}.block(item.text, room.width);
    std::vector<const Picture*> heads;
    const Room inside{room.width - 2 * panel_padding, true};
    double body_height = 0;
    for (const Picture& option : item.items) {
      heads.push_back(&option.items[0]);
      body_height = std::max(body_height, figure(option.items[1], inside).height);
    }
    const Plan plan = flow(heads, {room.width, true});
    const double heads_top = prompt.height + (prompt.height > 0 ? piece_gap : 0);
    const double top = heads_top + plan.height + group_gap;
    const double tray_height = body_height + 2 * panel_padding;
    const auto marked = std::ranges::find(item.items, true, &Picture::is_marked);
    const std::size_t first_open = marked == item.items.end() ? 0 : marked - item.items.begin();
    Markup options;
    for (std::size_t i = 0; i < heads.size(); ++i) {
      const auto& [x, y, head] = plan.places[i];
      const Figure& body = figure(item.items[i].items[1], inside);
      const std::string& name = item.items[i].text;
      options +=
          tag("g",
              {{"class", i == first_open ? "p-option p-first" : "p-option"},
               {"tabindex", "-1"},
               {"role", "group"},
               {"aria-label", name}},
              moved((room.width - plan.width) / 2 + x, heads_top + y,
                    tag("g.p-head", {{"role", "button"}, {"tabindex", "0"}, {"aria-label", name}},
                        halo(*head) + head->art)) +
                  tag("g.p-body", rounded("p-tray", 0, top, room.width, tray_height, 14) +
                                      moved((room.width - body.width) / 2,
                                            top + (tray_height - body.height) / 2, body.art)));
    }
    return {room.width, top + tray_height,
            moved((room.width - prompt.width) / 2, 0, prompt.art) + tag("g.p-menu", options)};
  }

  Seat viewer_;
  const Placer& placer_;
  std::map<std::tuple<const Picture*, double, bool, double>, Figure> figures_;
};

}  // namespace

Figure lay_out(const Picture& picture, double width, Seat viewer, const Placer& placer) {
  constexpr double side = 4, top = 7;
  Layout layout(viewer, placer);
  const Figure& whole = layout.figure(picture, {width - 2 * side, true});
  return {width, whole.height + 2 * top, moved((width - whole.width) / 2, top, whole.art)};
}

}  // namespace agon::report::pictures
