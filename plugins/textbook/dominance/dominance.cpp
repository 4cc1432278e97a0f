#include "dominance.hpp"

#include <algorithm>

#include "elimination.hpp"
#include "forms/reading.hpp"
#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

std::string verdict_on_survivors(const std::vector<std::vector<std::string>>& survivors) {
  constexpr std::size_t most_named = 6;
  const auto left = [&](const std::vector<std::string>& moves) {
    return moves.size() > most_named ? counted(std::ssize(moves), "move") : listed(moves);
  };
  if (survivors.size() > 1 &&
      std::ranges::count(survivors, survivors[0]) == std::ssize(survivors)) {
    return "each seat is left with " + left(survivors[0]);
  }
  std::vector<std::string> parts;
  for (const std::vector<std::string>& moves : survivors) {
    parts.push_back(
        concat("seat ", parts.size(), parts.empty() ? " is left with " : " with ", left(moves)));
  }
  return joined(parts, "; ");
}

void show_remainder(const NormalForm& form, const Elimination& found, Findings& findings) {
  std::optional<Table> table = printed_table(form, "remaining", "Payoffs, and when each move goes");
  if (!table) return;
  for (const Elimination::Step& step : found.steps) {
    const std::string name = concat(form.moves[step.role][step.move], " (round ", step.round, ")");
    if (step.role == 0) table->rows[step.move].front() = name;
    if (step.role == 1) table->columns[step.move + 1] = name;
  }
  for (const std::size_t row : found.survivors[0]) {
    for (const std::size_t column : found.survivors[1]) {
      mark_cell(*table, form, row * form.stride(0) + column, 0);
    }
  }
  table->legend = {"survives"};
  findings.table(std::move(*table));
}

}  // namespace

Dominance::Dominance(Params& params)
    : game_(params.game("game", "A table, a formula, or a small game of several turns")),
      is_weak_(params.flag("weak", false,
                           "Also remove a move if another is never worse and sometimes better")) {}

void Dominance::prepare(Lab&) const {
  const Reading reading(game_);
  if (!reading.table && !reading.role) reading.refuse_as_too_large();
}

void Dominance::run(Lab& lab, Findings& findings) const {
  const Reading reading(game_);
  const Roles roles = reading.roles();
  const Elimination found = eliminate(roles, is_weak_ ? Domination::weak : Domination::strict, lab);
  std::vector<std::vector<std::string>> survivors(static_cast<std::size_t>(game_.seats()));
  for (std::size_t seat = 0; seat < survivors.size(); ++seat) {
    const std::size_t role = reading.role ? 0 : seat;
    for (const std::size_t i : found.survivors[role])
      survivors[seat].push_back(roles[role].moves[i]);
  }
  const int rounds = found.steps.empty() ? 0 : found.steps.back().round;
  findings.conclude(rounds == 0 ? concat("No move is ", is_weak_ ? "even weakly" : "strictly",
                                         " dominated, by another or by a mixture.")
                                : concat("After ", counted(rounds, "round"), " of elimination, ",
                                         verdict_on_survivors(survivors), "."));
  findings.value("survivors", survivors, "The moves that are left, by seat");
  findings.value("rounds", rounds, "Those in which a move went");
  findings.value("solved", std::ranges::max(sizes_of(survivors)) == 1,
                 "Whether one move is left for each seat");

  Table& steps = findings.table({.name = "steps",
                                 .title = "The steps of elimination",
                                 .columns = {"round", "seat", "move", "dominated_by", "how"},
                                 .folded = rounds == 0});
  for (const Elimination::Step& step : found.steps) {
    const std::vector<std::string>& moves = roles[step.role].moves;
    steps.rows.push_back({step.round, reading.role ? Value("each") : Value(step.role),
                          moves[step.move], mixture_in_words(moves, step.better),
                          step.is_strict ? "strictly" : "weakly"});
  }
  if (!std::ranges::all_of(found.steps, &Elimination::Step::is_strict)) {
    findings.note(
        "Each round removes all that is dominated at its start. With weak dominance, "
        "another order may leave other moves, and equilibria may be lost.");
  }
  if (reading.table) show_remainder(*reading.table, found, findings);
}

}  // namespace agon::textbook
