#include <agon/gambit.hpp>
#include <agon/words.hpp>

#include "syntax.hpp"

namespace agon::gambit {
namespace {

std::vector<std::vector<std::string>> moves_in(const Syntax& syntax, const Source& source) {
  const std::size_t seats = syntax.players.size();
  const bool is_named = syntax.counts.empty();
  if (!is_named && !syntax.strategies.empty()) {
    source.fail(syntax.counts.front(), "give the strategies' names for all players or for none");
  }
  const std::size_t given = is_named ? syntax.strategies.size() : syntax.counts.size();
  if (given != seats) {
    source.fail(syntax.players.front(),
                concat("the game has ", counted(std::ssize(syntax.players), "player"),
                       ", but strategies are given for ", given));
  }
  std::vector<std::vector<std::string>> moves;
  std::size_t payoffs = seats;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Token at = is_named ? syntax.strategies[seat].start : syntax.counts[seat];
    const std::size_t count = is_named ? syntax.strategies[seat].labels.size() : source.index(at);
    if (count == 0) source.fail(at, concat("player ", seat + 1, " has no strategies"));
    if (count > most_items / payoffs) {
      source.fail(at,
                  concat("a table may have at most ", grouped(most_items), " payoffs", as_rules));
    }
    payoffs *= count;
    moves.push_back(is_named ? distinct_labels(syntax.strategies[seat].labels)
                             : numbered_moves(count));
  }
  return moves;
}

std::vector<Ratio> payoffs_by_outcome(const Syntax& syntax, const Source& source) {
  const std::size_t seats = syntax.players.size();
  // Outcome 0 pays nothing.
  std::vector<std::vector<Ratio>> outcomes(1, std::vector<Ratio>(seats));
  for (const Clause& outcome : syntax.outcomes) {
    outcomes.push_back(source.payoffs(outcome.start, outcome.payoffs, seats));
  }
  std::vector<Ratio> payoffs;
  for (const Token cell : syntax.cells) {
    const std::size_t number = source.index(cell);
    if (number >= outcomes.size()) {
      source.fail(cell,
                  concat("there is no outcome ", number, "; the file lists ", outcomes.size() - 1));
    }
    payoffs.insert(payoffs.end(), outcomes[number].begin(), outcomes[number].end());
  }
  return payoffs;
}

}  // namespace

std::vector<std::string> numbered_moves(std::size_t count) {
  std::vector<std::string> names;
  while (names.size() < count) names.push_back(concat(names.size() + 1));
  return names;
}

PayoffTable read_nfg(const InputFile& file) {
  const Source source(file);
  const Syntax syntax = parse_nfg(source);
  PayoffTable table{moves_in(syntax, source), {}};
  const bool by_outcome = !syntax.outcome_list.empty();
  std::size_t needed = by_outcome ? 1 : table.moves.size();
  for (const std::vector<std::string>& moves : table.moves) needed *= moves.size();
  if (syntax.cells.size() != needed) {
    source.fail(
        syntax.cells.size() > needed ? syntax.cells[needed] : source.end(),
        concat("the table needs ", needed, by_outcome ? " outcome numbers" : " payoffs",
               ", but the file has ", syntax.cells.size(), advice_on_count(syntax.cells, needed)));
  }
  if (by_outcome) {
    table.payoffs = payoffs_by_outcome(syntax, source);
  } else {
    for (const Token cell : syntax.cells) table.payoffs.push_back(source.payoff(cell));
  }
  return table;
}

}  // namespace agon::gambit
