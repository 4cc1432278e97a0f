#include "apps/serve/tables/seat_view.hpp"

#include <algorithm>

namespace agon::serve {
namespace {

constexpr std::size_t most_lines_shown = 80;

Value seats_document(Table& table) {
  Value seats = Value::list();
  for (Seat seat = 0; const Sitter& sitter : table.sitters) {
    seats.push(Value::map({{"name", table.open->seat_names[seat]},
                           {"is_bot", sitter.person == Sitter::bot},
                           {"is_thinking", !table.hides_who_waits() && table.waits_for(seat)}}));
    ++seat;
  }
  return seats;
}

/// The seat's last real choice, and whether a person made it.
Value last_move_of(const Table& table, Seat seat) {
  for (auto made = table.moves().rbegin(); made != table.moves().rend(); ++made) {
    if (made->seat != seat || made->by == Mover::forced) continue;
    return Value::map({{"name", made->name}, {"is_own", made->by == Mover::person}});
  }
  return {};
}

const engine::DrawnPicture& picture_of(Table& table, Seat seat, double width) {
  auto& easel = table.sitters[seat].easel;
  if (!easel || easel->width() != width) {
    easel = std::make_shared<report::Easel>(picture_options(*table.open, seat, width));
  }
  return easel->draw(table.session().picture(seat));
}

}  // namespace

double picture_width(const std::string& word) { return word == "wide" ? 520 : narrow_picture; }

engine::PictureOptions picture_options(const OpenGame& open, Seat viewer, double width) {
  return {.names = open.seat_names, .viewer = viewer, .width = width, .with_style = false};
}

Value told(const AnyGame& game, const Event& event) {
  return Value::map({{"seat", event.seat == no_seat ? Value() : Value(event.seat)},
                     {"text", game.narrate_event(event)},
                     {"is_move", event.is<Moved>()}});
}

Value seat_view(Table& table, Seat seat, double width) {
  Session& session = table.session();
  const AnyGame& game = session.game();
  const engine::DrawnPicture& picture = picture_of(table, seat, width);
  const Situation situation = session.situation(seat);
  Value other_moves = Value::list();
  for (const Move move : situation.moves.view()) {
    std::string name = game.move_name(seat, move);
    if (!std::ranges::binary_search(picture.moves, name)) other_moves.push(std::move(name));
  }
  const std::span<const Event> log = situation.log.view();
  Value lines = Value::list();
  for (const Event& event : log.last(std::min(log.size(), most_lines_shown))) {
    lines.push(told(game, event));
  }
  Value view =
      Value::map({{"seat", seat},
                  {"turn", table.sitters[seat].turns},
                  {"is_to_move", table.waits_for(seat) && table.sitters[seat].is_present()},
                  {"seats", seats_document(table)},
                  {"picture", picture.svg.source()},
                  {"other_moves", other_moves},
                  {"log", lines},
                  {"log_length", log.size()},
                  {"deadline", table.deadline(seat)},
                  {"is_away", table.sitters[seat].is_away},
                  {"last_move", last_move_of(table, seat)},
                  {"trouble", table.trouble}});
  if (!session.is_over()) return view;
  const GameInfo& info = game.info();
  return view.set("payoffs", session.payoffs())
      .set("is_won_or_lost", info.lowest_payoff == 0 && info.highest_payoff == 1);
}

}  // namespace agon::serve
