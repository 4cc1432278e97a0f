#include "tree_answer.hpp"

#include <algorithm>

#include "forms/advice.hpp"
#include "forms/wording.hpp"
#include "trees/beliefs.hpp"
#include "trees/responses.hpp"
#include "trees/subgames.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `nash`: equilibria that are checked for subgame perfection, times nodes
constexpr std::size_t most_judged_nodes = 10'000'000;
// Limit (Textbook): `nash`: subgame-perfect equilibria that it seeks by working backwards
constexpr std::size_t most_perfect_sought = 200;
// Limit (Textbook): `nash`: rows of the tables `behaviour` and `beliefs`
constexpr std::size_t most_plan_rows = 3000;

Answer::Row row_of(const ExtensiveForm& tree, Behaviour behaviour, const Exact& regret) {
  const Behaviour plans = reduced(tree, behaviour);
  Answer::Row row{
      .profile = {{}, payoffs_of(tree, behaviour), regret},
      .plays = {},
      .is_pure = std::ranges::all_of(plans, [](const Mixture& one) { return one.size() < 2; }),
      .behaviour = std::move(behaviour)};
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    row.plays.push_back(play_in_words(tree, plans, seat, regret == 0));
  }
  return row;
}

/// Rough chances are never the same twice, so they stand in only where nothing perfect is listed.
void add_perfect_ones(const ExtensiveForm& tree, Subgames& subgames, Answer& answer) {
  std::map<Behaviour, std::size_t> known;
  for (std::size_t i = 0; i < answer.rows.size(); ++i) {
    known.emplace(reduced(tree, answer.rows[i].behaviour), i);
  }
  const auto is_perfect = [](const Answer::Row& row) { return row.is_perfect == true; };
  Subgames::Found found = subgames.perfect_equilibria(
      std::clamp<std::size_t>(200'000 / tree.nodes.size(), 1, most_perfect_sought));
  answer.has_every_perfect &= found.is_all;
  for (Behaviour& behaviour : found.equilibria) {
    const Exact regret = regret_of(tree, behaviour);
    if (regret > 0 && std::ranges::any_of(answer.rows, is_perfect)) continue;
    const auto [place, is_new] = known.emplace(reduced(tree, behaviour), answer.rows.size());
    if (is_new) {
      Answer::Row& row = answer.rows.emplace_back(row_of(tree, behaviour, regret));
      row.is_blend = answer.is_complete;
      if (row.is_pure && !answer.has_every_pure) answer.pure += 1;
    }
    Answer::Row& row = answer.rows[place->second];
    if (!is_perfect(row)) row.behaviour = std::move(behaviour);
    row.is_perfect = true;
  }
}

void add_beliefs(const ExtensiveForm& tree, const Answer::Row& row, std::size_t number,
                 const Lab& lab, Table& table) {
  constexpr std::size_t most_nodes_shown_at_zero = 4;
  const Behaviour whole = filled_in(tree, row.behaviour);
  const std::vector<Exact> reach = reach_of(tree, whole);
  for (std::size_t index = 0; index < tree.sets.size(); ++index) {
    const ExtensiveForm::InformationSet& set = tree.sets[index];
    if (set.nodes.size() == 1 || row.behaviour[index].empty()) continue;
    Mixture belief = belief_by_bayes(set, reach);
    const bool is_reached = !belief.empty();
    if (!is_reached) belief = belief_that_justifies(tree, whole, index, lab);
    if (belief.empty()) {
      table.rows.push_back(
          {number, set.seat, set.name, {}, {}, "off the path: none makes its play best"});
      continue;
    }
    const std::vector<std::string> names = node_names(tree, set);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names.size() > most_nodes_shown_at_zero && !belief.contains(i)) continue;
      table.rows.push_back(
          {number, set.seat, set.name, names[i], cell_of(belief[i], row.profile.regret == 0),
           is_reached ? "Bayes' rule" : "off the path: one that makes its play best"});
    }
  }
}

}  // namespace

Answer pure_answer(const ExtensiveForm& tree, const Lab& lab) {
  Answer answer;
  std::optional<std::vector<Behaviour>> all = pure_equilibria(tree, lab);
  if (!all) return answer;
  answer.has_every_pure = true;
  answer.pure = all->size();
  for (Behaviour& one : *all) answer.rows.push_back(row_of(tree, std::move(one), 0));
  return answer;
}

void judge_perfection(const Reading& reading, Answer& answer, const Lab& lab) {
  const ExtensiveForm& tree = *reading.tree;
  const GameInfo& info = reading.game.info();
  const Exact rounding = (Exact(info.highest_payoff) - info.lowest_payoff) / 1'000'000'000;
  Subgames subgames(tree, lab);
  answer.has_every_perfect = true;
  for (std::size_t i = 0; i < answer.rows.size(); ++i) {
    Answer::Row& row = answer.rows[i];
    if (reading.table) row.behaviour = behaviour_of(tree, reading.plans, row.profile.mixtures);
    if (!subgames.has_proper_ones()) {
      row.is_perfect = true;
    } else if (i * tree.nodes.size() < most_judged_nodes) {
      Subgames::Found found =
          subgames.completion_of(row.behaviour, row.profile.regret == 0 ? 0 : rounding);
      if (found.is_all || !found.equilibria.empty()) row.is_perfect = !found.equilibria.empty();
      if (!found.equilibria.empty()) row.behaviour = std::move(found.equilibria.front());
    }
  }
  if (subgames.has_proper_ones() || answer.rows.empty()) {
    add_perfect_ones(tree, subgames, answer);
  } else {
    answer.has_every_perfect = answer.is_complete;
  }
  if (answer.rows.empty()) {
    throw Refusal(concat("this ", reading.game.name(),
                         " has too many plans for nash to find an equilibrium; give `strategies` "
                         "to have them checked, ",
                         other_ways(reading.game)));
  }
}

void report_plans(const ExtensiveForm& tree, const Answer& answer, const Lab& lab,
                  Findings& findings) {
  const auto perfect = std::ranges::count(answer.rows, true, &Answer::Row::is_perfect);
  const auto blends = std::ranges::count(answer.rows, true, &Answer::Row::is_blend);
  findings.value("subgame_perfect", perfect, "Those listed that are subgame-perfect");
  findings.conclusion += concat(
      " ", answer.has_every_perfect ? "" : "At least ", counted(perfect, "is", "are"),
      " subgame-perfect",
      blends == 0 ? "." : concat(", counting ", counted(blends, "blend"), " at the table's end."));

  Table plans{.name = "behaviour",
              .title = "What each seat does with what it knows, and how often it comes to that",
              .columns = {"equilibrium", "seat", "knows", "plays", "reached"}};
  Table beliefs{.name = "beliefs",
                .title = "Where a seat believes it is, when it cannot tell",
                .columns = {"equilibrium", "seat", "knows", "node", "belief", "by"}};
  std::vector<const Answer::Row*> perfect_first;
  for (const Answer::Row& row : answer.rows) perfect_first.push_back(&row);
  std::ranges::stable_partition(perfect_first,
                                [](const auto* row) { return row->is_perfect == true; });
  for (const Answer::Row* row : perfect_first) {
    const auto number = static_cast<std::size_t>(row - answer.rows.data()) + 1;
    if (std::max(plans.rows.size(), beliefs.rows.size()) > most_plan_rows) {
      findings.note("Behaviour and beliefs are shown for only some of the equilibria.");
      break;
    }
    const bool is_exact = row->profile.regret == 0;
    const std::vector<Exact> reach = reach_of(tree, row->behaviour);
    for (std::size_t index = 0; index < tree.sets.size(); ++index) {
      const ExtensiveForm::InformationSet& set = tree.sets[index];
      if (row->behaviour[index].empty()) continue;
      Exact reached;
      for (const std::size_t node : set.nodes) reached += reach[node];
      plans.rows.push_back({number, set.seat, set.name,
                            mixture_in_words(set.moves, row->behaviour[index], is_exact),
                            cell_of(reached, is_exact)});
    }
    add_beliefs(tree, *row, number, lab, beliefs);
  }
  constexpr std::size_t most_open_rows = 30;
  for (Table* table : {&plans, &beliefs}) {
    table->folded = table->rows.size() > most_open_rows;
    if (!table->rows.empty()) findings.table(std::move(*table));
  }
}

}  // namespace agon::textbook
