#include "scenario/scenario.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <atomic>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "scenario/entry_strategy.hpp"
#include "scenario/expected_paths.hpp"
#include "scenario/names.hpp"
#include "scenario/tournament_reader.hpp"
#include "tournament/tournament.hpp"

namespace agon::scenario {
namespace {

using config::Node;
using config::Problems;

// Limit (Scenarios): tournaments, analyses or `plugins`, each
constexpr std::size_t most_items = 1000;
// Limit (Sweeps): cells in all sweeps
constexpr std::int64_t most_cells_in_all = 1'000'000;
// Limit (Scenarios): pairs of entrants that meet, in all tournaments without a sweep
constexpr std::int64_t most_meetings_in_all = 1'000'000;

/// Reads the keys that tournaments and analyses share. An item without a name is called `fallback`.
template <class SomeItem>
const SomeItem& add_item(std::vector<SomeItem>& items, const Node& node, const char* kind,
                         const std::string& fallback, std::set<std::string>& taken,
                         Problems& problems) {
  config::Settings keys(node, kind, problems);
  SomeItem item;
  item.name = keys.text("name", fallback);
  if (const Node* name = node.find("name")) {
    check_name(item.name, *name, problems);
    if (taken.contains(item.name)) {
      problems.malformed(*name, concat("the name \"", item.name, "\" is taken; choose another"));
    }
  }
  for (int number = 2; taken.contains(item.name) && node.find("name") == nullptr; ++number) {
    item.name = concat(fallback, "_", number);
  }
  taken.insert(item.name);
  item.about = keys.text("about");
  item.place = node.place;
  item.expectations = read_expectations(keys.take("expect"), problems);
  item.sweep =
      Sweep::read(node.without(item_keys), keys.take("sweep"), keys.take("chart"), problems);
  return items.emplace_back(std::move(item));
}

std::string type_written(const Node* spec) {
  const Node* type = spec != nullptr && spec->is_map() ? spec->find("type") : spec;
  return type != nullptr ? canonical_name(type->text) : "";
}

bool has_sweep(const Node& node) {
  const Node* sweep = node.find("sweep");
  return sweep != nullptr && !sweep->is_null();
}

}  // namespace

std::vector<const Node*> items_of(const Node* list, Problems& problems) {
  if (list == nullptr) return {};
  if (list->items.size() <= most_items) return list->as_items();
  problems.malformed(*list,
                     concat("the list is past the limit of ", grouped(most_items), " items"));
  return {};
}

Scenario::Scenario(config::Settings& keys, fs::path file, Seed seed,
                   registry::Environment& environment, EntrySource& entries, Problems& problems)
    : file_(std::move(file)),
      seed_(std::move(seed)),
      environment_(environment),
      entries_(entries),
      title(keys.heading("title")),
      about(keys.text("about")) {
  offer_entries_as_strategies(entries, environment);
  read_items(keys, problems);
}

std::uint64_t Scenario::seed_for(std::string_view kind, std::string_view name) const {
  return one_way_seed(Value::list({seed_.text, kind, name}).to_json());
}

std::optional<ReadyTournament> Scenario::make(const TournamentItem& item, const Node& spec,
                                              Problems& problems) const {
  return read_tournament_plan(item.name, seed_for("tournament", item.name), spec, environment_,
                              entries_, problems);
}

std::optional<ReadyAnalysis> Scenario::make(const AnalysisItem& item, const Node& spec,
                                            Problems& problems) const {
  auto factory = std::make_unique<registry::Factory>(environment_, seed_for("analysis", item.name));
  auto analyzer = factory->make_analyzer(spec, problems);
  if (!analyzer) return std::nullopt;
  return ReadyAnalysis{std::move(factory), std::move(*analyzer)};
}

template <class SomeItem>
auto Scenario::kept_or_made(const SomeItem& item, std::int64_t index) const {
  auto ready = item.kept_cells->take(index);
  if (ready) return std::move(*ready);
  Problems problems;
  ready = make(item, item.sweep->cell(index), problems);
  problems.throw_if_any();
  return std::move(*ready);
}

ReadyTournament Scenario::cell(const TournamentItem& item, std::int64_t index) const {
  return kept_or_made(item, index);
}

ReadyAnalysis Scenario::cell(const AnalysisItem& item, std::int64_t index) const {
  return kept_or_made(item, index);
}

template <class SomeItem, class Inspect>
void Scenario::check_cells(SomeItem& item, Problems& problems, Inspect inspect) {
  SweptPaths paths;
  item.sweep->check(context().pool, problems, [&](std::int64_t index, Problems& of_cell) {
    const auto start = std::chrono::steady_clock::now();
    auto ready = make(item, item.sweep->cell(index), of_cell);
    if (!ready) return;
    inspect(*ready, of_cell);
    if (!item.expectations.empty()) paths.add(*ready);
    item.kept_cells->offer(index, std::move(*ready), std::chrono::steady_clock::now() - start);
  });
  paths.check(*item.sweep, item.expectations, problems);
}

/// All are counted before any is made, so that too many cells are refused at once.
void Scenario::read_items(config::Settings& keys, Problems& problems) {
  const std::vector<const Node*> played = items_of(keys.take("tournaments"), problems);
  const std::vector<const Node*> analysed = items_of(keys.take("analyses"), problems);
  std::set<std::string> names;
  std::int64_t cells = 0;
  const auto count = [&](const auto& item, const Node& node) {
    cells += item.sweep ? item.sweep->cell_count() : 0;
    if (cells > most_cells_in_all) {
      problems.malformed(node,
                         concat("the sweeps are past the limit of ", grouped(most_cells_in_all),
                                " cells in all; split the scenario"));
    }
    if (cells > most_cells_in_all || problems.are_plenty()) problems.throw_if_any();
  };
  for (const Node* node : played) {
    count(add_item(tournaments, *node, "a tournament", type_written(node->find("game")), names,
                   problems),
          *node);
  }
  for (const Node* node : analysed) {
    count(add_item(analyses, *node, "an analysis", type_written(node), names, problems), *node);
  }
  for (std::size_t i = 0; i < played.size() + analysed.size(); ++i) {
    context().stop.check();
    if (i < played.size()) {
      check_tournament(tournaments[i], *played[i], problems);
    } else {
      check_analysis(analyses[i - played.size()], *analysed[i - played.size()], problems);
    }
    if (problems.are_plenty()) problems.throw_if_any();
  }
}

void Scenario::check_tournament(TournamentItem& item, const Node& node, Problems& problems) {
  registry::KnownTournament& known = environment_.tournaments[item.name];
  known.is_swept = has_sweep(node);
  if (item.sweep) {
    std::atomic<std::int64_t> matches = 0;
    check_cells(item, problems, [&](const ReadyTournament& ready, Problems& of_cell) {
      if (ready.plan.keep_matches) of_cell.malformed(node, "a sweep cannot have keep_matches");
      matches += ready.matches;
      if (matches <= tournament::most_matches) return;
      of_cell.malformed(
          node, concat("its cells are past the limit of ", grouped(tournament::most_matches),
                       " matches in a tournament; use fewer `deals`"));
    });
    item.matches = matches;
  } else if (node.is_map() && !known.is_swept) {
    item.single = make(item, node.without(item_keys), problems);
  }
  if (!item.single) return;
  meetings_ += tournament::count_meetings(item.single->plan);
  if (meetings_ > most_meetings_in_all) {
    problems.malformed(
        node, concat("the tournaments are past the limit of ", grouped(most_meetings_in_all),
                     " pairs of entrants that meet; split the scenario"));
    problems.throw_if_any();
  }
  item.single->plan.about = item.about;
  item.matches = item.single->matches;
  known = before_play(item.single->plan);
  check_expected_paths(*item.single, item.expectations, problems);
}

void Scenario::check_analysis(AnalysisItem& item, const Node& node, Problems& problems) {
  const auto claim_outputs = [&](const ReadyAnalysis& ready, Problems& found) {
    for (const fs::path& path : ready.analyzer.outputs) claim_output(path, node, found);
  };
  if (item.sweep) {
    check_cells(item, problems, claim_outputs);
  } else if (node.is_map() && !has_sweep(node)) {
    item.single = make(item, node.without(item_keys), problems);
    if (!item.single) return;
    claim_outputs(*item.single, problems);
    check_expected_paths(*item.single, item.expectations, problems);
  }
}

void Scenario::claim_output(const fs::path& path, const Node& at, Problems& problems) {
  std::error_code ignored;
  const std::string name = path.filename().string();
  const std::lock_guard lock(outputs_mutex_);
  if (fs::equivalent(path, file_, ignored)) {
    problems.malformed(at,
                       concat("it would write over the scenario ", name, "; name another file"));
  } else if (!outputs_.insert(fs::absolute(path, ignored).lexically_normal()).second) {
    problems.malformed(at,
                       concat(name,
                              " would be written more than once, and only the last kept; "
                              "give each analysis, and each cell of a sweep, a file of its own"));
  }
}

}  // namespace agon::scenario
