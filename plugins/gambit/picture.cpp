#include "picture.hpp"

#include <agon/picture.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <utility>

namespace agon::efg {
namespace {

using gambit::GameTree;

constexpr std::size_t most_steps_shown = 8;

/// One way for a match to go on to its end.
struct Ending {
  std::string steps;
  const GameTree::Node* leaf;
};

std::string chance_in_words(const GameTree& tree, const GameTree::Set& set, Move action) {
  double total = 0;
  for (const auto& one : std::span(tree.actions).subspan(set.first_action, set.action_count)) {
    total += static_cast<double>(one.weight);
  }
  const std::string odds = percent(static_cast<double>(tree.actions[action].weight) / total);
  return concat(" (", odds.ends_with(".0%") ? odds.substr(0, odds.size() - 3) + "%" : odds, ")");
}

/// In the tree's order; none if they are more than `most`, or long.
std::vector<Ending> endings_from(const GameTree& tree, std::int32_t start, std::size_t most) {
  constexpr std::size_t most_bytes = 200;
  std::vector<Ending> endings;
  for (std::vector<Ending> open{{"", &tree.nodes[start]}}; !open.empty();) {
    const Ending way = std::move(open.back());
    open.pop_back();
    if (way.steps.size() > most_bytes || endings.size() + open.size() >= most) return {};
    if (way.leaf->set == GameTree::none) {
      endings.push_back(way);
      continue;
    }
    const GameTree::Set& set = tree.sets[way.leaf->set];
    if (std::cmp_greater(set.action_count, most)) return {};
    for (Move action = set.first_action + set.action_count; action-- > set.first_action;) {
      const bool is_chance = set.seat == no_seat;
      if (is_chance && tree.actions[action].weight == 0) continue;
      open.push_back({concat(way.steps, way.steps.empty() ? "" : " → ", tree.actions[action].name,
                             is_chance ? chance_in_words(tree, set, action) : ""),
                      &tree.nodes[tree.child(*way.leaf, action)]});
    }
  }
  return endings;
}

std::vector<std::string> payoffs_of(const GameTree& tree, const GameTree::Node& leaf) {
  std::vector<std::string> payoffs;
  for (const Ratio payoff : tree.payoffs_at(leaf)) {
    payoffs.push_back(payoff.denominator() > 100 ? decimal(payoff.to_double()) : concat(payoff));
  }
  return payoffs;
}

Picture table_of(const GameTree& tree, const std::vector<Ending>& endings) {
  Picture table = Picture::table(1 + tree.seats, {Picture::label("How it can end")}).small();
  for (Seat seat = 0; seat < tree.seats; ++seat) {
    table.add(Picture::label(Picture::name(seat)).in(Picture::colour_of(seat)));
  }
  for (const auto& [steps, leaf] : endings) {
    table.add(Picture::cell(steps));
    for (Seat seat = 0; const std::string& payoff : payoffs_of(tree, *leaf)) {
      table.add(Picture::cell(payoff).in(Picture::colour_of(seat++)));
    }
  }
  return table;
}

std::optional<Move> action_in(const Event& event) {
  if (const auto drew = event.as<Drew>()) return drew->outcome;
  if (const auto moved = event.as<Moved>()) return moved->move;
  return std::nullopt;
}

Picture latest(Picture steps) {
  const auto shown = static_cast<std::ptrdiff_t>(std::min(steps.items.size(), most_steps_shown));
  steps.items.erase(steps.items.begin(), steps.items.end() - shown);
  return steps;
}

/// Where nothing is hidden, the log leads to the very node, which it returns.
std::int32_t add_open_course(const GameTree& tree, Log log, Picture& table) {
  std::int32_t at = 0;
  Picture steps = Picture::row();
  for (const Event& event : log) {
    const std::optional<Move> action = action_in(event);
    if (!action) continue;
    at = tree.child(tree.nodes[at], *action);
    const bool is_chance = event.is<Drew>();
    steps.add(Picture::cell(tree.actions[*action].name)
                  .noted(is_chance ? "by chance" : Picture::name(event.seat))
                  .in(is_chance ? Picture::Colour::yellow : Picture::colour_of(event.seat)));
  }
  const GameTree::Node& node = tree.nodes[at];
  Picture players = Picture::row();
  for (Seat seat = 0; seat < tree.seats; ++seat) {
    Picture place = Picture::player(seat);
    if (node.set == GameTree::none) {
      place.add(Picture::heading(payoffs_of(tree, node)[seat]).noted("payoff"));
    } else {
      const bool moves = tree.sets[node.set].seat == seat;
      place.marked(moves).noted(moves ? "to move" : "waiting");
    }
    players.add(place);
  }
  table.add(players).add(latest(steps));
  return at;
}

/// A seat knows only its own moves, and where it has stood.
void add_own_course(const GameTree& tree, std::span<const std::string> knowledge,
                    const Decision<View>& seen, Picture& table) {
  const auto known = [&](std::int64_t set) {
    return knowledge.empty() ? concat("information set ", set) : knowledge[set - 1];
  };
  Picture steps = Picture::row();
  std::string place_of_move;
  for (const Event& event : seen.log()) {
    if (const auto reached = event.as<Reached>()) place_of_move = known(reached->information_set);
    if (const auto moved = event.as<Moved>()) {
      steps.add(Picture::cell(tree.actions[moved->move].name)
                    .noted(place_of_move.empty() ? "" : "knew: " + place_of_move)
                    .in(Picture::colour_of(seen.seat())));
    }
  }
  const std::int64_t set = seen.view().information_set;
  Picture players = Picture::row();
  for (Seat seat = 0; seat < tree.seats; ++seat) players.add(Picture::player(seat));
  Picture& own = players.items[seen.seat()].add(latest(steps)).marked(set >= 0);
  if (set >= 0) own.add(Picture::heading(known(set)).small().noted("is all that is known"));
  table.add(players);
}

}  // namespace

void draw_picture(const GameTree& tree, bool has_secrets, std::span<const std::string> knowledge,
                  const Decision<View>& seen, Picture& table) {
  constexpr std::size_t most_buttons = 40, most_endings_drawn = 16;
  std::int32_t at = 0;
  if (has_secrets) {
    add_own_course(tree, knowledge, seen, table);
  } else {
    at = add_open_course(tree, seen.log(), table);
  }
  Picture choices = Picture::row();
  for (const Move move : seen.moves().size() <= most_buttons ? seen.moves() : std::span<Move>()) {
    choices.add(
        Picture::button(tree.actions[move].name).in(Picture::colour_of(seen.seat())).plays(move));
  }
  table.add(choices);
  const std::vector<Ending> endings = endings_from(tree, at, most_endings_drawn);
  if (endings.size() > 1) table.add(table_of(tree, endings));
}

std::string rules_in_words(const GameTree& tree, bool has_secrets) {
  constexpr std::size_t most_endings_listed = 32;
  std::string text = concat(
      "A game in turns for ", counted(tree.seats, "player"), ". ",
      has_secrets ? "You see your own moves, and at each turn you are told what you know there. "
                    "That may fit several ways in which the match has gone."
                  : "Everyone sees every move.");
  const std::vector<Ending> endings = endings_from(tree, 0, most_endings_listed);
  if (endings.size() < 2) return text;
  text += " The ways it can go, and what they pay in the order of the seats:\n";
  for (const auto& [steps, leaf] : endings) {
    text += concat("\n", steps, ": ", listed(payoffs_of(tree, *leaf)), ".");
  }
  return text;
}

}  // namespace agon::efg
