#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "engine/solo.hpp"
#include "entries/intake/bundle.hpp"
#include "entries/time_used.hpp"
#include "registry/python_source.hpp"
#include "registry/strongest.hpp"
#include "report/sentences.hpp"
#include "tournament/trial.hpp"

namespace agon::engine {
namespace {

using config::Node;

bool takes_entries(const Node* tournament) {
  return std::ranges::any_of(items_at(*tournament, "entrants"),
                             [](const Node* entrant) { return scenario::is_entry(*entrant); });
}

/// Turns each tournament into a gauntlet of the one entry.
class SoloScenario {
 public:
  explicit SoloScenario(const EntryCheck& request)
      : entry_(fs::absolute(request.entry)), file_(request.scenario.file) {
    for (const std::string& word : request.command) command_.items.push_back(Node::scalar(word));
  }

  /// Only the tournaments are kept: a student has no hand-ins, secret seed or worksheet.
  Node made_from(const Node& original) const {
    const std::vector<const Node*> tournaments = tournaments_to_try(original);
    if (tournaments.empty())
      throw Refusal(file_.string() + " has no tournaments to try an entry in");
    Node list{.kind = Node::Kind::list};
    for (const Node* tournament : tournaments) list.items.push_back(gauntlet_from(*tournament));
    Node root = Node::empty_map(original.place);
    if (const Node* plugins = original.find("plugins")) root.set("plugins", *plugins);
    root.set("tournaments", std::move(list));
    return root;
  }

 private:
  /// Without fixed opponents, the entry meets the plugins' strategies among the entrants.
  Node gauntlet_from(const Node& tournament) const {
    if (!tournament.is_map()) return tournament;
    Node gauntlet = tournament.without(
        {"sweep", "chart", "expect", "tables", "rounds", "self_play", "keep_matches"});
    if (tournament.find("against") == nullptr) {
      Node against{.kind = Node::Kind::list};
      for (const Node* entrant : items_at(tournament, "entrants")) {
        if (!scenario::is_entry(*entrant)) against.items.push_back(*entrant);
      }
      gauntlet.set("against", against.items.empty() ? Node::scalar("random") : against);
    }
    gauntlet.set("format", Node::scalar("gauntlet"));
    gauntlet.set("entrants", entrant_in(tournament));
    return gauntlet;
  }

  /// The entry gets the options, command and provided files of the entrant that names it, or else
  /// the class's.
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
      if (const Node* paths = each->find("provide")) entrant.set("provide", those_at_hand(*paths));
      if (is_named) break;
    }
    if (!command_.items.empty()) entrant.set("command", command_);
    entrant.set(entrant.find("command") != nullptr ? "folder" : "file", Node::scalar(entry_));
    entrant.set("name", Node::scalar("the checked entry"));
    return entrant;
  }

  /// A student may lack the lecturer's files, and have copies in the entry instead.
  Node those_at_hand(const Node& paths) const {
    Node found{.kind = Node::Kind::list};
    for (const Node* path : paths.as_items()) {
      std::error_code missing;
      if (fs::exists(file_.parent_path() / replace_all(path->text, "\\", "/"), missing))
        found.items.push_back(*path);
    }
    return found;
  }

  bool is_this_entry(const Node* path) const {
    std::error_code missing;
    return path != nullptr && fs::equivalent(file_.parent_path() / path->text, entry_, missing);
  }

  fs::path entry_;
  fs::path file_;
  Node command_{.kind = Node::Kind::list};
};

/// Only where one is known to be quick: a search in a game of the user's own could take minutes.
void add_best(registry::Environment& environment, registry::Factory& factory,
              tournament::Plan& plan) {
  const registry::Listing* game = environment.origin_of(plan.game.boundary()).listing;
  if (!game->library->is_bundled() && plan.game.info().strongest.empty()) return;
  plan.opponents.push_back(
      {.name = "best", .strategy = registry::strongest_strategy(factory, plan.game).strategy});
}

}  // namespace

std::vector<const Node*> items_at(const Node& map, std::string_view key) {
  const Node* list = map.find(key);
  return list != nullptr ? list->as_items() : std::vector<const Node*>();
}

std::vector<const Node*> tournaments_to_try(const Node& original) {
  std::vector<const Node*> tournaments = items_at(original, "tournaments");
  if (std::ranges::any_of(tournaments, takes_entries)) {
    std::erase_if(tournaments, std::not_fn(takes_entries));
  }
  return tournaments;
}

Node solo_scenario(const EntryCheck& request, const Node& original) {
  return SoloScenario(request).made_from(original);
}

void prepare_opponents(const tournament::Plan& plan) {
  for (const tournament::Entrant& each : plan.opponents) {
    if (!each.entry || each.prepare_entry()->problem().empty()) continue;
    throw Refusal(
        concat("the opponent ", each.name, " cannot play: ", each.prepare_entry()->problem()));
  }
}

EntryVerdict verdict_in(const tournament::Plan& plan, int matches, const Stop& stop) {
  const tournament::Entrant& entrant = plan.entrants.front();
  EntryVerdict verdict{plan.name, entrant.entry, entrant.prepare_entry()->problem()};
  if (!verdict.problem.empty()) return verdict;
  prepare_opponents(plan);
  const auto trial = tournament::try_entry(entrant, plan.game, plan.opponents, matches, stop);
  verdict.trial = trial;
  const auto& game = plan.game.info();
  for (const Tally& tally : trial.payoffs) {
    verdict.payoffs.push_back(tally.estimate((tally.count() + game.sides() - 1) / game.sides(),
                                             game.lowest_payoff.to_double(),
                                             game.highest_payoff.to_double()));
  }
  verdict.limits = plan.limits;
  if (const auto* timed = dynamic_cast<const entries::TimedEntry*>(entrant.prepare_entry().get())) {
    const entries::TimeUsed used = timed->time_used();
    verdict.slowest_move = used.move;
    verdict.slowest_match = used.match;
    verdict.runs_short = used.before_search > plan.limits.match_seconds / 2;
  }
  // The trial's first matches are played again, unless against an entry, which may not repeat.
  std::vector<tournament::Entrant> rival;
  if (!plan.opponents.empty() && !plan.opponents.front().entry) rival = {plan.opponents.front()};
  const auto again = [&] {
    const int few = std::min(matches, tournament::matches_to_repeat);
    return tournament::try_entry(entrant, plan.game, rival, few, stop);
  };
  const results::Trial first = rival.empty() ? again() : trial;
  verdict.repeats = first.courses.empty() || tournament::agree(first, again());
  return verdict;
}

Value faults_document(const std::vector<results::EntryRecord::FaultCase>& cases) {
  Value faults = Value::list();
  for (const auto& each : cases) {
    faults.push(Value::map({{"kind", report::fault_name(each.fault.kind)},
                            {"matches", each.times},
                            {"seat", each.seat},
                            {"message", each.fault.message},
                            {"question", each.fault.question}}));
  }
  return faults;
}

Value verdict_document(const EntryVerdict& verdict) {
  Value against = Value::list();
  for (std::size_t i = 0; i < verdict.trial.against.size(); ++i) {
    const auto& [opponent, matches, mean_payoff] = verdict.trial.against[i];
    if (matches == 0) continue;
    Value row =
        Value::map({{"opponent", opponent}, {"matches", matches}, {"mean_payoff", mean_payoff}});
    if (i < verdict.payoffs.size())
      row.append("low", verdict.payoffs[i].low).append("high", verdict.payoffs[i].high);
    against.push(std::move(row));
  }
  return Value::map({{"name", verdict.tournament},
                     {"problem", verdict.problem.empty() ? Value() : verdict.problem},
                     {"repeats", verdict.repeats},
                     {"against", against},
                     {"faults", faults_document(verdict.trial.faults)},
                     {"printed", verdict.trial.log}});
}

bool is_entry_name(std::string_view name) {
  if (registry::is_python_plugin(name)) return false;
  return intake::is_code_name(name) || intake::is_archive_name(name);
}

std::vector<EntryVerdict> Engine::check_entry(const EntryCheck& request) {
  const Node original = request.scenario.read();
  if (!fs::exists(request.entry))
    throw Refusal("there is no file or folder " + request.entry.string());
  const run::LoadedScenario loaded(context_, plugins_,
                                   {request.scenario.file, solo_scenario(request, original)},
                                   {.sandbox = request.sandbox});
  std::vector<EntryVerdict> verdicts;
  for (const scenario::TournamentItem& item : loaded.scenario().tournaments) {
    registry::Factory factory(loaded.scenario().environment(), 0);
    tournament::Plan plan = item.single->plan;
    if (request.meets_best) add_best(loaded.scenario().environment(), factory, plan);
    verdicts.push_back(verdict_in(plan, request.matches, context_.stop));
  }
  return verdicts;
}

}  // namespace agon::engine
