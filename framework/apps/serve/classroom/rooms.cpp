#include "apps/serve/classroom/rooms.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "apps/serve/classroom/results.hpp"
#include "apps/serve/classroom/room_views.hpp"
#include "apps/serve/classroom/sheets.hpp"
#include "apps/serve/tables/seat_view.hpp"
#include "apps/serve/wire/json.hpp"
#include "report/svg/chart.hpp"

namespace agon::serve {
namespace {

/// That others have moved is gathered for so long, since a hall may move all at once.
constexpr double news_seconds = 0.1;
constexpr double projectors_chart = 480;

std::string room_topic(const std::string& code) { return "room " + code; }
std::string person_topic(const std::string& key) { return "person " + key; }

}  // namespace

Rooms::Rooms(Site& site, Games& games, Bots& bots, Dealer& dealer)
    : site_(site), games_(games), bots_(bots), dealer_(dealer), theorist_(site) {
  Room::make_tables(site.database);
  add_hosts_routes();
  add_peoples_routes();
}

void Rooms::add_hosts_routes() {
  using Work = std::function<void(const Call&, Room&)>;
  const auto get = [this](const std::string& tail, const Work& work) {
    site_.routes.get("/api/rooms/*" + tail, Who::host,
                     [=, this](const Call& call) { work(call, room_with(call.parts[0])); });
  };
  const auto post = [this](const std::string& tail, const Work& work) {
    site_.routes.post("/api/rooms/*" + tail, Who::host, [=, this](const Call& call) {
      work(call, room_with(call.parts[0]));
      call.reply();
    });
  };
  site_.routes.get("/api/rooms", Who::host, [this](const Call& call) { call.reply(list()); });
  site_.routes.post("/api/rooms", Who::host, [this](const Call& call) { open_room(call); });
  get("/door", [this](const Call& call, Room& room) {
    const std::string link = site_.url + "#/join/" + room.code();
    call.reply(Value::map({{"link", link}, {"qr", qr_code(link)}}));
  });
  get("/feed", [this](const Call& call, Room& room) {
    site_.feeds.open(call, room_topic(room.code()), [this, code = room.code()] {
      const Room& same = room_with(code);
      return projector_view(same).set("has_theory", !theory_of(same).is_null());
    });
  });
  get("/results/*/*/*", [this](const Call& call, Room& room) { reply_with_results(call, room); });
  get("/matches.csv", [](const Call& call, Room& room) {
    call.reply_with({200, "text/csv; charset=utf-8", matches_csv(room)});
  });
  get("/moves.csv", [this](const Call& call, Room& room) {
    call.reply_with({200, "text/csv; charset=utf-8", moves_csv(room, site_.database)});
  });
  post("/round", [](const Call& call, Room& room) {
    room.begin_round(static_cast<int>(call.integer("round", {1, most_rounds})));
  });
  post("/hurry", [](const Call& call, Room& room) {
    if (call.integer("round", {1, most_rounds}) == room.round()) room.hurry();
  });
  post("/lock", [](const Call& call, Room& room) { room.set_locked(call.flag("is_locked")); });
  post("/remove", [](const Call& call, Room& room) {
    const auto person = call.integer("person", {0, std::ssize(room.people()) - 1});
    room.set_state(static_cast<int>(person), Person::State::removed);
  });
  post("/end", [](const Call&, Room& room) { room.end(); });
  post("/delete", [this](const Call& call, Room& room) {
    room.erase();
    rooms_.erase(call.parts[0]);
    theories_.erase(call.parts[0]);
  });
}

void Rooms::add_peoples_routes() {
  site_.routes.get("/api/join/*", Who::anyone, [this](const Call& call) {
    call.reply(Value::map({{"title", room_with(call.parts[0]).terms().setup.title()}}));
  });
  site_.routes.post("/api/join/*", Who::anyone, [this](const Call& call) {
    Room& room = room_with(call.parts[0]);
    const std::string key = site_.keys.key_for(concat("person ", room.code(), call.device()));
    room.join(key, call.text("name", 1'000));
    call.reply(Value::map({{"key", key}}));
  });
  site_.routes.get("/api/class/feed/*", Who::key, [this](const Call& call) {
    const auto [room, person] = place_of(call.key);
    room.wake(person);
    site_.feeds.open(
        call, person_topic(call.key),
        [this, code = room.code(), number = person, width = picture_width(call.parts[0])] {
          return person_view(room_with(code), number, width);
        });
  });
  const auto post = [this](const std::string& tail,
                           const std::function<void(const Call&, Room&, int person)>& work) {
    site_.routes.post("/api/class/" + tail, Who::key, [=, this](const Call& call) {
      const auto [room, person] = place_of(call.key);
      work(call, room, person);
      call.reply();
    });
  };
  post("move", [this](const Call& call, Room& room, int number) {
    const Person& person = room.people()[number];
    if (call.integer("round", {1, most_rounds}) != room.round() || person.table < 0) {
      throw Denied(Denied::too_late, "that round is over");
    }
    dealer_.play(room.tables()[person.table], person.seat,
                 call.integer("turn", {0, most_match_moves}), call.text("move", 10'000));
  });
  post("leave",
       [](const Call&, Room& room, int person) { room.set_state(person, Person::State::left); });
  post("return", [](const Call& call, Room& room, int person) {
    room.join(call.key, "");
    room.wake(person);
  });
}

void Rooms::open_room(const Call& call) {
  Terms terms{.rounds = static_cast<int>(call.integer("rounds", {1, most_rounds})),
              .seconds_to_move = static_cast<int>(call.integer("seconds", {0, 3'600})),
              .keeps_tables = call.flag("keeps_tables"),
              .is_paced = !call.flag("hurry")};
  const std::string wanted = call.json().has("bot") ? call.text("bot", 100) : "";
  games_.vet(call, [=, this](const std::shared_ptr<OpenGame>& open) {
    bots_.find(call, {open, wanted.empty() ? open->setup.usual_bot() : wanted, true},
               [=, this](const Value& bot) {
                 Terms whole = terms;
                 whole.set_game(*open);
                 whole.bot = bot;
                 call.reply(Value::map({{"code", Room::create(site_.database, whole)}}));
               });
  });
}

Value Rooms::list() {
  const auto cells = site_.database.run(
      "SELECT code, terms, opened, is_ended,"
      " (SELECT count(*) FROM room_people WHERE room = code AND state != 2)"
      " FROM rooms ORDER BY rowid DESC");
  Value rooms = Value::list();
  for (std::size_t at = 0; at < cells.size(); at += 5) {
    rooms.push(Value::map({{"code", cells[at]},
                           {"title", Terms::of_document(parse_json(cells[at + 1])).setup.title()},
                           {"opened", std::stoll(cells[at + 2])},
                           {"is_ended", cells[at + 3] == "1"},
                           {"people", std::stoi(cells[at + 4])}}));
  }
  return rooms;
}

// The path's parts are the code, the round, "theory" or not, and "wide" or not.
void Rooms::reply_with_results(const Call& call, const Room& room) {
  const double round = closing_number(call.parts[1]).value_or(0);
  if (round < 1 || round > room.round() - (room.tables_playing() > 0 ? 1 : 0)) {
    throw Denied(Denied::unknown, "that round has no results yet");
  }
  const Value none;
  call.reply(results_of(room, static_cast<int>(round),
                        call.parts[2] == "theory" ? theory_of(room) : none,
                        call.parts[3] == "wide" ? projectors_chart : report::narrow_chart));
}

const Value& Rooms::theory_of(const Room& room) {
  const std::string& code = room.code();
  if (theories_.try_emplace(code).second) {
    theorist_.consider(room, [this, code](const Value& theory) {
      theories_[code] = theory;
      site_.feeds.touch(room_topic(code));
    });
  }
  return theories_[code];
}

Room& Rooms::room_with(const std::string& code) {
  if (const auto found = rooms_.find(code); found != rooms_.end()) return found->second;
  const auto changed = [this, code](std::span<const int> people, bool is_urgent) {
    // A room that is being loaded has no watchers yet.
    const auto room = rooms_.find(code);
    if (room == rooms_.end()) return;
    site_.feeds.touch(room_topic(code), news_seconds);
    for (const int person : people) {
      site_.feeds.touch(person_topic(room->second.people()[person].key),
                        is_urgent ? 0 : news_seconds);
    }
  };
  const auto is_watching = [this](const Person& person) {
    return site_.feeds.is_watched(person_topic(person.key));
  };
  return rooms_
      .try_emplace(code, site_.database, games_, dealer_, code,
                   Room::Listener{changed, is_watching})
      .first->second;
}

Rooms::Place Rooms::place_of(const std::string& key) {
  const auto row = site_.database.run("SELECT room, number FROM room_people WHERE key = ?", {key});
  if (row.empty())
    throw Denied(Denied::forbidden, "this link is in no room; it may have been deleted");
  Place place{room_with(row[0]), std::stoi(row[1])};
  if (place.room.people()[place.person].state == Person::State::removed) {
    throw Denied(Denied::forbidden, "the host has taken you out of this room");
  }
  return place;
}

}  // namespace agon::serve
