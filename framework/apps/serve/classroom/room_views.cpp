#include "apps/serve/classroom/room_views.hpp"

#include <qrcodegen.h>

#include <agon/words.hpp>
#include <array>
#include <bit>

#include "apps/serve/tables/seat_view.hpp"
#include "report/markup.hpp"

namespace agon::serve {
namespace {

/// Whether all its seats are making their first move at once. In any other turn, one name that
/// appears as another goes would tell who plays whom.
bool is_opening_together(Table& table) {
  const AnyGame& game = table.open->game;
  return game.turn(table.session().position()).movers == first_seats(game.seats()) &&
         std::ssize(table.moves()) + std::popcount(table.session().waiting()) == game.seats();
}

const char* doing_of(const Room& room, const Person& person) {
  if (person.state != Person::State::in) return "left";
  if (person.table < 0) return "unseated";
  Table& table = *room.tables()[person.table];
  if (table.session().is_over()) return "done";
  if (table.hides_who_waits() || !is_opening_together(table)) return "playing";
  return table.waits_for(person.seat) ? "thinking" : "waiting";
}

Value common_view(const Room& room) {
  return Value::map({{"code", room.code()},
                     {"title", room.terms().setup.title()},
                     {"rules", room.terms().rules},
                     {"round", room.round()},
                     {"rounds", std::max(room.terms().rounds, room.round())},
                     {"seconds", room.terms().seconds_to_move},
                     {"keeps_tables", room.terms().keeps_tables},
                     {"is_ended", room.is_ended()}});
}

}  // namespace

Value projector_view(const Room& room) {
  const int playing = room.tables_playing();
  Value people = Value::list();
  for (int number = 0; number < std::ssize(room.people()); ++number) {
    const Person& person = room.people()[number];
    if (person.state == Person::State::removed) continue;
    // While the round lasts, a total that moves would tell a secret of the person's table.
    double total = 0;
    for (int round = 0; round < std::ssize(person.payoffs); ++round) {
      if (round + 1 < room.round() || playing == 0) total += person.payoffs[round].value_or(0);
    }
    people.push(Value::map({{"number", number},
                            {"name", person.name},
                            {"doing", doing_of(room, person)},
                            {"total", total}}));
  }
  int thinking = 0;
  for (const auto& table : room.tables()) {
    for (const Seat seat : EachSeat(table->hides_who_waits() ? nobody : table->session().waiting()))
      thinking += table->sitters[seat].is_present() ? 1 : 0;
  }
  return common_view(room)
      .set("seats", room.next_seats())
      .set("thinking", thinking)
      .set("is_locked", room.is_locked())
      .set("tables", room.tables().size())
      .set("tables_playing", playing)
      .set("trouble", room.trouble())
      .set("people", std::move(people));
}

Value person_view(const Room& room, int number, double picture_width) {
  const Person& person = room.people().at(number);
  if (person.state == Person::State::removed) {
    throw Denied(Denied::forbidden, "the host has taken you out of this room");
  }
  Value view = common_view(room);
  view.set("name", person.name)
      .set("has_left", person.state == Person::State::left)
      .set("payoffs", person.payoffs);
  if (person.table < 0) return view;
  return view.set("table", seat_view(*room.tables()[person.table], person.seat, picture_width));
}

std::string qr_code(const std::string& link) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
  if (!qrcodegen_encodeText(link.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO,
                            true)) {
    throw Refusal("the server's address is too long for a QR code");
  }
  constexpr int margin = 4;
  const int size = qrcodegen_getSize(code.data());
  std::string squares;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (qrcodegen_getModule(code.data(), x, y))
        squares += concat("M", x + margin, " ", y + margin, "h1v1h-1z");
    }
  }
  const int side = size + 2 * margin;
  return report::tag("svg.qr",
                     {{"viewBox", concat("0 0 ", side, " ", side)},
                      {"role", "img"},
                      {"aria-label", "QR code of " + link},
                      {"shape-rendering", "crispEdges"}},
                     report::empty_tag("path", {{"d", squares}}))
      .source();
}

}  // namespace agon::serve
