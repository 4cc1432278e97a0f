#include "report/picture/layout.hpp"

#include <agon/random.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "model/film.hpp"
#include "report/svg/drawing.hpp"

namespace agon::report::pictures {
namespace {

constexpr double piece_gap = 6;
constexpr double group_gap = 10;
constexpr double panel_padding = 9;
constexpr double rim = 6;

}  // namespace

class Layouts::Layout {
  using Kind = Picture::Kind;
  using Colour = Picture::Colour;
  using Items = std::span<const Picture>;

 public:
  Layout(Seat viewer, Placer placer) : viewer_(viewer), placer_(std::move(placer)) {}

  void forget_addresses() { fingerprints_.clear(); }
  /// Each picture passes through this first.
  std::uint64_t identify(const Picture& item) {
    std::uint64_t fingerprint = results::fingerprint_of_shell(item);
    for (const Picture& inner : item.items) fingerprint = derive_seed(fingerprint, identify(inner));
    return fingerprints_[&item] = fingerprint;
  }

  /// Groups try their items in several rooms, so without a memory depth would cost exponentially.
  const Figure& figure(const Picture& item, Room room) {
    const auto key = std::tuple(fingerprints_.at(&item), room.width, room.is_to_fill, room.height);
    const auto known = figures_.find(key);
    if (known != figures_.end()) {
      known->second.is_used = true;
      return known->second.figure;
    }
    return (figures_[key] = {finished(item, shrunk(bare(item, room), room.width))}).figure;
  }

  void forget_unused() {
    std::erase_if(figures_, [](const auto& known) { return !known.second.is_used; });
    for (auto& [key, known] : figures_) known.is_used = false;
  }

 private:
  struct Known {
    Figure figure;
    bool is_used = true;
  };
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
      case Kind::column: return stack(item.items, room, group_gap);
      case Kind::option: return figure(item.items[0], room);
      case Kind::row: return row(item, room);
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
      return !items.empty() && std::ranges::all_of(items, [&](const Picture* item) {
        return (item->kind == Kind::option ? item->items[0] : *item).kind == kind;
      });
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

  /// Among small players, one that is not sits below them, as at a real table.
  Figure row(const Picture& item, Room room) {
    std::vector<const Picture*> items = pointers(item.items);
    const auto large = std::ranges::find(items, false, &Picture::is_small);
    if (items.size() < 2 || std::ranges::count(items, false, &Picture::is_small) != 1 ||
        std::ranges::count(items, Kind::player, &Picture::kind) != std::ssize(items)) {
      return drawn(flow(items, room));
    }
    const Figure& own = figure(**large, room);
    std::rotate(items.begin(), large + 1, items.end());
    items.pop_back();
    const Figure others = drawn(flow(items, room));
    const double width = std::max(own.width, others.width);
    return {width, others.height + group_gap + own.height,
            moved((width - others.width) / 2, 0, others.art) +
                placed((width - own.width) / 2, others.height + group_gap, own.art)};
  }

  /// With its note, if any, at the left.
  Figure heap(const Picture& item, Room room) {
    const Figure note = note_lettering.block(item.note, 60);
    const double margin = rim + (note.width > 0 ? note.width + 4 : 0);
    const Figure pieces = drawn(flow(pointers(item.items), {room.width - margin - rim}));
    const double width = room.is_to_fill ? room.width : margin + pieces.width + rim;
    const double height = pieces.height + 2 * rim;
    return {
        width, height,
        rounded("p-tray", 0, 0, width, height, 14) +
            (item.is_marked ? rounded("p-mark", 0, 0, width, height, 14) : Markup()) +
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
    constexpr double narrowest = 86, name_height = 20;
    // Its pieces set its width, and its words wrap to that.
    const double inside = std::max(room.width - 2 * panel_padding, 20.0);
    double natural = narrowest;
    for (const Picture& inner : item.items) {
      if (inner.kind != Kind::label) natural = std::max(natural, figure(inner, {inside}).width);
    }
    const double text_room = room.is_to_fill ? inside : std::min(natural, inside);
    const Figure body = stack(item.items, {text_room, room.is_to_fill}, piece_gap);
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
    const Plan plan = flow(pointers(item.items), {room.width, true});
    const double heads_top = prompt.height + (prompt.height > 0 ? piece_gap : 0);
    Markup art = moved((room.width - prompt.width) / 2, 0, prompt.art);
    std::vector<std::pair<const Picture*, Place>> options;
    for (std::size_t i = 0; i < item.items.size(); ++i) {
      const Picture& inner = item.items[i];
      const Place at{plan.places[i].x + (room.width - plan.width) / 2, plan.places[i].y + heads_top,
                     plan.places[i].figure};
      if (inner.kind == Kind::option) {
        options.emplace_back(&inner, at);
        continue;
      }
      art += rounded("p-tray", at.x, at.y, at.figure->width, at.figure->height, 14);
      const Plan heap = flow(pointers(inner.items), {room.width - 2 * rim});
      for (std::size_t j = 0; j < inner.items.size(); ++j) {
        const auto& [x, y, head] = heap.places[j];
        options.emplace_back(&inner.items[j], Place{at.x + rim + x, at.y + rim + y, head});
      }
    }

    const Room inside{room.width - 2 * panel_padding, true};
    const double top = heads_top + plan.height + group_gap;
    double tray_height = 0;
    const Picture* first_open = nullptr;
    for (const auto& [option, place] : options) {
      tray_height =
          std::max(tray_height, figure(option->items[1], inside).height + 2 * panel_padding);
      if (first_open == nullptr || option->is_marked) first_open = option;
    }
    Markup all;
    for (const auto& [option, place] : options) {
      const Figure& body = figure(option->items[1], inside);
      const Markup head = tag("g.p-head",
                              {{"transform", "translate(" + xy(place.x, place.y) + ")"},
                               {"role", "button"},
                               {"tabindex", "0"},
                               {"aria-label", option->text}},
                              halo(*place.figure) + place.figure->art);
      all += tag(
          "g",
          {{"class", option == first_open ? "p-option p-first" : "p-option"}, {"tabindex", "-1"}},
          head + tag("g.p-body", rounded("p-tray", 0, top, room.width, tray_height, 14) +
                                     moved((room.width - body.width) / 2,
                                           top + (tray_height - body.height) / 2, body.art)));
    }
    return {room.width, top + tray_height, art + tag("g.p-menu", all)};
  }

  Seat viewer_;
  Placer placer_;
  std::unordered_map<const Picture*, std::uint64_t> fingerprints_;
  std::map<std::tuple<std::uint64_t, double, bool, double>, Known> figures_;
};

Layouts::Layouts(double width, Seat viewer, Placer placer)
    : width_(width), layout_(std::make_unique<Layout>(viewer, std::move(placer))) {}

Layouts::~Layouts() = default;

void Layouts::forget_unused() { layout_->forget_unused(); }

Figure Layouts::of(const Picture& picture) {
  constexpr double side = 4, top = 7;
  layout_->forget_addresses();
  layout_->identify(picture);
  const Figure& whole = layout_->figure(picture, {width_ - 2 * side, true});
  return {width_, whole.height + 2 * top, moved((width_ - whole.width) / 2, top, whole.art)};
}

}  // namespace agon::report::pictures
