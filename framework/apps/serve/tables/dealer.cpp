#include "apps/serve/tables/dealer.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "apps/serve/wire/json.hpp"

namespace agon::serve {
namespace {

/// Long enough to see a bot's move, and short enough for a village of them.
double pause_before_bot(Table& table) {
  const bool is_joint = table.open->game.turn(table.session().position()).is_joint();
  if (!table.is_paced || is_joint || std::ranges::none_of(table.sitters, &Sitter::is_present)) {
    return 0;
  }
  return std::min(0.7, 3.0 / static_cast<double>(table.sitters.size()));
}

/// JSON, which is null while the match lasts.
std::string ending_of(Table& table) {
  return (table.session().is_over() ? as_stored(table.session().payoffs()) : Value()).to_json();
}

}  // namespace

Dealer::Dealer(Site& site, Games& games, Bots& bots) : site_(site), games_(games), bots_(bots) {
  site.database.script(
      "CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, seed INTEGER, people TEXT,"
      " release TEXT, payoffs TEXT);"
      "CREATE TABLE IF NOT EXISTS moves (table_id INTEGER, number INTEGER, seat INTEGER, move TEXT,"
      " mover INTEGER, PRIMARY KEY (table_id, number)) WITHOUT ROWID");
  site.loop.every(0.25, [this] { watch_clocks(); });
}

std::shared_ptr<Table> Dealer::create(const std::shared_ptr<OpenGame>& open,
                                      const std::vector<int>& people) {
  auto table = std::make_shared<Table>(open, secret_number() >> 1);
  for (std::size_t seat = 0; seat < people.size(); ++seat)
    table->sitters[seat].person = people[seat];
  table->id = std::stoll(site_.database
                             .run("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?) RETURNING id",
                                  {static_cast<std::int64_t>(table->seed), Value(people).to_json(),
                                   version(), ending_of(*table)})
                             .at(0));
  return table;
}

std::shared_ptr<Table> Dealer::load(std::int64_t id, const Setup& setup) {
  const auto row =
      site_.database.run("SELECT seed, people, release, payoffs FROM tables WHERE id = ?", {id});
  const auto cells = site_.database.run(
      "SELECT seat, move, mover FROM moves WHERE table_id = ? ORDER BY number", {id});
  try {
    auto table = std::make_shared<Table>(games_.open(setup), std::stoull(row.at(0)));
    table->id = id;
    const Value people = parse_json(row.at(1));
    if (people.size() != table->sitters.size()) throw Refusal("it has other seats");
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
      table->sitters[seat].person = people.at(seat).as_int();
    }
    for (std::size_t at = 0; at < cells.size(); at += 3) {
      const Seat seat = std::stoi(cells[at]);
      table->play(seat, table->move_named(seat, cells[at + 1]),
                  static_cast<Mover>(std::stoi(cells[at + 2])));
    }
    if (ending_of(*table) != row.at(3)) throw Refusal("its moves now lead to another end");
    return table;
  } catch (const Refusal& refusal) {
    throw Refusal(concat("the game is missing or has changed since this match began (",
                         refusal.what(), "); it needs agon ", row.at(2), " and the same plugins"));
  }
}

void Dealer::save_people(const Table& table) {
  site_.database.run("UPDATE tables SET people = ? WHERE id = ?",
                     {Value(table.people()).to_json(), table.id});
}

void Dealer::make(Table& table, Seat seat, const std::string& move, Mover by) {
  const bool ends_turn = table.session().waiting() == only(seat);
  table.play(seat, table.move_named(seat, move), by);
  try {
    site_.database.transaction([&] {
      site_.database.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
                         {table.id, std::ssize(table.moves()), seat, move, static_cast<int>(by)});
      if (!table.session().is_over()) return;
      site_.database.run("UPDATE tables SET payoffs = ? WHERE id = ?",
                         {ending_of(table), table.id});
      table.store_end();
    });
  } catch (...) {
    table.take_back_last();
    throw;
  }
  table.trouble.clear();
  table.on_change(ends_turn);
}

void Dealer::play(const std::shared_ptr<Table>& table, Seat seat, std::int64_t turn,
                  const std::string& move) {
  Sitter& sitter = table->sitters[seat];
  if (turn != sitter.turns || !table->waits_for(seat) || !sitter.is_present()) {
    for (std::int64_t count = 0; const Table::Made& made : table->moves()) {
      if (made.seat == seat && count++ == turn && made.name == move) return;
    }
    throw Denied(Denied::too_late,
                 turn < sitter.turns ? "that turn has been played already" : "it is not your turn");
  }
  make(*table, seat, move, Mover::person);
  sitter.is_away = false;
  attend(table);
}

void Dealer::attend(const std::shared_ptr<Table>& table) {
  attended_[table->id] = table;
  try {
    for (auto seat = table->forced_seat(); seat; seat = table->forced_seat()) {
      const Move move = table->session().moves(*seat).front();
      make(*table, *seat, table->open->game.move_name(*seat, move), Mover::forced);
    }
    for (const Seat seat : EachSeat(table->session().waiting())) {
      if (!table->sitters[seat].is_present()) ask_bot(table, seat);
    }
  } catch (const std::exception& error) {
    report_trouble(*table, error);
  }
}

void Dealer::ask_bot(const std::shared_ptr<Table>& table, Seat seat) {
  const int turn = table->sitters[seat].turns;
  if (std::exchange(table->sitters[seat].turn_asked, turn) == turn) return;
  const double due = table->sitters[seat].waiting_since + pause_before_bot(*table);
  const auto move = [this, weak = std::weak_ptr(table), seat, turn](const Answer& answer) {
    const std::shared_ptr<Table> same = weak.lock();
    if (!same || same->sitters[seat].turns != turn) return;
    try {
      if (answer.error.empty()) {
        const bool is_bots_seat = same->sitters[seat].person == Sitter::bot;
        make(*same, seat, answer.value.as_text(), is_bots_seat ? Mover::bot : Mover::stand_in);
      } else {
        Rng luck(secret_number());
        make(*same, seat, same->random_move_name(seat, luck), Mover::lot);
      }
      attend(same);
    } catch (const std::exception& error) {
      report_trouble(*same, error);
    }
  };
  bots_.ask({table->open, table->bot, table->is_in_class}, {Question::Kind::move, table, seat},
            [this, move, due](const Answer& answer) {
              site_.loop.after(due - steady_seconds(), [move, answer] { move(answer); });
            });
}

/// It is tried again after a while, for the disk may have room by then.
void Dealer::report_trouble(Table& table, const std::exception& error) {
  if (std::exchange(table.trouble, error.what()).empty()) {
    site_.context.log(Level::warning, concat("a match of ", table.open->setup.title(),
                                             " cannot go on: ", error.what()));
    table.on_change(true);
  }
  if (std::exchange(table.awaits_retry, true)) return;
  site_.loop.after(10, [this, weak = attended_[table.id]] {
    const std::shared_ptr<Table> same = weak.lock();
    if (!same) return;
    same->awaits_retry = false;
    for (Sitter& sitter : same->sitters) sitter.turn_asked = -1;
    attend(same);
  });
}

void Dealer::watch_clocks() {
  std::erase_if(attended_, [](const auto& one) {
    return one.second.expired() || one.second.lock()->session().is_over();
  });
  const double now = steady_seconds();
  for (const auto& [id, weak] : attended_) {
    const std::shared_ptr<Table> table = weak.lock();
    for (const Seat seat : EachSeat(table->session().waiting())) {
      const double deadline = table->deadline(seat);
      if (deadline == 0 || now < deadline) continue;
      table->sitters[seat].is_away = true;
      ask_bot(table, seat);
    }
  }
}

}  // namespace agon::serve
