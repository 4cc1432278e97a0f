#include "scenario/scenario.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <atomic>
#include <limits>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/yaml.hpp"
#include "scenario/entry_shelf.hpp"
#include "scenario/grading_reader.hpp"
#include "scenario/names.hpp"
#include "scenario/tournament_reader.hpp"

namespace agon::scenario {
namespace {

using input::Node;
using input::Problems;

constexpr std::size_t most_items = 1000;
constexpr std::size_t most_seed_bytes = 4096;

const std::vector<std::string> item_keys{"name", "about", "sweep", "chart", "expect"};

/// Reads the keys that tournaments and analyses share. An item without a name is called `fallback`.
template <class SomeItem>
SomeItem& add_item(std::vector<SomeItem>& items, const Node& node, const char* kind,
                   const std::string& fallback, Problems& problems) {
  const auto is_taken = [&](const std::string& name) {
    return std::any_of(items.begin(), items.end(),
                       [&](const auto& one) { return one.name == name; });
  };
  input::Settings keys(node, kind, problems);
  SomeItem item;
  item.name = keys.text("name", fallback);
  if (const Node* name = node.find("name")) {
    check_name(item.name, *name, problems);
    if (is_taken(item.name)) {
      problems.malformed(*name, concat("the name \"", item.name, "\" is taken; choose another"));
    }
  }
  for (int number = 2; is_taken(item.name) && node.find("name") == nullptr; ++number) {
    item.name = concat(fallback, "_", number);
  }
  item.about = keys.text("about");
  item.place = node.place;
  item.expectations = read_expectations(keys.take("expect"), problems);
  item.sweep =
      Sweep::read(node.without(item_keys), keys.take("sweep"), keys.take("chart"), problems);
  return items.emplace_back(std::move(item));
}

std::string type_written(const Node* spec) {
  const Node* type = spec != nullptr && spec->is_map() ? spec->find("type") : spec;
  return type != nullptr ? lower_case(type->text) : "";
}

bool has_sweep(const Node& node) {
  const Node* sweep = node.find("sweep");
  return sweep != nullptr && !sweep->is_null();
}

std::vector<const Node*> items_of(const Node* list, Problems& problems) {
  if (list == nullptr) return {};
  if (list->items.size() <= most_items) return list->as_items();
  problems.malformed(*list,
                     concat("the list is past the limit of ", grouped(most_items), " items"));
  return {};
}

}  // namespace

std::unique_ptr<Scenario> Scenario::from_file(const fs::path& path, const Overrides& overrides,
                                              Pool& pool) {
  const Node root = input::parse_yaml(read_file(path, input::most_yaml_bytes), path.string());
  return std::make_unique<Scenario>(root, path, overrides, pool);
}

Scenario::Scenario(const Node& root, const fs::path& file, const Overrides& overrides, Pool& pool)
    : file_(file),
      environment_(std::make_unique<plugins::Environment>(catalogue_, pool, file.parent_path())),
      entries_(std::make_unique<EntryShelf>(*environment_, overrides.sandbox)) {
  Problems problems(file.string());
  input::Settings keys(root, "a scenario", problems);
  problems.throw_if_any();
  // Without its plugins, every name that they define would be one more error.
  load_plugins(keys.take("plugins"), overrides, problems);
  problems.throw_if_any();

  if (!file.empty()) entries_->keep_secret(file);
  title = keys.text("title");
  about = keys.text("about");
  read_seed(keys, overrides, problems);
  for (const Node* node : items_of(keys.take("tournaments"), problems))
    read_tournament(*node, problems);
  for (const Node* node : items_of(keys.take("analyses"), problems)) read_analysis(*node, problems);
  if (const Node* node = keys.take("grading")) grading = read_grading(*node, *this, problems);
  uses_aliases = keys.get("aliases", Shape::flag(), false).as_bool();
  keys.refuse_others();
  if (problems.empty() && tournaments.empty() && analyses.empty()) {
    problems.malformed(root, "there is nothing to run; add \"tournaments\" or \"analyses\"");
  }
  problems.throw_if_any();
}

Scenario::~Scenario() = default;

void Scenario::load_plugins(const Node* paths, const Overrides& overrides, Problems& problems) {
  catalogue_ = plugins::Catalogue::load(overrides.plugins);
  for (const Node* path : items_of(paths, problems)) {
    try {
      if (!path->is_scalar()) throw Refusal("a plugin must be a path, not " + path->described());
      catalogue_.add_path(environment_->locate(path->text));
    } catch (const Refusal& refusal) {
      problems.malformed(*path, refusal.what());
    }
  }
}

void Scenario::read_seed(input::Settings& keys, const Overrides& overrides, Problems& problems) {
  const Value written =
      keys.get("seed", Shape::integer({0, std::numeric_limits<std::int64_t>::max()}));
  const Node* secret = keys.take("seed_file");
  if (secret != nullptr && !written.is_null()) {
    problems.malformed(*secret, "give seed or seed_file, not both");
  }
  if (secret == nullptr || overrides.seed) {
    seed = overrides.seed.value_or(written.is_null() ? 1 : written.as_integer());
    seed_text_ = std::to_string(*seed);
    return;
  }
  entries_->keep_secret(environment_->locate(secret->text));
  try {
    seed_text_ =
        trimmed(decode_text(read_file(environment_->locate(secret->text), most_seed_bytes)));
    if (seed_text_.empty()) throw Refusal(secret->text + " is empty; put a long random text in it");
  } catch (const Refusal& refusal) {
    problems.malformed(*secret, refusal.what());
  }
}

std::uint64_t Scenario::seed_for(std::string_view kind, std::string_view name) const {
  return one_way_seed(Value::list({seed_text_, kind, name}).to_json());
}

std::optional<ReadyTournament> Scenario::make_tournament(const std::string& name, const Node& spec,
                                                         Problems& problems) const {
  return read_tournament_plan(name, seed_for("tournament", name), spec, *environment_, *entries_,
                              problems);
}

std::optional<ReadyAnalysis> Scenario::make_analysis(const std::string& name, const Node& spec,
                                                     Problems& problems) const {
  auto workshop = std::make_unique<plugins::Workshop>(*environment_, seed_for("analysis", name));
  auto analyzer = workshop->make_analyzer(spec, problems);
  if (!analyzer) return std::nullopt;
  return ReadyAnalysis{std::move(workshop), std::move(*analyzer)};
}

void Scenario::read_tournament(const Node& node, Problems& problems) {
  TournamentItem& item =
      add_item(tournaments, node, "a tournament", type_written(node.find("game")), problems);
  plugins::KnownTournament& known = environment_->tournaments[item.name];
  known.is_swept = has_sweep(node);
  if (item.sweep) {
    std::atomic<std::int64_t> matches = 0;
    item.sweep->check(environment_->pool, problems, [&](const Node& cell, Problems& of_cell) {
      if (const auto ready = make_tournament(item.name, cell, of_cell)) matches += ready->matches;
    });
    item.matches = matches;
    for (const Expectation& one : item.expectations) {
      if (one.path.starts_with("sweep.") || one.path == "matches") continue;
      problems.malformed(
          one.wanted,
          concat("a sweep has a result for each cell, so write sweep.VALUE.", one.path));
    }
  } else if (node.is_map() && !known.is_swept) {
    item.single = make_tournament(item.name, node.without(item_keys), problems);
  }
  if (!item.single) return;
  item.single->plan.about = item.about;
  item.matches = item.single->matches;
  known = before_play(item.single->plan);
  check_expected_paths(item.single->plan, node.find("expect"), problems);
}

void Scenario::read_analysis(const Node& node, Problems& problems) {
  AnalysisItem& item = add_item(analyses, node, "an analysis", type_written(&node), problems);
  if (item.sweep) {
    item.sweep->check(environment_->pool, problems, [&](const Node& cell, Problems& of_cell) {
      make_analysis(item.name, cell, of_cell);
    });
  } else if (node.is_map() && !has_sweep(node)) {
    item.single = make_analysis(item.name, node.without(item_keys), problems);
  }
}

}  // namespace agon::scenario
