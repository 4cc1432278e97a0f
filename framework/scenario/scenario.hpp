// A scenario's tournaments and analyses, checked, with their components made.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "config/shapes.hpp"
#include "model/plan.hpp"
#include "registry/factory.hpp"
#include "scenario/entry_source.hpp"
#include "scenario/expectation.hpp"
#include "scenario/kept_cells.hpp"
#include "scenario/sweep.hpp"

namespace agon::scenario {

/// A tournament that can be played, with the factory that owns its components.
struct ReadyTournament {
  std::unique_ptr<registry::Factory> factory;
  tournament::Plan plan;
  std::int64_t matches = 0;
};

struct ReadyAnalysis {
  std::unique_ptr<registry::Factory> factory;
  registry::MadeAnalyzer analyzer;
};

/// What tournaments and analyses have in common. A sweep's cells are made one by one as they run.
template <class Ready>
struct Item {
  std::string name;
  std::string about;
  config::Place place;
  std::vector<Expectation> expectations;
  std::optional<Ready> single;
  std::optional<Sweep> sweep;
  std::unique_ptr<KeptCells<Ready>> kept_cells = std::make_unique<KeptCells<Ready>>();
};

struct TournamentItem : Item<ReadyTournament> {
  std::int64_t matches = 0;
};
using AnalysisItem = Item<ReadyAnalysis>;

/// A list's items, or nothing after a problem if they are past the limit. `list` may be null.
std::vector<const config::Node*> items_of(const config::Node* list, config::Problems& problems);

/// What all luck comes from.
struct Seed {
  std::string text;
  std::optional<std::uint64_t> number;  ///< Nothing when it is secret.
};

class Scenario {
 public:
  /// Takes its own of the top `keys`, and adds to `problems`; throws them if they are too many to
  /// go on. `file` is empty for a scenario that came from no file.
  Scenario(config::Settings& keys, fs::path file, Seed seed, registry::Environment& environment,
           EntrySource& entries, config::Problems& problems);

  /// One cell of the item's sweep. Each throws Refusal if the cell is undefined.
  ReadyTournament cell(const TournamentItem& item, std::int64_t index) const;
  ReadyAnalysis cell(const AnalysisItem& item, std::int64_t index) const;

  registry::Environment& environment() const { return environment_; }
  const fs::path& file() const { return file_; }
  Context& context() const { return environment_.context; }
  /// Nothing when it is secret.
  std::optional<std::uint64_t> seed() const { return seed_.number; }
  /// A number that only the owner of a secret seed can know; nothing if the seed is open.
  std::optional<std::uint64_t> secret_for(std::string_view purpose) const {
    return seed() ? std::nullopt : std::optional(seed_for("secret", purpose));
  }
  /// One way, so that nothing that is stored or shown gives a secret seed away.
  std::uint64_t seed_for(std::string_view kind, std::string_view name) const;

 private:
  void read_items(config::Settings& keys, config::Problems& problems);
  void check_tournament(TournamentItem& item, const config::Node& node, config::Problems& problems);
  void check_analysis(AnalysisItem& item, const config::Node& node, config::Problems& problems);
  void claim_output(const fs::path& path, const config::Node& at, config::Problems& problems);
  /// Each returns nothing after adding to `problems`. `spec` lacks the keys of `Item`.
  std::optional<ReadyTournament> make(const TournamentItem& item, const config::Node& spec,
                                      config::Problems& problems) const;
  std::optional<ReadyAnalysis> make(const AnalysisItem& item, const config::Node& spec,
                                    config::Problems& problems) const;
  /// Makes each cell of the item's sweep, and shows it to `inspect`.
  template <class SomeItem, class Inspect>
  void check_cells(SomeItem& item, config::Problems& problems, Inspect inspect);
  template <class SomeItem>
  auto kept_or_made(const SomeItem& item, std::int64_t index) const;

  fs::path file_;
  Seed seed_;
  registry::Environment& environment_;
  EntrySource& entries_;
  std::int64_t meetings_ = 0;
  std::mutex outputs_mutex_;
  std::set<fs::path> outputs_;

 public:
  std::string title;
  std::string about;
  std::vector<TournamentItem> tournaments;
  std::vector<AnalysisItem> analyses;
};

}  // namespace agon::scenario
