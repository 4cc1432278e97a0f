#include "apps/serve/play/review.hpp"

#include <algorithm>
#include <charconv>

#include "apps/serve/tables/seat_view.hpp"

namespace agon::serve {

Value course_of(Table& table, Seats people) {
  const AnyGame& game = table.open->game;
  const Seats all = first_seats(game.seats());
  Session session = table.after(0);
  std::size_t lines_told = 0;
  // A move is told as it is made, and not again when a joint turn discloses it.
  const auto new_lines = [&] {
    Value lines = Value::list();
    for (; lines_told < session.transcript().size(); ++lines_told) {
      const auto& [event, audience] = session.transcript()[lines_told];
      if (!event.is<Moved>())
        lines.push(told(game, event).set("is_secret", (audience & all) != all));
    }
    return lines;
  };
  Value turns =
      Value::list({Value::map({{"moves", Value::list()}, {"lines", new_lines()}, {"step", 0}})});
  std::vector<Value> chosen;
  std::vector<Value> forced;
  for (std::size_t step = 0; const auto& [seat, move, name, by] : table.moves()) {
    const bool ends_turn = session.waiting() == only(seat);
    session.play(seat, move);
    (by == Mover::forced ? forced : chosen)
        .push_back(Value::map({{"seat", seat}, {"text", name}, {"step", step++}}));
    if (!ends_turn) continue;
    // Beside real choices, forced moves are only noise, as a village's sleep is.
    if (chosen.empty()) chosen = forced;
    std::ranges::sort(chosen, {}, [](const Value& one) { return one["seat"].as_int(); });
    turns.push(Value::map({{"moves", chosen}, {"lines", new_lines()}, {"step", step}}));
    chosen.clear();
    forced.clear();
  }
  Value seats = Value::list();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    seats.push(
        Value::map({{"name", table.open->seat_names[seat]}, {"is_bot", !contains(people, seat)}}));
  }
  return Value::map({{"title", table.open->setup.title()},
                     {"seats", seats},
                     {"payoffs", session.payoffs()},
                     {"turns", turns}});
}

Value picture_at(const Table& table, const std::string& step, const std::string& width) {
  std::size_t moves = table.moves().size() + 1;
  std::from_chars(step.data(), step.data() + step.size(), moves);
  if (moves > table.moves().size()) throw Denied(Denied::unknown, "the match has no such step");
  Session session = table.after(moves);
  const auto options = picture_options(*table.open, no_seat, picture_width(width));
  return Value::map({{"picture", engine::draw_open(session, options).svg.source()}});
}

}  // namespace agon::serve
