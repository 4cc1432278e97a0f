#include "tree.hpp"

#include <algorithm>

#include "efg_file.hpp"
#include "forms/wording.hpp"
#include "nash/tree_answer.hpp"
#include "tree_picture.hpp"
#include "trees/responses.hpp"
#include "trees/subgames.hpp"

namespace agon::textbook {
namespace {

/// In the order in which nash lists them.
std::vector<Behaviour> numbered_equilibria(const AnyGame& game, const ExtensiveForm& tree,
                                           const Lab& lab) {
  const Reading reading(game);
  if (!reading.table && !reading.tree) reading.refuse_as_too_large();
  Answer answer = reading.table ? Answer(find_equilibria(*reading.table, lab), reading.table->moves)
                                : pure_answer(tree, lab);
  if (reading.tree) judge_perfection(reading, answer, lab);
  std::vector<Behaviour> equilibria;
  for (Answer::Row& row : answer.rows) {
    for (std::size_t set = 0; set < tree.sets.size() && !reading.tree; ++set) {
      row.behaviour.push_back(row.profile.mixtures[tree.sets[set].seat]);
    }
    equilibria.push_back(std::move(row.behaviour));
  }
  return equilibria;
}

/// The moves that play makes, or nothing if it can go several ways.
std::optional<std::vector<std::string>> sure_path(const ExtensiveForm& tree,
                                                  const Behaviour& play) {
  const std::vector<Exact> reach = reach_of(tree, play);
  std::vector<std::string> path;
  for (std::size_t node = 1; node < reach.size(); ++node) {
    if (reach[node] == 0) continue;
    if (reach[node] != 1) return std::nullopt;
    path.push_back(tree.nodes[node].label);
  }
  return path;
}

void report_play(const ExtensiveForm& tree, const Behaviour& play, bool is_exact,
                 Findings& findings) {
  constexpr std::size_t most_steps_in_words = 12;
  std::vector<Value> payoffs;
  std::vector<std::string> words;
  Table plays{.name = "plays", .title = "The equilibrium", .columns = {"seat", "plays", "payoff"}};
  for (const Exact& payoff : payoffs_of(tree, play)) {
    const std::size_t seat = payoffs.size();
    payoffs.push_back(cell_of(payoff, is_exact));
    words.push_back(readable(payoff, is_exact));
    plays.rows.push_back({seat, play_in_words(tree, play, seat, is_exact), payoffs.back()});
  }
  const auto path = sure_path(tree, play);
  const bool tells_path = path && !path->empty() && path->size() <= most_steps_in_words;
  findings.conclusion +=
      concat(tells_path ? "play goes " + joined(*path) + ", and " : "",
             tree.seats == 1 ? "the seat gets " : "the seats get ", listed(words), ".");
  findings.value("payoffs", payoffs, "Each seat's, in the marked equilibrium");
  findings.value("path", path, "Its moves, unless play can go several ways");
  findings.table(std::move(plays));
}

}  // namespace

TreeDrawing::TreeDrawing(Params& params)
    : game_(params.game("game", "A small game, of one turn or several")),
      number_(params.optional_integer("equilibrium", {0, 1'000'000},
                                      "Marks the one that nash lists under this number, or with 0 "
                                      "none, in place of a subgame-perfect one")),
      save_(params.output_path("save", "An .efg file to write the tree to")) {
  if (save_) params.attempt("save", [&] { require_room_for_tree(*save_); });
}

void TreeDrawing::prepare(Lab&) const { read_extensive_form(game_); }

std::vector<std::string> TreeDrawing::gives() const {
  if (number_ == 0) return {"nodes|information_sets"};
  return {"nodes|information_sets", concat("payoffs.#", game_.seats()), "path.*",
          "plays.*.seat|plays|payoff"};
}

std::optional<Behaviour> TreeDrawing::equilibrium(const ExtensiveForm& tree, const Lab& lab) const {
  if (!number_) return perfect_equilibrium(tree, lab);
  if (number_ == 0) return std::nullopt;
  std::vector<Behaviour> equilibria = numbered_equilibria(game_, tree, lab);
  if (*number_ <= std::ssize(equilibria)) return std::move(equilibria[*number_ - 1]);
  throw Refusal(concat("nash lists ", counted(std::ssize(equilibria), "equilibrium", "equilibria"),
                       " of this game, so none is number ", *number_,
                       "; give a lower one, or leave equilibrium out"));
}

void TreeDrawing::run(Lab& lab, Findings& findings) const {
  const ExtensiveForm tree = read_extensive_form(game_);
  const std::optional<Behaviour> play = equilibrium(tree, lab);
  const bool is_exact = !play || regret_of(tree, *play) == 0;
  findings.conclude(concat("The tree has ", counted(std::ssize(tree.nodes), "node"), " and ",
                           counted(std::ssize(tree.sets), "information set"), "."));
  findings.value("nodes", tree.nodes.size(), "Decisions, draws and endings");
  findings.value("information_sets", tree.sets.size(), "Of all seats, lone decisions included");
  if (auto picture = tree_picture(tree, play ? &*play : nullptr, is_exact)) {
    findings.figure(std::move(*picture));
  } else {
    findings.note("It has too many first moves to draw. Give fewer, or save it for Gambit.");
  }
  if (play) {
    findings.conclusion += number_ ? concat(" In equilibrium ", *number_, ", ")
                                   : " In a subgame-perfect equilibrium, ";
    report_play(tree, *play, is_exact, findings);
  } else if (!number_) {
    findings.note("It is too large to find an equilibrium exactly. Use cfr to come near one.");
  }
  if (save_) save_tree(tree, game_.name(), *save_);
}

}  // namespace agon::textbook
