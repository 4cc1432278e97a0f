#include "scenario/tournament_reader.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "config/overrides.hpp"
#include "scenario/names.hpp"
#include "tournament/tournament.hpp"

namespace agon::scenario {
namespace {

using config::Node;
using config::Problems;
using tournament::Entrant;
using tournament::Format;
using tournament::format_names;
using tournament::most_entrants;

class TournamentReader {
 public:
  TournamentReader(const Node& spec, ReadyTournament& ready, EntrySource& entries,
                   Problems& problems)
      : keys_(spec, "a tournament", problems),
        factory_(*ready.factory),
        plan_(ready.plan),
        entries_(entries),
        problems_(problems) {}

  void read() {
    read_game();
    read_format();
    read_limits();
    terms_.limits = plan_.limits;
    terms_.python = keys_.text("python");
    terms_.keeps_globals =
        keys_.get("between_matches", Shape::choice({"reset", "keep"}), "reset").as_text() == "keep";
    plan_.entrants = read_entrants(keys_.require("entrants", "a list of strategies or entries"));
    plan_.opponents = read_entrants(plan_.format == Format::gauntlet
                                        ? keys_.require("against", "the gauntlet's fixed opponents")
                                        : only_for(Format::gauntlet, "against"));
    name_submissions();
    for (const std::string& key : item_keys) keys_.take(key);
    keys_.refuse_others();
  }

 private:
  void read_game() {
    const Node* spec = keys_.require("game", "a game's name, or a map of its type and parameters");
    const auto made = spec != nullptr ? factory_.make_game(*spec, problems_) : std::nullopt;
    if (!made) return;
    plan_.game = made->game;
    plan_.game_about = made->listing->component->about.view();
    plan_.game_identity = made->identity(made->game.spec());
    plan_.make_judge = [&factory = factory_, game = made->game] {
      Problems unsolvable;
      const auto judge = factory.make_strategy(Node::scalar("optimal"), game, unsolvable);
      return judge ? judge->strategy : AnyStrategy();
    };
  }

  void read_format() {
    const Value format = keys_.get("format", Shape::choice(format_names), format_names.front());
    plan_.format = static_cast<Format>(std::ranges::find(format_names, format.as_text()) -
                                       format_names.begin());
    plan_.deals =
        keys_.get("deals", Shape::integer({1, tournament::most_matches}), plan_.deals).as_integer();
    const auto read_count = [&](Format owner, const char* key, std::int64_t most) {
      const Value count =
          only_for(owner, key) != nullptr ? keys_.get(key, Shape::integer({1, most})) : Value();
      return count.is_null() ? std::nullopt : std::optional(count.as_int());
    };
    plan_.tables = read_count(Format::round_robin, "tables", 100'000);
    plan_.rounds = read_count(Format::swiss, "rounds", 1000);
    plan_.keep_matches = keys_.get("keep_matches", Shape::flag(), false).as_bool();
    plan_.self_play = only_for(Format::round_robin, "self_play") != nullptr &&
                      keys_.get("self_play", Shape::flag(), false).as_bool();
  }

  const Node* only_for(Format format, const char* key) {
    const Node* node = keys_.take(key);
    if (node == nullptr || plan_.format == format) return node;
    problems_.rejected(
        *node, concat(key, " belongs to format: ", format_names[static_cast<std::size_t>(format)]));
    return nullptr;
  }

  void read_limits() {
    const Node* node = keys_.take("limits");
    if (node == nullptr) return;
    config::Settings keys(*node, "limits", problems_);
    entries::Limits& limits = plan_.limits;
    const Shape seconds = Shape::number({{Ratio(1, 1000), 3600}});
    limits.move_seconds = keys.get("move_seconds", seconds, limits.move_seconds).as_double();
    limits.match_seconds = keys.get("match_seconds", seconds, limits.match_seconds).as_double();
    limits.start_seconds = keys.get("start_seconds", seconds, limits.start_seconds).as_double();
    limits.memory_mb =
        keys.get("memory_mb", Shape::integer({16, 262'144}), limits.memory_mb).as_int();
    keys.refuse_others();
  }

  std::vector<Entrant> read_entrants(const Node* list) {
    std::vector<Entrant> entrants;
    if (list == nullptr) return entrants;
    if (list->is_list() && list->items.empty()) problems_.malformed(*list, "the list is empty");
    const auto is_past_limit = [&](std::int64_t count) {
      if (count <= most_entrants) return false;
      problems_.malformed(
          *list, concat("the list is past the limit of ", grouped(most_entrants), " entrants"));
      return true;
    };
    if (is_past_limit(std::ssize(list->items))) return entrants;
    for (const Node* node : list->as_items()) {
      const std::size_t earlier_problems = problems_.size();
      for (Entrant& entrant : read_entrant(*node)) {
        if (node->find("submissions") == nullptr) claim_name(entrant.name, *node);
        is_handed_in_.push_back(node->find("submissions") != nullptr);
        entrants.push_back(std::move(entrant));
      }
      if (is_past_limit(std::ssize(entrants))) break;
      if (problems_.size() != earlier_problems && problems_.are_plenty()) break;
    }
    return entrants;
  }

  std::vector<Entrant> read_entrant(const Node& node) {
    if (const Node* name = node.find("name"); name != nullptr && name->text.empty()) {
      problems_.malformed(*name, "name must be text, not " + name->described());
      return {};
    }
    if (is_entry(node)) return entries_.entrants(node, plan_.game, terms_, problems_);
    if (!plan_.game) return {};
    const auto made = factory_.make_strategy(node.is_map() ? node.without({"name"}) : node,
                                             plan_.game, problems_);
    if (!made) return {};
    Entrant entrant;
    entrant.name = config::entrant_name(node);
    entrant.spec = made->strategy.spec();
    entrant.identity = made->identity(entrant.spec);
    entrant.strategy = made->strategy;
    return {entrant};
  }

  /// A student called like another entrant must not stop the run.
  void name_submissions() {
    std::size_t next = 0;
    for (std::vector<Entrant>* list : {&plan_.entrants, &plan_.opponents}) {
      for (Entrant& entrant : *list) {
        if (!is_handed_in_[next++]) continue;
        for (int number = 2; !first_lines_.emplace(entrant.name, 0).second; ++number) {
          entrant.name = concat(entrant.entry->name, " (", number, ")");
        }
      }
    }
  }

  void claim_name(const std::string& name, const Node& at) {
    check_name(name, at, problems_);
    const auto [first, is_new] = first_lines_.emplace(name, at.place.line);
    if (is_new) return;
    const std::string where =
        first->second == 0 ? "" : concat(", the other on line ", first->second);
    problems_.malformed(at, concat("two entrants are called \"", name, "\"", where,
                                   "; give one a name of its own"));
  }

  config::Settings keys_;
  registry::Factory& factory_;
  tournament::Plan& plan_;
  EntrySource& entries_;
  Problems& problems_;
  entries::Terms terms_;
  std::vector<bool> is_handed_in_;
  std::map<std::string, int> first_lines_;
};

std::vector<const Entrant*> whole_field(const tournament::Plan& plan) {
  std::vector<const Entrant*> field;
  for (const Entrant& entrant : plan.entrants) field.push_back(&entrant);
  for (const Entrant& opponent : plan.opponents) field.push_back(&opponent);
  return field;
}

}  // namespace

std::optional<ReadyTournament> read_tournament_plan(const std::string& name, std::uint64_t seed,
                                                    const Node& spec,
                                                    registry::Environment& environment,
                                                    EntrySource& entries, Problems& problems) {
  ReadyTournament ready;
  ready.factory = std::make_unique<registry::Factory>(environment, seed);
  ready.plan.name = name;
  ready.plan.seed = seed;
  const std::size_t earlier_problems = problems.size();
  TournamentReader(spec, ready, entries, problems).read();
  if (problems.size() != earlier_problems) return std::nullopt;
  try {
    ready.matches = tournament::count_matches(ready.plan);
  } catch (const Refusal& refusal) {
    problems.rejected(spec, refusal.what());
    return std::nullopt;
  }
  return ready;
}

registry::KnownTournament before_play(const tournament::Plan& plan) {
  registry::KnownTournament known;
  known.game = plan.game;
  known.record.deals = plan.deals;
  known.record.all_may_meet = tournament::may_all_meet(plan);
  std::map<std::string, AnyStrategy, std::less<>> strategies;
  for (const Entrant* entrant : whole_field(plan)) {
    known.record.entrants.push_back({.name = entrant->name});
    if (entrant->strategy) strategies[entrant->name] = entrant->strategy;
  }
  known.strategy = [strategies](std::string_view name) {
    const auto found = strategies.find(name);
    if (found != strategies.end()) return found->second;
    throw Refusal(concat("\"", name,
                         "\" is not a plugin's strategy, and only those can be played "
                         "outside their tournament"));
  };
  return known;
}

}  // namespace agon::scenario
