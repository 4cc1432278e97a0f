// A student's check is the scenario itself, with their entry in place of the class.
#include <agon/words.hpp>
#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "cli/check.hpp"
#include "cli/common.hpp"
#include "entries/screen.hpp"
#include "input/yaml.hpp"
#include "report/sentences.hpp"

namespace agon::cli {
namespace {

using input::Node;
using FaultCase = results::EntryRecord::FaultCase;

constexpr int default_matches = 20;

bool names_entries(const Node* entrant) {
  return entrant->find("submissions") != nullptr || entrant->find("file") != nullptr ||
         entrant->find("command") != nullptr;
}

std::vector<const Node*> items_at(const Node& map, std::string_view key) {
  const Node* list = map.find(key);
  return list != nullptr ? list->as_items() : std::vector<const Node*>();
}

bool takes_entries(const Node* tournament) {
  return std::ranges::any_of(items_at(*tournament, "entrants"), names_entries);
}

class Rehearsal {
 public:
  explicit Rehearsal(const Invocation& invocation)
      : entry_(fs::absolute(*invocation.value("subject"))),
        file_(invocation.value("--scenario").value_or("")) {
    for (const std::string& word : split(invocation.value("--command").value_or(""), ' ')) {
      if (!word.empty()) command_.items.push_back(Node::scalar(word));
    }
  }

  /// Only the tournaments are kept: a student has no hand-ins, secret seed or worksheet.
  Node scenario_from(const Node& original) const {
    std::vector<const Node*> tournaments = items_at(original, "tournaments");
    if (tournaments.empty())
      throw Refusal(file_.string() + " has no tournaments to try an entry in");
    if (std::ranges::any_of(tournaments, takes_entries)) {
      std::erase_if(tournaments, std::not_fn(takes_entries));
    }
    Node list{.kind = Node::Kind::list};
    for (const Node* tournament : tournaments) list.items.push_back(gauntlet_from(*tournament));
    Node root = Node::empty_map(original.place);
    if (const Node* plugins = original.find("plugins")) root.set("plugins", *plugins);
    root.set("tournaments", std::move(list));
    return root;
  }

  const fs::path& file() const { return file_; }

 private:
  /// Without fixed opponents, the entry meets the plugins' strategies among the entrants.
  Node gauntlet_from(const Node& tournament) const {
    if (!tournament.is_map()) return tournament;
    Node gauntlet = tournament.without({"sweep", "chart", "expect", "tables", "rounds"});
    if (tournament.find("against") == nullptr) {
      Node against{.kind = Node::Kind::list};
      for (const Node* entrant : items_at(tournament, "entrants")) {
        if (!names_entries(entrant)) against.items.push_back(*entrant);
      }
      gauntlet.set("against", against.items.empty() ? Node::scalar("random") : against);
    }
    gauntlet.set("format", Node::scalar("gauntlet"));
    gauntlet.set("entrants", entrant_in(tournament));
    return gauntlet;
  }

  /// The entry gets the options and command of the entrant that names it, or else the class's.
  Node entrant_in(const Node& tournament) const {
    Node entrant = Node::empty_map();
    for (const Node* each : items_at(tournament, "entrants")) {
      const bool is_named =
          is_this_entry(each->find("file")) || is_this_entry(each->find("folder"));
      if (!is_named && each->find("submissions") == nullptr) continue;
      entrant = Node::empty_map();
      for (const char* key : {"options", "command"}) {
        if (const Node* value = each->find(key)) entrant.set(key, *value);
      }
      if (is_named) break;
    }
    if (!command_.items.empty()) entrant.set("command", command_);
    entrant.set(entrant.find("command") != nullptr ? "folder" : "file", Node::scalar(entry_));
    entrant.set("name", Node::scalar("the checked entry"));
    return entrant;
  }

  bool is_this_entry(const Node* path) const {
    std::error_code missing;
    return path != nullptr && fs::equivalent(file_.parent_path() / path->text, entry_, missing);
  }

  fs::path entry_;
  fs::path file_;
  Node command_{.kind = Node::Kind::list};
};

Node original_scenario(const Invocation& invocation) {
  const auto game = invocation.value("--game");
  const auto file = invocation.value("--scenario");
  if (game.has_value() == file.has_value()) {
    throw Refusal("to check an entry, give either --game GAME or --scenario FILE");
  }
  if (file && invocation.has("parameters")) {
    throw Refusal(concat("\"", invocation.values("parameters").front(), "\" is one word too many: ",
                         "check one entry at a time, with the scenario's own parameters"));
  }
  if (file) return input::parse_yaml(read_file(*file, input::most_yaml_bytes), *file);
  Node tournament = Node::empty_map();
  tournament.set("game", spec_from_words(*game, invocation.values("parameters")));
  Node root = Node::empty_map();
  root.set("tournaments", tournament);
  return root;
}

std::vector<entries::Opponent> opponents_of(const tournament::Plan& plan) {
  std::vector<entries::Opponent> opponents;
  for (const tournament::Entrant& each : plan.opponents) {
    opponents.push_back({each.strategy, each.entry ? each.prepare_entry() : nullptr});
    if (each.entry && !opponents.back().entry->problem().empty()) {
      throw Refusal(
          concat("the opponent ", each.name, " cannot play: ", opponents.back().entry->problem()));
    }
  }
  return opponents;
}

/// The scenario's opponents may be entries that do not repeat themselves.
bool repeats_against_random(const entries::ReadyEntry& entry, const AnyGame& game) {
  constexpr int matches = entries::matches_to_repeat;
  return entries::repeats(entry, game, entries::screen(entry, game, {}, matches), {}, matches);
}

std::string indented(std::string_view text) {
  return "    " + replace_all(trimmed(text), "\n", "\n    ") + "\n";
}

std::string in_words(const entries::Screening& screening, const tournament::Plan& plan) {
  constexpr std::size_t most_log_bytes = 1000;
  std::string text;
  for (std::size_t index = 0; index < screening.against.size(); ++index) {
    const auto& [matches, mean_payoff] = screening.against[index];
    if (matches == 0) continue;
    text += concat("  against ", plan.opponents[index].name, ": mean payoff ",
                   decimal(mean_payoff, 2), " in ", counted(matches, "match", "matches"), "\n");
  }
  if (!screening.log.empty()) {
    text += "  it printed:\n" + indented(shortened(screening.log, most_log_bytes));
  }
  for (const FaultCase& each : screening.faults) {
    text += concat("  ", report::fault_name(each.fault.kind), " in ",
                   counted(each.times, "match", "matches"), ", first in seat ", each.seat, ":\n",
                   indented(each.fault.message));
  }
  return text;
}

std::string how_to_repeat(const entries::Entry& entry, const fs::path& subject,
                          const std::string& saved) {
  const std::string tool = "python3 " + shell_word(installation::data() / "python/agon_bot.py");
  if (entry.language == entries::Entry::Language::cpp) return "";
  if (entry.language == entries::Entry::Language::command) {
    return concat("  ", tool, " --lines ", shell_word(saved), " | ", joined(entry.command, " "),
                  "\n");
  }
  const fs::path bot = fs::is_directory(subject)      ? subject / entry.main_file
                       : subject.extension() == ".py" ? subject
                                                      : fs::path(entry.main_file);
  return concat("  ", tool, " ", shell_word(bot), " ", shell_word(saved), "\n");
}

}  // namespace

Exit check_entry(const Invocation& invocation) {
  const std::string subject = *invocation.value("subject");
  const Node original = original_scenario(invocation);
  if (!fs::exists(subject)) throw Refusal("there is no file or folder " + subject);
  const auto matches =
      integer_option(invocation, "--matches", {1, 1'000'000}).value_or(default_matches);
  const Rehearsal rehearsal(invocation);
  Pool pool(1);
  const scenario::Scenario scenario(rehearsal.scenario_from(original), rehearsal.file(),
                                    overrides_of(invocation), pool);
  bool can_play = true;
  std::optional<std::pair<const entries::Entry*, results::Fault>> first_fault;
  for (const scenario::TournamentItem& item : scenario.tournaments) {
    const tournament::Plan& plan = item.single->plan;
    print(concat(subject, " in ", item.name, "\n"));
    const auto ready = plan.entrants.front().prepare_entry();
    if (!ready->problem().empty()) {
      can_play = false;
      print("  cannot play:\n" + indented(ready->problem()));
      continue;
    }
    const entries::Screening screening =
        entries::screen(*ready, plan.game, opponents_of(plan), static_cast<int>(matches));
    print(in_words(screening, plan));
    if (!repeats_against_random(*ready, plan.game)) {
      print("  warning: it does not repeat:\n" + indented(results::advice_on_repeating));
    }
    if (!first_fault && !screening.faults.empty()) {
      first_fault = {plan.entrants.front().entry.get(), screening.faults.front().fault};
    }
  }

  if (!first_fault) {
    print(can_play ? "Passed: no faults.\n" : "Failed: it would lose every match unplayed.\n");
    return can_play ? Exit::done : Exit::check_failed;
  }
  print("Failed: each fault loses its match.\n");
  if (const auto saved = invocation.value("--save")) {
    write_file(*saved, first_fault->second.question + "\n");
    print(concat("The first fault's question is in ", *saved, "\n",
                 how_to_repeat(*first_fault->first, subject, *saved)));
  } else {
    print("Add --save question.json to keep what it was asked, and ask again offline.\n");
  }
  return Exit::check_failed;
}

}  // namespace agon::cli
