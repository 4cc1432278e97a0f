#include "scenario/tournament_reader.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "scenario/entry_shelf.hpp"
#include "scenario/names.hpp"
#include "scenario/overrides.hpp"
#include "scenario/paths.hpp"
#include "tournament/tournament.hpp"

namespace agon::scenario {
namespace {

using input::Node;
using input::Problems;
using tournament::Entrant;
using tournament::Format;

constexpr std::int64_t most_deals = 1'000'000'000'000;
constexpr std::size_t most_entrants = 20'000;

class TournamentReader {
 public:
  TournamentReader(const Node& spec, ReadyTournament& ready, EntryShelf& entries,
                   Problems& problems)
      : spec_(spec),
        keys_(spec, "a tournament", problems),
        workshop_(*ready.workshop),
        plan_(ready.plan),
        entries_(entries),
        problems_(problems) {}

  void read() {
    read_game();
    read_format();
    read_limits();
    python_ = keys_.text("python");
    plan_.entrants = read_entrants(keys_.require("entrants", "a list of strategies or entries"));
    plan_.opponents = read_entrants(plan_.format == Format::gauntlet
                                        ? keys_.require("against", "the gauntlet's fixed opponents")
                                        : only_for(Format::gauntlet, "against"));
    name_submissions();
    for (const char* shared_key : {"name", "about", "sweep", "chart", "expect"})
      keys_.take(shared_key);
    keys_.refuse_others();
  }

 private:
  static inline const std::vector<std::string> formats{"round_robin", "gauntlet", "swiss",
                                                       "knockout"};

  void read_game() {
    const Node* spec = keys_.require("game", "a game's name, or a map of its type and parameters");
    const auto made = spec != nullptr ? workshop_.make_game(*spec, problems_) : std::nullopt;
    if (!made) return;
    plan_.game = made->game;
    plan_.game_about = made->listing->component->about.view();
    plan_.game_identity = made->identity(made->game.spec());
    plan_.make_judge = [&workshop = workshop_, game = made->game] {
      Problems unsolvable;
      const auto judge = workshop.make_strategy(Node::scalar("optimal"), game, unsolvable);
      return judge ? judge->strategy : AnyStrategy();
    };
  }

  void read_format() {
    const Value format = keys_.get("format", Shape::choice(formats), formats.front());
    plan_.format =
        static_cast<Format>(std::ranges::find(formats, format.as_text()) - formats.begin());
    plan_.deals = keys_.get("deals", Shape::integer({1, most_deals}), plan_.deals).as_integer();
    const auto read_count = [&](Format owner, const char* key, std::int64_t most) {
      const Value count =
          only_for(owner, key) != nullptr ? keys_.get(key, Shape::integer({1, most})) : Value();
      return count.is_null() ? std::nullopt : std::optional(count.as_int());
    };
    plan_.tables = read_count(Format::round_robin, "tables", 100'000);
    plan_.rounds = read_count(Format::swiss, "rounds", 1000);
  }

  const Node* only_for(Format format, const char* key) {
    const Node* node = keys_.take(key);
    if (node == nullptr || plan_.format == format) return node;
    problems_.rejected(
        *node, concat(key, " belongs to format: ", formats[static_cast<std::size_t>(format)]));
    return nullptr;
  }

  void read_limits() {
    const Node* node = keys_.take("limits");
    if (node == nullptr) return;
    input::Settings keys(*node, "limits", problems_);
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
    for (const Node* node : list->as_items()) {
      for (Entrant& entrant : read_entrant(*node)) {
        if (node->find("submissions") == nullptr) claim_name(entrant.name, *node);
        is_handed_in_.push_back(node->find("submissions") != nullptr);
        entrants.push_back(std::move(entrant));
      }
      if (entrants.size() <= most_entrants) continue;
      problems_.malformed(*list, concat("past the limit of ", grouped(most_entrants), " entrants"));
      break;
    }
    return entrants;
  }

  std::vector<Entrant> read_entrant(const Node& node) {
    if (const Node* name = node.find("name"); name != nullptr && name->text.empty()) {
      problems_.malformed(*name, "name must be text, not " + name->described());
      return {};
    }
    if (is_entry(node)) return entries_.entrants(node, plan_, python_, problems_);
    if (!plan_.game) return {};
    const auto made = workshop_.make_strategy(node.is_map() ? node.without({"name"}) : node,
                                              plan_.game, problems_);
    if (!made) return {};
    Entrant entrant;
    entrant.name = entrant_name(node);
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
    problems_.malformed(at, concat("two entrants are called \"", name, "\", the other on line ",
                                   first->second, "; give one a name of its own"));
  }

  const Node& spec_;
  input::Settings keys_;
  plugins::Workshop& workshop_;
  tournament::Plan& plan_;
  EntryShelf& entries_;
  Problems& problems_;
  std::string python_;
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
                                                    plugins::Environment& environment,
                                                    EntryShelf& entries, Problems& problems) {
  ReadyTournament ready;
  ready.workshop = std::make_unique<plugins::Workshop>(environment, seed);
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

plugins::KnownTournament before_play(const tournament::Plan& plan) {
  plugins::KnownTournament known;
  known.game = plan.game;
  known.record.deals = plan.deals;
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

void check_expected_paths(const tournament::Plan& plan, const Node* expect, Problems& problems) {
  if (expect == nullptr) return;
  results::Tournament blank;
  for (const Entrant& entrant : plan.entrants)
    blank.standings.emplace_back().entrant = entrant.name;
  blank.by_seat.resize(static_cast<std::size_t>(plan.game.seats()));
  for (const Node& key : expect->keys) {
    // Only pairs that the path might name, since a large field has millions.
    blank.head_to_head.clear();
    std::vector<std::string> named;
    for (const Entrant* entrant : whole_field(plan)) {
      if (lower_case(key.text).find(lower_case(entrant->name)) != std::string::npos) {
        named.push_back(entrant->name);
      }
    }
    for (const std::string& a : named) {
      for (const std::string& b : named) blank.head_to_head.push_back({a, b, {}, 0});
    }
    const Value values = expectable_values(blank);
    const bool may_have_tables = plan.format == Format::swiss || plan.format == Format::knockout;
    if (follow(values, key.text) || may_have_tables) continue;
    problems.malformed(key, concat("this tournament has no value ", key.described(),
                                   suggestion(key.text, known_paths(values, {}))));
  }
}

}  // namespace agon::scenario
