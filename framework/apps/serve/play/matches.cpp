#include "apps/serve/play/matches.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "apps/serve/play/review.hpp"
#include "apps/serve/tables/seat_view.hpp"
#include "apps/serve/wire/json.hpp"

namespace agon::serve {
namespace {

// Limit (Server): matches begun from one address, at once
constexpr int most_beginnings = 600;
// Limit (Server): matches begun from one address, each second
constexpr int most_beginnings_a_second = 3;
// Limit (Server): hints for one seat, at once; and then one every two seconds
constexpr int most_hints = 5;
// Limit (Server): megabytes in the database, past which only the host begins matches
constexpr int most_stored_megabytes = 2'000;
constexpr double idle_match_seconds = 60;

std::string topic_of(std::int64_t table) { return concat("match ", table); }

}  // namespace

Seats Matches::Match::free_seats() const {
  Seats seats = nobody;
  for (Seat seat = 0; seat < std::ssize(table->sitters); ++seat) {
    if (table->sitters[seat].is_present() && !contains(taken, seat)) seats |= only(seat);
  }
  return seats;
}

Matches::Matches(Site& site, Games& games, Bots& bots, Dealer& dealer)
    : site_(site),
      games_(games),
      bots_(bots),
      dealer_(dealer),
      beginnings_(most_beginnings, most_beginnings_a_second),
      hints_(most_hints, 0.5) {
  site.database.script(
      "CREATE TABLE IF NOT EXISTS matches (table_id INTEGER PRIMARY KEY, terms TEXT,"
      " invitation TEXT UNIQUE, link TEXT UNIQUE);"
      "CREATE TABLE IF NOT EXISTS match_seats (key TEXT PRIMARY KEY, table_id INTEGER,"
      " seat INTEGER, UNIQUE (table_id, seat))");
  const auto in_spare_time = [&site](const Router::Handler& handler) {
    return [&site, handler](const Call& call) { site.in_spare_time(call, [&] { handler(call); }); };
  };
  const auto get = [&](const char* path, const Router::Handler& handler) {
    site.routes.get(path, Who::key, in_spare_time(handler));
  };
  const auto post = [&](const char* path, const Router::Handler& handler) {
    site.routes.post(path, Who::key, in_spare_time(handler));
  };
  site.routes.post("/api/matches", Who::anyone, [this](const Call& call) { begin(call); });
  post("/api/invitation", [this](const Call& call) { accept_invitation(call); });
  get("/api/seat/feed/*", [this](const Call& call) {
    site_.feeds.open(call, topic_of(place_of(call.key).match.table->id),
                     [this, key = call.key, width = picture_width(call.parts[0])] {
                       return state_of(key, width);
                     });
  });
  post("/api/seat/move", [this](const Call& call) {
    const auto [match, seat] = place_of(call.key);
    dealer_.play(match.table, seat, call.integer("turn", {0, most_match_moves}),
                 call.text("move", 10'000));
    call.reply();
  });
  post("/api/seat/again", [this](const Call& call) {
    const Match& match = place_of(call.key).match;
    require_room(call);
    create(call, match.table->open, match.terms);
  });
  post("/api/seat/hint", [this](const Call& call) { hint(call); });
  post("/api/seat/leave", [this](const Call& call) { give_to_bots(call, true); });
  post("/api/seat/fill", [this](const Call& call) { give_to_bots(call, false); });
  get("/api/match", [this](const Call& call) {
    const Match& match = finished_match(call.key);
    call.reply(course_of(*match.table, match.taken));
  });
  get("/api/match/pictures/*/*", [this](const Call& call) {
    call.reply(picture_at(*finished_match(call.key).table, call.parts[0], call.parts[1]));
  });
  get("/api/match/verdict", [this](const Call& call) { judge(call); });
  site.loop.every(10, [this] { put_away_idle(); });
}

void Matches::require_room(const Call& call) {
  beginnings_.spend(call.address);
  const auto bytes = site_.database.run(
      "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()");
  if (!call.is_host && std::stod(bytes.at(0)) > most_stored_megabytes * 1e6) {
    throw Denied(Denied::busy, "this server is full; its host can give it a new --data folder");
  }
}

void Matches::begin(const Call& call) {
  require_room(call);
  const std::string wanted = call.json().has("bot") ? call.text("bot", 100) : "";
  games_.vet(call, [=, this](const std::shared_ptr<OpenGame>& open) {
    const auto seat_or = [&](const char* name, const Value& usual) {
      return call.json().has(name) ? Value(call.integer(name, {0, open->game.seats() - 1})) : usual;
    };
    const Value terms = Value::map({{"setup", open->setup.document()},
                                    {"is_paced", !call.flag("hurry")},
                                    {"seat", seat_or("seat", {})},
                                    {"friends", seat_or("friends", 0)}});
    const std::string usual = open->setup.usual_bot();
    bots_.find(call, {open, wanted.empty() ? usual : wanted}, [=, this](const Value& bot) {
      create(call, open, Value(terms).set("bot", bot).set("judge", wanted.empty() ? bot : usual));
    });
  });
}

void Matches::create(const Call& call, const std::shared_ptr<OpenGame>& open, const Value& terms) {
  const int seats = open->game.seats();
  const Seat own =
      terms["seat"].is_null() ? static_cast<Seat>(secret_number() % seats) : terms["seat"].as_int();
  const int friends = terms["friends"].as_int();
  std::vector<int> people(seats, Sitter::bot);
  for (int person = 0; person <= friends; ++person) people[(own + person) % seats] = person;
  const std::string key = site_.keys.fresh_key();
  site_.database.transaction([&] {
    const std::int64_t id = dealer_.create(open, people)->id;
    site_.database.run("INSERT INTO matches VALUES (?, ?, ?, ?)",
                       {id, terms.to_json(), site_.keys.fresh_key(), site_.keys.fresh_key()});
    site_.database.run("INSERT INTO match_seats VALUES (?, ?, ?)", {key, id, own});
  });
  call.reply(Value::map({{"key", key}}));
}

Matches::Match& Matches::match_with(std::int64_t id) {
  if (!in_play_.contains(id)) {
    const auto row =
        site_.database.run("SELECT terms, invitation, link FROM matches WHERE table_id = ?", {id});
    const Value terms = parse_json(row.at(0));
    Match match{dealer_.load(id, Setup::of_document(terms["setup"])), terms, row[1], row[2]};
    for (const std::string& seat :
         site_.database.run("SELECT seat FROM match_seats WHERE table_id = ?", {id})) {
      match.taken |= only(std::stoi(seat));
    }
    match.table->bot = terms["bot"];
    match.table->is_paced = terms["is_paced"].as_bool();
    match.table->on_change = [this, id](bool) { site_.feeds.touch(topic_of(id)); };
    dealer_.attend(match.table);
    in_play_.emplace(id, std::move(match));
  }
  Match& match = in_play_.at(id);
  match.used_at = steady_seconds();
  return match;
}

Matches::Place Matches::place_of(const std::string& key) {
  const auto row =
      site_.database.run("SELECT table_id, seat FROM match_seats WHERE key = ?", {key});
  if (row.empty()) throw Denied(Denied::forbidden, "this is no seat's link");
  return {match_with(std::stoll(row[0])), std::stoi(row[1])};
}

Matches::Match& Matches::finished_match(const std::string& link) {
  const auto row = site_.database.run("SELECT table_id FROM matches WHERE link = ?", {link});
  if (row.empty()) throw Denied(Denied::forbidden, "this is no match's link");
  Match& match = match_with(std::stoll(row[0]));
  if (!match.table->session().is_over()) throw Denied(Denied::forbidden, "the match is not over");
  return match;
}

void Matches::accept_invitation(const Call& call) {
  const auto row =
      site_.database.run("SELECT table_id FROM matches WHERE invitation = ?", {call.key});
  if (row.empty()) throw Denied(Denied::forbidden, "this is no invitation");
  const std::string key = site_.keys.key_for(concat("guest ", call.key, call.device()));
  if (site_.database.run("SELECT seat FROM match_seats WHERE key = ?", {key}).empty()) {
    Match& match = match_with(std::stoll(row[0]));
    if (match.free_seats() == nobody) throw Denied(Denied::too_late, "all seats are taken");
    const Seat seat = *EachSeat(match.free_seats());
    site_.database.run("INSERT INTO match_seats VALUES (?, ?, ?)", {key, match.table->id, seat});
    match.taken |= only(seat);
    match.table->on_change(false);
  }
  call.reply(Value::map({{"key", key}}));
}

Value Matches::state_of(const std::string& key, double width) {
  const auto [match, seat] = place_of(key);
  Table& table = *match.table;
  const int free_seats = std::popcount(match.free_seats());
  const bool is_over = table.session().is_over();
  const bool has_failed = std::ranges::count(table.moves(), Mover::lot, &Table::Made::by) > 0;
  return Value::map(
      {{"title", table.open->setup.title()},
       {"rules", table.open->rules},
       {"bot", table.bot["type"]},
       // When a bot fails would tell when it was to move.
       {"bot_has_failed", has_failed && (is_over || !table.open->game.info().hidden_turn_order)},
       {"has_left", !table.sitters[seat].is_present()},
       {"free_seats", free_seats},
       {"invitation", free_seats > 0 ? Value(match.invitation) : Value()},
       {"link", is_over ? Value(match.link) : Value()},
       {"table", seat_view(table, seat, width)}});
}

void Matches::hint(const Call& call) {
  const auto [match, seat] = place_of(call.key);
  if (!match.table->waits_for(seat)) throw Denied(Denied::too_late, "it is not your turn");
  hints_.spend(call.key);
  bots_.ask({match.table->open, match.terms["judge"]}, {Question::Kind::hint, match.table, seat},
            [call](const Answer& answer) {
              call.attempt([&] { call.reply(Value::map({{"hint", answer.value_or_throw()}})); });
            });
}

void Matches::give_to_bots(const Call& call, bool own_seat) {
  const auto [match, own] = place_of(call.key);
  for (const Seat seat : EachSeat(own_seat ? only(own) : match.free_seats())) {
    match.table->sitters[seat].person = Sitter::bot;
  }
  dealer_.save_people(*match.table);
  match.table->on_change(false);
  dealer_.attend(match.table);
  call.reply();
}

void Matches::judge(const Call& call) {
  const Match& match = finished_match(call.key);
  if (!match.verdict.is_null()) return call.reply(match.verdict);
  hints_.spend(call.key);
  bots_.ask({match.table->open, match.terms["judge"]}, {Question::Kind::review, match.table},
            [this, call](const Answer& answer) {
              call.attempt([&] {
                finished_match(call.key).verdict = answer.value_or_throw();
                call.reply(answer.value);
              });
            });
}

void Matches::put_away_idle() {
  std::erase_if(in_play_, [&, now = steady_seconds()](const auto& one) {
    return now - one.second.used_at > idle_match_seconds &&
           !site_.feeds.is_watched(topic_of(one.first));
  });
}

}  // namespace agon::serve
