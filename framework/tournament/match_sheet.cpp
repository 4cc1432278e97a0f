#include "tournament/match_sheet.hpp"

#include <agon/measures.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "model/measure_columns.hpp"

namespace agon::tournament {
namespace {

bool has_rounds(const Plan& plan) {
  return plan.format == Format::swiss || plan.format == Format::knockout;
}

std::vector<std::string> sheet_columns(const Plan& plan) {
  std::vector<std::string> columns{"deal"};
  if (has_rounds(plan)) columns.emplace_back("round");
  for (const char* stem : {"seat_", "payoff_"}) {
    for (Seat seat = 0; seat < plan.game.seats(); ++seat) columns.push_back(concat(stem, seat));
  }
  columns.emplace_back("moves");
  const std::ptrdiff_t faulted = std::ssize(columns);
  columns.emplace_back("faulted");
  add_measure_columns(names_of(plan.game.info().measures), columns);
  std::rotate(columns.begin() + faulted, columns.begin() + faulted + 1, columns.end());
  return columns;
}

}  // namespace

void MatchSheet::check_room(const Plan& plan, std::int64_t matches) {
  // Limit (Tournaments): cells in the table of `keep_matches`
  constexpr std::int64_t most_cells = 2'000'000;
  const std::int64_t most = most_cells / std::ssize(sheet_columns(plan));
  if (matches <= most) return;
  throw Refusal(concat("keep_matches has room for ", grouped(most), " matches of this game, not ",
                       grouped(matches), "; use fewer `deals`"));
}

[[gnu::noinline]] void MatchSheet::add(const Unit& unit, std::int64_t deal, const Match& match) {
  keep(unit, deal,
       {{match.payoffs().begin(), match.payoffs().end()},
        match.moves(),
        {match.measures().begin(), match.measures().end()}});
}

void MatchSheet::add(const Unit& unit, const Block& block) {
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    Row row{match.payoffs, 0, match.measures(plan_, deal), match.faulted()};
    apply_forfeits(plan_.game.info(), match.forfeit(plan_, deal), row.payoffs);
    for (const std::vector<Move>& moves : match.moves) row.moves += std::ssize(moves);
    keep(unit, deal++, std::move(row));
  }
}

void MatchSheet::keep(const Unit& unit, std::int64_t deal, Row row) {
  const std::lock_guard lock(mutex_);
  rows_[{unit.table.entrants, deal, unit.rotation}] = std::move(row);
}

std::vector<Value> MatchSheet::cells_of(const Table& table, std::int64_t deal, const Lineup& lineup,
                                        const Row& row) const {
  std::vector<Value> cells{deal + 1};
  if (has_rounds(plan_)) cells.emplace_back(table.round);
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    cells.emplace_back(field_[table.entrants[lineup.member_in(seat)]]->name);
  }
  for (const Ratio payoff : row.payoffs) {
    cells.push_back(payoff.denominator() == 1 ? Value(payoff.numerator()) : payoff.to_double());
  }
  cells.emplace_back(row.moves);
  for (std::size_t i = 0; const Measure& measure : plan_.game.info().measures) {
    if (measure.name != forfeit_measure) cells.emplace_back(row.measures[i]);
    ++i;
  }
  std::string faulted;
  for (const Seat seat : EachSeat(row.faulted)) faulted += concat(faulted.empty() ? "" : " ", seat);
  cells.emplace_back(faulted);
  return cells;
}

agon::Table MatchSheet::table_of(std::span<const TableResult> tables) const {
  agon::Table sheet{
      .name = "matches", .title = "Every match", .columns = sheet_columns(plan_), .folded = true};
  for (const TableResult& result : tables) {
    for (std::int64_t deal = 0; deal < plan_.deals; ++deal) {
      for (int rotation = 0; rotation < plan_.game.info().sides(); ++rotation) {
        Lineup lineup(result.table, plan_.game.info(), rotation, plan_.seed);
        lineup.arrange(deal);
        const Row& row = rows_.at({result.table.entrants, deal, rotation});
        sheet.rows.push_back(cells_of(result.table, deal, lineup, row));
      }
    }
  }
  return sheet;
}

}  // namespace agon::tournament
