#include "engine/question.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"
#include "engine/components.hpp"
#include "engine/engine.hpp"
#include "engine/export/lone_marking.hpp"
#include "engine/pasted_table.hpp"

namespace agon::engine {
namespace {

using config::Node;

/// What follows a key or a dash: the node on that line if it fits, and else its parts below.
std::string yaml_block(const Node& node, std::size_t indent) {
  constexpr std::size_t width = 72;
  const std::string line = yaml_of(node);
  const bool is_flat = node.is_list() && std::ranges::all_of(node.items, &Node::is_scalar);
  if (node.items.empty() || is_flat || indent + line.size() <= width) return " " + line + "\n";
  std::string text = "\n";
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    const Node& item = node.items[i];
    text += std::string(indent, ' ') + (node.is_map() ? yaml_of(node.keys[i]) + ":" : "-");
    if (node.is_list() && item.is_list()) {
      text += " " + yaml_of(item) + "\n";
      continue;
    }
    const std::string block = yaml_block(item, indent + 2);
    text += node.is_list() && block.starts_with('\n') ? block.substr(indent + 2) : block;
  }
  return text;
}

Value pasted_file(const std::string& name, const std::string& content) {
  return Value::map({{"name", name}, {"sha256", sha256(content)}});
}

/// The payoffs below the moves that the first seats have made in `match`.
Value payoffs_after(Session match, Seat seat) {
  if (seat == match.game().seats()) return match.payoffs();
  Value level = Value::list();
  const std::span legal = match.moves(seat);
  for (const Move move : std::vector(legal.begin(), legal.end())) {
    Session next = match;
    next.play(seat, move);
    level.push(payoffs_after(std::move(next), seat + 1));
  }
  return level;
}

AnyGame table_game(const std::string& text, bool has_one_number, Components& components) {
  std::exception_ptr failure;
  for (const std::string& reading : readings_of_table(text)) {
    try {
      components.environment.provide_file("table.csv", reading);
      return components
          .game(Node::from_value(Value::map({{"type", "matrix"},
                                             {"file", pasted_file("table.csv", reading)},
                                             {"zero_sum", has_one_number}})))
          .game;
    } catch (const Refusal&) {
      if (!failure) failure = std::current_exception();
    }
  }
  std::rethrow_exception(failure);
}

/// For one who pasted it, and knows of no file or parameter.
std::string table_complaint(const std::string& message, bool has_one_number) {
  const std::size_t place = message.find("table.csv:");
  if (place != std::string::npos) {
    return "line " + replace_all(message.substr(place + 10), "with zero_sum, ", "");
  }
  if (message.find("zero_sum") == std::string::npos) return message;
  return has_one_number ? "no cell is one number; for cells such as \"3, 2\", choose both payoffs"
                        : "the table needs two or more columns of cells such as \"3, 2\"; if each "
                          "cell is one number, choose what that means";
}

Value mirrored(const Value& rows) {
  Value table = Value::list();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows.at(row).size() != rows.size()) {
      throw Refusal(concat("a symmetric table is square, but this one has ",
                           counted(std::ssize(rows.items()), "row"), " and ",
                           counted(std::ssize(rows.at(row).items()), "column")));
    }
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    Value cells = Value::list();
    for (std::size_t column = 0; column < rows.size(); ++column)
      cells.push(Value::list({rows.at(row).at(column).at(0), rows.at(column).at(row).at(0)}));
    table.push(std::move(cells));
  }
  return table;
}

/// With the payoffs written out, so that it needs no file.
Node table_spec(const Question& question, Components& components) {
  const bool has_one_number = question.pasted != Question::Pasted::pairs;
  AnyGame game;
  try {
    game = table_game(decode_text(question.text), has_one_number, components);
  } catch (const Refusal& refusal) {
    throw Refusal(table_complaint(refusal.what(), has_one_number));
  }
  Session match(game, 0);
  Node names{.kind = Node::Kind::list};
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    Node& own = names.items.emplace_back(Node{.kind = Node::Kind::list});
    for (const Move move : match.moves(seat)) {
      Node& name = own.items.emplace_back(Node::scalar(game.move_name(seat, move)));
      name.is_quoted = lower_case(name.text) == "null";
    }
  }
  const Value payoffs = payoffs_after(match, 0);
  Node spec = Node::from_value(Value::map({{"type", "matrix"}}));
  spec.set("moves", names);
  spec.set("payoffs",
           Node::from_value(question.pasted == Question::Pasted::symmetric ? mirrored(payoffs)
                                                                           : payoffs));
  return spec;
}

Node tree_spec(const std::string& text) {
  Node typed;
  try {
    typed = config::parse_yaml(text, "line");
  } catch (const config::BadInput& mistake) {
    throw Refusal(replace_all(mistake.what(), "line:", "line "));
  }
  if (const Node* game = typed.find("game")) typed = Node(*game);
  Node spec = Node::from_value(Value::map({{"type", "tree"}}));
  const Node* root = typed.find("root");
  if (root == nullptr) spec.set("root", typed);
  for (std::size_t i = 0; root != nullptr && i < typed.keys.size(); ++i)
    spec.set(typed.keys[i].text, typed.items[i]);
  return spec;
}

}  // namespace

Reply Engine::ask(const Question& question) {
  Node analysis = question.analysis;
  if (!analysis.is_map()) throw Refusal("an analysis is a map of its type and parameters");
  const bool is_tree = question.pasted == Question::Pasted::tree;
  const bool is_gambit = is_tree && trimmed(question.text).starts_with("EFG ");
  if (question.pasted != Question::Pasted::nothing && trimmed(question.text).empty())
    throw Refusal(concat("the ", is_tree ? "tree" : "table", " is empty; type or paste one"));
  if (is_gambit) {
    analysis.set("game", Node::from_value(Value::map({{"type", "efg"}, {"file", "tree.efg"}})));
  } else if (question.pasted != Question::Pasted::nothing) {
    analysis.set("game", is_tree ? tree_spec(question.text) : table_spec(question, components()));
  }
  std::string scenario =
      "analyses:" + yaml_block({.kind = Node::Kind::list, .items = {analysis}}, 2);

  // What is run is what is shown.
  Source source{.tree = config::parse_yaml(scenario)};
  if (is_gambit) {
    scenario.insert(0, "# Save the tree beside this file, as tree.efg.\n");
    source.pasted = {{"tree.efg", decode_text(question.text)}};
    source.tree->find("analyses")
        ->items[0]
        .find("game")
        ->set("file", Node::from_value(pasted_file("tree.efg", source.pasted[0].second)));
  }
  Outcome outcome = run(source);
  outcome.refusals.throw_if_any();
  return {std::move(outcome.results), scenario};
}

}  // namespace agon::engine
