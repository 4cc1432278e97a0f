#include "apps/serve/classroom/sheets.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "model/measure_columns.hpp"
#include "report/csv.hpp"

namespace agon::serve {
namespace {

constexpr std::array mover_names{"person", "bot", "stand_in", "forced", "lot"};

const std::vector<std::string> seat_columns{"round", "table", "seat", "person", "name"};

std::vector<Value> seat_cells(const Room& room, int round, const Showing& showing) {
  if (showing.person == Sitter::bot) return {round, showing.table, showing.seat, {}, {}};
  return {round, showing.table, showing.seat, showing.person + 1,
          room.people()[showing.person].name};
}

/// A move such as -3 is a number, and not text to be kept from a spreadsheet.
Value move_cell(const std::string& move) {
  const bool is_bare = move.find_first_not_of("-.0123456789") == std::string::npos;
  const std::optional<double> number = is_bare ? closing_number(move) : std::nullopt;
  return number ? Value(*number) : Value(move);
}

std::vector<Showing> in_order(std::vector<Showing> showings) {
  std::ranges::stable_sort(showings, {}, &Showing::table);
  return showings;
}

}  // namespace

std::string matches_csv(const Room& room) {
  agon::Table sheet{.name = "matches", .columns = seat_columns};
  sheet.columns.insert(sheet.columns.end(), {"knew", "first_move", "first_move_is_own", "payoff",
                                             "own_moves", "bot_moves"});
  const std::vector<std::string>& measures = room.terms().measures.keys();
  add_measure_columns(measures, sheet.columns);
  for (int round = 1; round <= room.round(); ++round) {
    for (const Showing& one : in_order(room.showings()[round - 1])) {
      std::vector<Value>& row = sheet.rows.emplace_back(seat_cells(room, round, one));
      row.insert(row.end(), {one.knew, move_cell(one.first_move), one.is_own, one.payoff,
                             one.own_moves, one.bot_moves});
      for (const std::string& name : measures) row.push_back(one.measures[name]);
    }
  }
  return report::csv_text(sheet);
}

std::string moves_csv(const Room& room, store::Database& database) {
  agon::Table sheet{.name = "moves", .columns = seat_columns};
  sheet.columns.insert(sheet.columns.end(), {"number", "move", "by"});
  const std::size_t seats = room.terms().seats;
  for (int round = 1; round <= room.round(); ++round) {
    const std::vector<Showing> showings = in_order(room.showings()[round - 1]);
    for (std::size_t first = 0; first < showings.size(); first += seats) {
      const auto cells = database.run(
          "SELECT seat, move, mover FROM room_tables AS t JOIN moves USING (table_id)"
          " WHERE room = ? AND round = ? AND t.number = ? ORDER BY moves.number",
          {room.code(), round, showings[first].table});
      for (std::size_t at = 0; at < cells.size(); at += 3) {
        std::vector<Value>& row = sheet.rows.emplace_back(
            seat_cells(room, round, showings[first + std::stoi(cells[at])]));
        row.insert(row.end(), {at / 3 + 1, move_cell(cells[at + 1]),
                               mover_names.at(std::stoi(cells[at + 2]))});
      }
    }
  }
  return report::csv_text(sheet);
}

}  // namespace agon::serve
