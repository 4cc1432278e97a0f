// A session's pictures: one seat's, and all seats' merged.
#include <agon/picture.hpp>
#include <algorithm>

#include "session/session.hpp"

namespace agon {
namespace {

using Kind = Picture::Kind;

bool holds_move(const Picture& item) {
  return item.move || std::ranges::any_of(item.items, holds_move);
}

bool holds_hidden(const Picture& item) {
  return item.is_hidden || std::ranges::any_of(item.items, holds_hidden);
}

/// Names the legal moves and takes the others off. False if that leaves nothing to show.
/// `legal` is sorted.
bool settle_moves(Picture& item, const AnyGame& game, Seat seat, std::span<const Move> legal) {
  if (item.move && !std::ranges::binary_search(legal, *item.move)) item.move.reset();
  if (item.move) item.move_name = game.move_name(seat, *item.move);
  if (item.kind == Kind::option) {
    settle_moves(item.items[0], game, seat, {});
    return settle_moves(item.items[1], game, seat, legal) && holds_move(item.items[1]);
  }
  const bool keeps_places = item.kind == Kind::grid || item.kind == Kind::table;
  Picture::Items kept;
  for (Picture& inner : item.items) {
    if (settle_moves(inner, game, seat, legal)) {
      kept.push_back(std::move(inner));
    } else if (keeps_places) {
      kept.emplace_back();
    }
  }
  item.items = std::move(kept);
  if (item.kind == Kind::button) return item.move.has_value();
  return item.kind >= Kind::label || item.kind == Kind::player || !item.items.empty();
}

/// A seat may draw itself last, but the seats' pictures merge place by place.
void put_players_in_order(Picture& group) {
  std::vector<Picture*> players;
  for (Picture& item : group.items) {
    put_players_in_order(item);
    if (item.kind == Kind::player) players.push_back(&item);
  }
  for (auto place = players.begin(); place != players.end(); ++place) {
    std::swap(**place, **std::ranges::min_element(place, players.end(), {}, &Picture::number));
  }
}

struct SeatsVersion {
  Seat seat;
  const Picture* item;
};

/// One item of all that the seats see in one place.
Picture merged(std::vector<SeatsVersion> versions) {
  const auto is_hidden = [](const SeatsVersion& one) { return one.item->is_hidden; };
  if (!std::ranges::all_of(versions, is_hidden)) std::erase_if(versions, is_hidden);
  const Picture& first = *versions.front().item;
  const auto all = [&](auto holds) {
    return std::ranges::all_of(versions, holds, [](const SeatsVersion& one) { return one.item; });
  };
  if (all([&](const Picture* item) { return *item == first; })) return first;

  const bool is_one_group = first.kind < Kind::label && all([&](const Picture* item) {
                              return item->kind == first.kind && item->number == first.number;
                            });
  const bool is_one_shape = is_one_group && all([&](const Picture* item) {
                              return item->items.size() == first.items.size();
                            });
  const auto owner = is_one_group && first.kind == Kind::player
                         ? std::ranges::find(versions, first.number, &SeatsVersion::seat)
                         : versions.end();
  if (owner != versions.end() && (!is_one_shape || !holds_hidden(*owner->item))) {
    return *owner->item;
  }
  if (is_one_shape && first.kind != Kind::table) {
    Picture group = owner != versions.end() ? *owner->item : first;
    for (std::size_t i = 0; i < group.items.size(); ++i) {
      std::vector<SeatsVersion> inner = versions;
      for (SeatsVersion& one : inner) one.item = &one.item->items[i];
      group.items[i] = merged(std::move(inner));
    }
    return group;
  }
  Picture side_by_side = Picture::row();
  for (const auto& [seat, item] : versions) side_by_side.add(Picture::player(seat, {*item}));
  return side_by_side;
}

}  // namespace

Picture Session::picture(Seat seat, Touch touch) {
  if (seat < 0 || seat >= game_.seats()) throw Refusal("the game has no such seat");
  Situation seen = situation(seat);
  if (touch == Touch::none) seen.moves = {};
  Picture picture = detail::picture_of(game_, seen);
  std::vector<Move> legal(seen.moves.view().begin(), seen.moves.view().end());
  std::ranges::sort(legal);
  return settle_moves(picture, game_, seat, legal) ? std::move(picture) : Picture();
}

Picture Session::open_picture() {
  std::vector<Picture> pictures;
  pictures.reserve(game_.seats());
  std::vector<SeatsVersion> versions;
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    Picture& own = pictures.emplace_back(picture(seat, Touch::none));
    put_players_in_order(own);
    // One that is all menu is empty without its moves.
    if (own != Picture()) versions.push_back({seat, &own});
  }
  if (versions.empty()) return {};
  return merged(std::move(versions));
}

}  // namespace agon
