// A scenario, checked whole: its plugins loaded and its components made.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "course/grading.hpp"
#include "input/shapes.hpp"
#include "plugins/workshop.hpp"
#include "scenario/expectation.hpp"
#include "scenario/kept_cells.hpp"
#include "scenario/sweep.hpp"
#include "tournament/plan.hpp"

namespace agon::scenario {

/// A tournament that can be played, with the workshop that owns its components.
struct ReadyTournament {
  std::unique_ptr<plugins::Workshop> workshop;
  tournament::Plan plan;
  std::int64_t matches = 0;
};

struct ReadyAnalysis {
  std::unique_ptr<plugins::Workshop> workshop;
  plugins::MadeAnalyzer analyzer;
};

/// What tournaments and analyses have in common. A sweep's cells are made one by one as they run.
template <class Ready>
struct Item {
  std::string name;
  std::string about;
  input::Place place;
  std::vector<Expectation> expectations;
  std::optional<Ready> single;
  std::optional<Sweep> sweep;
  std::unique_ptr<KeptCells<Ready>> kept_cells = std::make_unique<KeptCells<Ready>>();
};

struct TournamentItem : Item<ReadyTournament> {
  std::int64_t matches = 0;
};
using AnalysisItem = Item<ReadyAnalysis>;

/// What the command line adds to a scenario.
struct Overrides {
  std::optional<std::uint64_t> seed;
  std::vector<fs::path> plugins;
  bool sandbox = true;
};

class EntryShelf;

class Scenario {
 public:
  /// Throws BadInput with all that is wrong.
  static std::unique_ptr<Scenario> from_file(const fs::path& path, const Overrides& overrides,
                                             Pool& pool);
  /// `file` is empty for a scenario that came from the command line.
  Scenario(const input::Node& root, const fs::path& file, const Overrides& overrides, Pool& pool);
  ~Scenario();

  /// One cell of the item's sweep. Each throws Refusal if the cell is undefined.
  ReadyTournament cell(const TournamentItem& item, std::int64_t index) const;
  ReadyAnalysis cell(const AnalysisItem& item, std::int64_t index) const;

  plugins::Environment& environment() const { return *environment_; }
  const fs::path& file() const { return file_; }
  const EntryShelf& entries() const { return *entries_; }
  /// A number that only the owner of a secret seed can know; nothing if the seed is open.
  std::optional<std::uint64_t> secret_for(std::string_view purpose) const {
    return seed ? std::nullopt : std::optional(seed_for("secret", purpose));
  }
  /// One way, so that nothing that is stored or shown gives a secret seed away.
  std::uint64_t seed_for(std::string_view kind, std::string_view name) const;

 private:
  void load_plugins(const input::Node* paths, const Overrides& overrides,
                    input::Problems& problems);
  void read_seed(input::Settings& keys, const input::Node* marking, const Overrides& overrides,
                 input::Problems& problems);
  void read_items(input::Settings& keys, input::Problems& problems);
  void check_tournament(TournamentItem& item, const input::Node& node, input::Problems& problems);
  void check_analysis(AnalysisItem& item, const input::Node& node, input::Problems& problems);
  void claim_output(const fs::path& path, const input::Node& at, input::Problems& problems);
  /// Each returns nothing after adding to `problems`. `spec` lacks the keys of `Item`.
  std::optional<ReadyTournament> make(const TournamentItem& item, const input::Node& spec,
                                      input::Problems& problems) const;
  std::optional<ReadyAnalysis> make(const AnalysisItem& item, const input::Node& spec,
                                    input::Problems& problems) const;
  /// Makes each cell of the item's sweep, and shows it to `inspect`.
  template <class SomeItem, class Inspect>
  void check_cells(SomeItem& item, input::Problems& problems, Inspect inspect);
  template <class SomeItem>
  auto kept_or_made(const SomeItem& item, std::int64_t index) const;

  fs::path file_;
  std::string seed_text_;
  plugins::Catalogue catalogue_;
  std::unique_ptr<plugins::Environment> environment_;
  std::unique_ptr<EntryShelf> entries_;
  std::int64_t meetings_ = 0;
  std::mutex outputs_mutex_;
  std::set<fs::path> outputs_;

 public:
  std::string title;
  std::string about;
  std::optional<std::uint64_t> seed;  ///< Nothing when it is secret.
  std::vector<TournamentItem> tournaments;
  std::vector<AnalysisItem> analyses;
  std::optional<course::Grading> grading;
  bool uses_aliases = false;
};

}  // namespace agon::scenario
