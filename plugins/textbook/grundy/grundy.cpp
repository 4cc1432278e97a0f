#include "grundy.hpp"

#include <algorithm>

#include "positions.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `grundy`: rows of a table
constexpr std::size_t most_grundy_rows = 2000;
constexpr std::size_t most_grundy_rows_unfolded = 40;

/// Short names come first, which puts 9 before 10 and one heap before two.
Table positions_table(std::vector<GrundyPosition> positions) {
  std::ranges::stable_sort(positions, {}, [](const GrundyPosition& one) {
    return std::tuple(std::ranges::count(one.name, ' '), one.name.size(),
                      std::string_view(one.name));
  });
  Table table{.name = "positions",
              .title = "Each position's value is the least that none of its options has",
              .columns = {"position", "value", "options"},
              .legend = {"the mover loses"},
              .folded = positions.size() > most_grundy_rows_unfolded};
  positions.resize(std::min(positions.size(), most_grundy_rows));
  for (const auto& [name, value, options] : positions) {
    if (value == 0) table.marks.push_back({static_cast<int>(table.rows.size()), 1});
    table.rows.push_back({name, value, options.empty() ? "none" : options});
  }
  return table;
}

}  // namespace

Grundy::Grundy(Params& params)
    : game_(params.game("game", "Two take turns with the same moves, and the last to move wins")) {}

void Grundy::prepare(Lab&) const { try_as_impartial(game_); }

void Grundy::run(Lab& lab, Findings& findings) const {
  constexpr std::size_t most_moves_in_words = 4;
  GrundyValues found = grundy_values(game_, lab);
  const int value = found.positions.front().value;
  Table moves{.name = "moves",
              .title = "The value that each first move leaves",
              .columns = {"move", "leaves"},
              .legend = {"wins"},
              .folded = found.first_moves.size() > most_grundy_rows_unfolded};
  std::vector<std::string> winning;
  for (const auto& [move, leaves] : found.first_moves) {
    if (leaves == 0) winning.push_back(move);
    if (moves.rows.size() == most_grundy_rows) continue;
    if (leaves == 0) moves.marks.push_back({static_cast<int>(moves.rows.size()), 1});
    moves.rows.push_back({move, leaves});
  }
  const std::string how = winning.size() <= most_moves_in_words
                              ? listed(winning, "or")
                              : concat("any of ", winning.size(), " moves");
  findings.conclude(concat("The Grundy value is ", value, ", so the first to move ",
                           value == 0 ? "loses against best play." : "wins, with " + how + "."));
  findings.value("value", value, "The Grundy value of the start");
  findings.value("mover_wins", value != 0, "Whether the first to move wins against best play");
  findings.value("winning_moves", winning, "The moves that leave a value of 0");
  if (!moves.rows.empty()) findings.table(std::move(moves));
  const std::size_t count = found.positions.size();
  findings.table(positions_table(std::move(found.positions)));
  if (count > most_grundy_rows) {
    findings.note(concat("Of ", grouped(static_cast<std::int64_t>(count)), " positions, the ",
                         grouped(most_grundy_rows), " with the shortest names are listed."));
  }
}

}  // namespace agon::textbook
