#include "apps/serve/classroom/room.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <numeric>
#include <set>

#include "apps/serve/classroom/seating.hpp"
#include "apps/serve/wire/json.hpp"
#include "base/text.hpp"

namespace agon::serve {
namespace {

// Limit (Server): people in a room
constexpr std::ptrdiff_t most_people = 1'000;
// Limit (Server): bytes in a person's name; the rest is cut
constexpr std::size_t most_name_bytes = 60;

static_assert(gap == Sitter::bot);

/// Without vowels it spells no word, and has no letter that looks like a digit.
std::string random_code() {
  constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVWXZ";
  std::string code(5, ' ');
  for (char& letter : code) letter = letters[secret_number() % letters.size()];
  return code;
}

/// So that the projector and the data tell namesakes apart.
std::string distinct_name(const std::string& wanted, const std::vector<Person>& people) {
  std::set<std::string> taken;
  for (const Person& person : people) {
    if (person.state != Person::State::removed) taken.insert(lower_case(person.name));
  }
  std::string name = wanted;
  for (int count = 2; taken.contains(lower_case(name)); ++count)
    name = concat(wanted, " (", count, ")");
  return name;
}

}  // namespace

Terms Terms::of_document(const Value& document) {
  return {Setup::of_document(document["setup"]),
          document["rounds"].as_int(),
          document["seconds"].as_int(),
          document["keeps_tables"].as_bool(),
          document["is_paced"].as_bool(),
          document["bot"],
          document["seats"].as_int(),
          document["rules"].as_text(),
          document["has_secrets"].as_bool(),
          document["measures"]};
}

Value Terms::document() const {
  return Value::map({{"setup", setup.document()},
                     {"rounds", rounds},
                     {"seconds", seconds_to_move},
                     {"keeps_tables", keeps_tables},
                     {"is_paced", is_paced},
                     {"bot", bot},
                     {"seats", seats},
                     {"rules", rules},
                     {"has_secrets", has_secrets},
                     {"measures", measures}});
}

void Terms::set_game(const OpenGame& open) {
  setup = open.setup;
  seats = open.game.seats();
  rules = open.rules;
  has_secrets = open.game.info().hidden_information;
  measures = measure_kinds(open);
}

// A table's showings are stored with its last move, and are never worked out again.
void Room::make_tables(store::Database& database) {
  database.script(
      "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, terms TEXT,"
      " opened INTEGER DEFAULT (strftime('%s')), is_locked INTEGER DEFAULT 0,"
      " is_ended INTEGER DEFAULT 0, choices TEXT DEFAULT '[]');"
      "CREATE TABLE IF NOT EXISTS room_people (key TEXT PRIMARY KEY, room TEXT, number INTEGER,"
      " name TEXT, state INTEGER, UNIQUE (room, number));"
      "CREATE TABLE IF NOT EXISTS room_tables (room TEXT, round INTEGER, number INTEGER,"
      " table_id INTEGER, showings TEXT DEFAULT '[]', PRIMARY KEY (room, round, number))");
}

std::string Room::create(store::Database& database, const Terms& terms) {
  std::string code = random_code();
  while (!database.run("SELECT code FROM rooms WHERE code = ?", {code}).empty())
    code = random_code();
  database.run("INSERT INTO rooms (code, terms) VALUES (?, ?)", {code, terms.document().to_json()});
  return code;
}

Room::Room(store::Database& database, Games& games, Dealer& dealer, std::string code,
           Listener listener)
    : database_(database),
      games_(games),
      dealer_(dealer),
      code_(std::move(code)),
      listener_(std::move(listener)) {
  const auto row =
      database.run("SELECT terms, is_locked, is_ended, choices FROM rooms WHERE code = ?", {code_});
  if (row.empty()) throw Denied(Denied::unknown, "no room has that code");
  terms_ = Terms::of_document(parse_json(row[0]));
  is_locked_ = row[1] == "1";
  is_ended_ = row[2] == "1";
  const Value choices = parse_json(row[3]);
  for (const Value& of_seat : choices.items()) {
    choices_.emplace_back();
    for (const Value& move : of_seat.items()) choices_.back().push_back(move.as_text());
  }
  const auto cells = database.run(
      "SELECT key, name, state FROM room_people WHERE room = ? ORDER BY number", {code_});
  for (std::size_t at = 0; at < cells.size(); at += 3) {
    people_.push_back(
        {cells[at], cells[at + 1], static_cast<Person::State>(std::stoi(cells[at + 2]))});
  }
  load_showings();
  load_tables();
}

void Room::load_showings() {
  const auto cells = database_.run(
      "SELECT round, number FROM room_tables WHERE room = ? ORDER BY round, number", {code_});
  for (std::size_t at = 0; at < cells.size(); at += 2) {
    showings_.resize(std::stoi(cells[at]));
    keep_showings(round(), std::stoi(cells[at + 1]));
  }
}

void Room::load_tables() {
  std::vector<std::shared_ptr<Table>> tables;
  try {
    for (const std::string& id : database_.run(
             "SELECT table_id FROM room_tables WHERE room = ? AND round = ? ORDER BY number",
             {code_, round()})) {
      tables.push_back(dealer_.load(std::stoll(id), terms_.setup));
    }
    open_ = games_.open(terms_.setup);
  } catch (const Error& error) {
    why_no_game_ = error.what();
    return;
  }
  sit_down(std::move(tables));
}

void Room::store_showings(int index) {
  Value showings = Value::list();
  for (const Showing& showing : showings_at(*tables_[index], index + 1, choices_))
    showings.push(showing.document());
  database_.run("UPDATE room_tables SET showings = ? WHERE room = ? AND round = ? AND number = ?",
                {showings.to_json(), code_, round(), index + 1});
  database_.run("UPDATE rooms SET choices = ? WHERE code = ?", {Value(choices_).to_json(), code_});
}

void Room::keep_showings(int round, int number) {
  const Value stored = parse_json(
      database_
          .run("SELECT showings FROM room_tables WHERE room = ? AND round = ? AND number = ?",
               {code_, round, number})
          .at(0));
  for (const Value& document : stored.items()) {
    const Showing& showing = showings_[round - 1].emplace_back(Showing::of_document(document));
    if (showing.person == Sitter::bot) continue;
    std::vector<std::optional<double>>& payoffs = people_.at(showing.person).payoffs;
    payoffs.resize(round);
    payoffs.back() = showing.payoff;
  }
}

std::string Room::trouble() const {
  for (const auto& table : tables_) {
    if (!table->trouble.empty()) return table->trouble;
  }
  return is_ended_ ? "" : why_no_game_;
}

int Room::next_seats() const {
  if (round() > 0 || !terms_.setup.classic.has("shrinks")) return terms_.seats;
  const int present =
      std::max(2, static_cast<int>(std::ranges::count(people_, Person::State::in, &Person::state)));
  const int tables = (present + terms_.seats - 1) / terms_.seats;
  return (present + tables - 1) / tables;
}

void Room::fit_tables_to_class() {
  if (next_seats() == terms_.seats) return;
  Setup smaller = terms_.setup;
  smaller.game.set(smaller.classic["shrinks"].as_text(), concat(next_seats()));
  const std::shared_ptr<OpenGame> open = games_.open(smaller);
  Terms terms = terms_;
  terms.set_game(*open);
  database_.run("UPDATE rooms SET terms = ? WHERE code = ?", {terms.document().to_json(), code_});
  terms_ = std::move(terms);
  open_ = open;
}

Sitter* Room::sitter_of(int person) {
  const Person& one = people_.at(person);
  return one.table < 0 ? nullptr : &tables_[one.table]->sitters[one.seat];
}

int Room::tables_playing() const {
  return static_cast<int>(std::ranges::count_if(tables_, [](const auto& table) {
    return !table->session().is_over() && table->trouble.empty();
  }));
}

int Room::join(const std::string& key, std::string name) {
  const auto known = std::ranges::find(people_, key, &Person::key);
  const int number = static_cast<int>(known - people_.begin());
  if (known != people_.end()) {
    if (known->state == Person::State::left) set_state(number, Person::State::in);
    return number;
  }
  if (is_ended_) throw Denied(Denied::too_late, "that room has ended");
  if (is_locked_) throw Denied(Denied::too_late, "the host has closed the door of that room");
  if (number - std::ranges::count(people_, Person::State::removed, &Person::state) >= most_people) {
    throw Denied(Denied::too_late,
                 concat("the room is full, at ", grouped(most_people), " people"));
  }
  name = shortened(trimmed(on_one_line(name)), most_name_bytes);
  if (name.empty()) name = concat("Player ", number + 1);
  name = distinct_name(name, people_);
  database_.run("INSERT INTO room_people VALUES (?, ?, ?, ?, 0)", {key, code_, number, name});
  people_.push_back({key, std::move(name)});
  listener_.changed({}, false);
  return number;
}

void Room::set_state(int person, Person::State state) {
  Person& one = people_.at(person);
  database_.run("UPDATE room_people SET state = ? WHERE key = ?",
                {static_cast<int>(state), one.key});
  one.state = state;
  if (Sitter* sitter = sitter_of(person)) {
    sitter->has_left = state != Person::State::in;
    dealer_.attend(tables_[one.table]);
  }
  listener_.changed({&person, 1}, true);
}

void Room::wake(int person) {
  Sitter* sitter = sitter_of(person);
  if (sitter != nullptr && std::exchange(sitter->is_away, false))
    listener_.changed({&person, 1}, true);
}

void Room::set_locked(bool is_locked) {
  database_.run("UPDATE rooms SET is_locked = ? WHERE code = ?", {is_locked, code_});
  is_locked_ = is_locked;
  listener_.changed({}, true);
}

void Room::begin_round(int next) {
  if (next != round() + 1) return;
  if (is_ended_) throw Denied(Denied::too_late, "the room has ended");
  if (!open_) throw Refusal(why_no_game_);
  if (tables_playing() > 0) throw Denied(Denied::too_late, "some tables are still playing");
  std::vector<int> present;
  std::vector<int> absent;
  for (int person = 0; person < std::ssize(people_); ++person) {
    if (people_[person].state == Person::State::in) present.push_back(person);
    const Sitter* sitter = sitter_of(person);
    if (sitter != nullptr && sitter->is_away && !listener_.is_watching(people_[person])) {
      absent.push_back(person);
    }
  }
  if (present.empty()) throw Refusal("nobody has joined yet");
  fit_tables_to_class();
  Seating before;
  if (terms_.keeps_tables) {
    for (const auto& table : tables_) before.push_back(table->people());
  }
  Rng luck(secret_number());
  std::vector<std::shared_ptr<Table>> tables;
  database_.transaction([&] {
    for (const auto& people : seat_again(before, present, open_->game.seats(), luck)) {
      tables.push_back(dealer_.create(open_, people));
      database_.run("INSERT INTO room_tables (room, round, number, table_id) VALUES (?, ?, ?, ?)",
                    {code_, next, std::ssize(tables), tables.back()->id});
    }
  });
  showings_.emplace_back();
  sit_down(std::move(tables));
  for (int index = 0; index < std::ssize(tables_); ++index) {
    // Chance alone may have ended it.
    if (!tables_[index]->session().is_over() || !tables_[index]->moves().empty()) continue;
    store_showings(index);
    note_change(index, true);
  }
  for (const int person : absent) {
    if (Sitter* sitter = sitter_of(person)) sitter->is_away = true;
  }
  tell_everyone();
}

void Room::sit_down(std::vector<std::shared_ptr<Table>> tables) {
  tables_ = std::move(tables);
  for (Person& person : people_) person.table = -1;
  for (int index = 0; index < std::ssize(tables_); ++index) {
    Table& table = *tables_[index];
    table.bot = terms_.bot;
    table.seconds_to_move = terms_.seconds_to_move;
    table.is_paced = terms_.is_paced;
    table.is_in_class = true;
    table.on_change = [this, index](bool is_new_turn) { note_change(index, is_new_turn); };
    table.store_end = [this, index] { store_showings(index); };
    for (Seat seat = 0; seat < std::ssize(table.sitters); ++seat) {
      Sitter& sitter = table.sitters[seat];
      if (sitter.person == Sitter::bot) continue;
      Person& person = people_.at(sitter.person);
      person.table = index;
      person.seat = seat;
      sitter.has_left = is_ended_ || person.state != Person::State::in;
    }
    dealer_.attend(tables_[index]);
  }
}

void Room::note_change(int index, bool is_new_turn) {
  Table& table = *tables_[index];
  if (table.session().is_over() && table.trouble.empty()) keep_showings(round(), index + 1);
  std::vector<int> people = table.people();
  std::erase(people, Sitter::bot);
  listener_.changed(people, is_new_turn);
  if (is_new_turn || table.moves().empty()) return;
  const int mover = table.sitters[table.moves().back().seat].person;
  if (mover != Sitter::bot) listener_.changed({&mover, 1}, true);
}

void Room::hurry() {
  for (const auto& table : tables_) {
    for (Sitter& sitter : table->sitters) sitter.has_left = true;
    dealer_.attend(table);
  }
  tell_everyone();
}

void Room::end() {
  database_.run("UPDATE rooms SET is_ended = 1 WHERE code = ?", {code_});
  is_ended_ = true;
  hurry();
}

void Room::erase() {
  database_.transaction([&] {
    for (const char* statement :
         {"DELETE FROM moves WHERE table_id IN (SELECT table_id FROM room_tables WHERE room = ?)",
          // The row stays, so that its id is never another table's.
          ("UPDATE tables SET seed = NULL, people = NULL, payoffs = NULL"
           " WHERE id IN (SELECT table_id FROM room_tables WHERE room = ?)"),
          "DELETE FROM room_tables WHERE room = ?", "DELETE FROM room_people WHERE room = ?",
          "DELETE FROM rooms WHERE code = ?"}) {
      database_.run(statement, {code_});
    }
  });
  tell_everyone();
}

void Room::tell_everyone() const {
  std::vector<int> everyone(people_.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  listener_.changed(everyone, true);
}

}  // namespace agon::serve
