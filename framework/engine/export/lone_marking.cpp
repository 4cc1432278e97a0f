#include "engine/export/lone_marking.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "config/problems.hpp"

namespace agon::engine {
namespace {

using config::Node;

Node list_at(const Node& map, std::string_view key) {
  Node list{.kind = Node::Kind::list, .place = map.place};
  if (const Node* found = map.find(key)) {
    for (const Node* item : found->as_items()) list.items.push_back(*item);
  }
  return list;
}

Node only_keys(const Node& map, std::initializer_list<const char*> keys) {
  Node kept = Node::empty_map(map.place);
  for (const char* key : keys) {
    if (const Node* value = map.find(key)) kept.set(key, *value);
  }
  return kept;
}

/// The deals depend on the name, which by default depends on the tournaments before it.
void name_tournaments(Node& tournaments) {
  std::set<std::string> taken;
  for (Node& tournament : tournaments.items) {
    const Node* game = tournament.find("game");
    if (game != nullptr && game->is_map()) game = game->find("type");
    if (tournament.find("name") == nullptr && game != nullptr) {
      std::string name = canonical_name(game->text);
      for (int number = 2; taken.contains(name); ++number) {
        name = concat(canonical_name(game->text), "_", number);
      }
      tournament.set("name", Node::scalar(name, tournament.place));
    }
    if (const Node* name = tournament.find("name")) taken.insert(name->text);
  }
}

void collect_personal_paths(const Node& node, std::vector<std::string>& paths) {
  for (const char* key : {"submissions", "roster", "worksheet"}) {
    if (const Node* path = node.find(key)) paths.push_back(path->text);
  }
  if (const Node* replaced = node.find("replace")) {
    for (const Node& path : replaced->items) paths.push_back(path.text);
  }
  for (const Node& item : node.items) collect_personal_paths(item, paths);
}

Node lone_gauntlet(const Node& tournament, const fs::path& hand_ins, config::Problems& problems) {
  const auto refuse = [&](const Node& at, std::string_view why) {
    problems.malformed(at, concat("the tournament \"", tournament.find("name")->text,
                                  "\" cannot mark one hand-in alone: ", why));
  };
  const Node* format = tournament.find("format");
  if (format == nullptr || !same_name(format->text, "gauntlet")) {
    refuse(format != nullptr ? *format : tournament,
           concat("a ", format != nullptr ? format->text : "round_robin",
                  " needs the whole class; grade by a gauntlet"));
  }
  Node lone = tournament.without({"about", "expect", "python"});
  lone.set("against", list_at(tournament, "against"));
  for (const Node& opponent : lone.find("against")->items) {
    if (opponent.find("submissions") != nullptr) refuse(opponent, "its opponents are hand-ins");
    for (const Node& word : list_at(opponent, "command").items) {
      if (!word.text.starts_with('/')) continue;
      refuse(word, concat(word.text, " is on this machine only; name a program without its path, ",
                          "and put a file in the entry's folder"));
    }
  }
  std::optional<Node> entrant;
  for (const Node& each : list_at(tournament, "entrants").items) {
    if (each.find("submissions") == nullptr) continue;
    const Node terms = only_keys(each, {"options", "provide"});
    if (entrant && yaml_of(*entrant) != yaml_of(terms)) {
      refuse(each, "its submissions differ in their options or provided files");
    }
    entrant = terms;
  }
  if (!entrant) refuse(tournament, "it has no {submissions: PATH}, whose place the hand-in takes");
  lone.set("entrants", entrant.value_or(Node::empty_map()));
  lone.find("entrants")->set("submissions", Node::scalar(hand_ins));
  return lone;
}

}  // namespace

LoneMarking::LoneMarking(const Node& original, const fs::path& file, const fs::path& hand_ins)
    : root(only_keys(original, {"plugins", "seed", "seed_file"})) {
  collect_personal_paths(original, personal_paths);
  const Node* grading = original.find("grading");
  if (grading == nullptr) {
    throw Refusal(concat(file.string(), " has no \"grading\", so there is no mark to give"));
  }
  config::Problems problems(file.string());
  const Node rules = list_at(*grading, "rules");
  for (const Node& rule : rules.items) {
    if (const Node* rank = rule.find("rank")) {
      problems.malformed(*rank, "a rank needs the whole class; mark one hand-in by its payoff");
    }
  }
  Node tournaments = list_at(original, "tournaments");
  name_tournaments(tournaments);
  std::erase_if(tournaments.items, [&](const Node& tournament) {
    return std::ranges::none_of(rules.items, [&](const Node& rule) {
      const Node* graded = rule.find("tournament");
      const Node* name = tournament.find("name");
      return graded != nullptr && name != nullptr && same_name(graded->text, name->text);
    });
  });
  for (Node& tournament : tournaments.items) {
    const Node* python = tournament.find("python");
    if (python != nullptr && !fs::exists(file.parent_path() / "requirements.txt")) {
      problems.malformed(*python,
                         "the autograder has a Python of its own; list the packages that it needs "
                         "in requirements.txt, beside the scenario");
    }
    tournament = lone_gauntlet(tournament, hand_ins, problems);
  }
  problems.throw_if_any();
  root.set("tournaments", std::move(tournaments));
  root.set("grading", only_keys(*grading, {"rules"}));
}

std::string yaml_of(const Node& node) {
  if (node.is_null()) return node.text.empty() ? "null" : node.text;
  if (node.is_scalar()) {
    // Quotes would make text of a number or a flag among a bot's options.
    const auto is_plain = [](unsigned char letter) {
      return std::isalnum(letter) != 0 ||
             std::string_view("+-./_%").find(letter) != std::string::npos;
    };
    const bool is_bare = !node.is_quoted && std::ranges::all_of(node.text, is_plain) &&
                         !node.text.empty() && node.text != "-" && node.text.front() != '%';
    return is_bare ? node.text : Value(node.text).to_json();
  }
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    parts.push_back((node.is_map() ? yaml_of(node.keys[i]) + ": " : "") + yaml_of(node.items[i]));
  }
  return concat(node.is_map() ? "{" : "[", joined(parts), node.is_map() ? "}" : "]");
}

}  // namespace agon::engine
