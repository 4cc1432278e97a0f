// The one door to agon. It returns data and prints nothing; what it has to say meanwhile goes to
// the context's listener. Bad input throws Refusal, and a stop Interrupted.
#pragma once

#include <memory>

#include "base/context.hpp"
#include "base/residents.hpp"
#include "engine/check/check.hpp"
#include "engine/entry_check.hpp"
#include "engine/picture.hpp"
#include "engine/run/request.hpp"
#include "session/session.hpp"

namespace agon::engine {

using run::Options;
using run::Outcome;
using run::Overview;
using run::Source;

struct Components;
struct Practice;
struct PracticeResult;
struct Question;
struct Reply;

/// Numbers, with a row for each match.
struct MatchRows {
  std::vector<std::string> columns;
  std::vector<double> cells;  ///< Row after row.
};

/// For one thread at a time. Engines with contexts of their own do not disturb each other.
class Engine {
 public:
  /// `plugins` are libraries or folders, loaded besides the bundled ones when first needed.
  explicit Engine(Context& context, std::vector<fs::path> plugins = {}, Residents residents = {});
  ~Engine();

  /// One more resident.
  void admit(const Plugin& plugin);

  /// Checks a scenario and tries its entries, but plays no tournament.
  Overview check(const Source& source, const Options& options = {});
  Outcome run(const Source& source, const Options& options = {});
  /// As a scenario of just this analysis, except that its refusal is thrown.
  Outcome analyze(const config::Node& spec, const Options& options = {});
  /// The same, for a game that may be pasted as text. See question.hpp.
  Reply ask(const Question& question);
  /// The matches that `analyze` adds up for a spec of `simulate`: payoffs, moves and measures.
  MatchRows simulate(const config::Node& spec, const Options& options = {});
  /// The part of any rank but the first in `run` or `check`. False if it was interrupted.
  bool serve(const Source& source, const Options& options);

  /// A map of games, strategies and analyzers: each a list of name, about and plugin.
  Value list();
  /// Of all the components that go by this name. `parameters` are a game's.
  std::vector<Value> describe(const std::string& name, const config::Node& parameters);
  /// A JSON Schema of scenarios.
  Value schema();

  /// Games and strategies live as long as the engine.
  AnyGame game(const config::Node& spec);
  /// Plain text, with a blank line between paragraphs. Its `about`, if it states no rules.
  std::string rules_of(const AnyGame& game);
  /// The `facts` of its description, with its `about` and `rules`.
  Value facts_of(const AnyGame& game);
  AnyStrategy strategy(const config::Node& spec, const AnyGame& game);
  /// The game's strongest that is loaded. Making it can take seconds.
  AnyStrategy strongest(const AnyGame& game, const Value& last_resort = "mcts");
  static Session start(const AnyGame& game, std::uint64_t seed,
                       Session::Chance chance = Session::Chance::dealt);
  /// Shows one deal of a tournament in a run's folder.
  void replay(const fs::path& folder, const std::string& tournament,
              const results::ReplayRequest& request, const results::ShowMatch& show);

  /// A verdict for each of the scenario's tournaments that take entries.
  std::vector<EntryVerdict> check_entry(const EntryCheck& request);
  /// What practice for a course holds, without an entry: its `title`, its `tournaments`, and an
  /// `identity` that changes whenever a result might. Throws if no entry could practise.
  Value practice_outline(const Practice& practice);
  /// A result for each of the outline's tournaments. See practice.hpp.
  std::vector<PracticeResult> practise(const Practice& practice, const fs::path& entry);
  /// Tries a game by its name, or all in a plugin by its path, in child processes. Call it only
  /// while this process has a single thread.
  bool check_component(const std::string& subject, checking::Checkup checkup);
  /// An autograder that marks one hand-in by the scenario's gauntlets, as the bytes of a zip.
  std::string gradescope_zip(const Source& source);
  /// Makes a folder with a game, strategy, analyzer, bot or course, and returns its files' paths.
  std::vector<std::string> make_project(const std::string& kind, const fs::path& folder,
                                        const std::optional<std::string>& game,
                                        bool in_python = false);

 private:
  Components& components();
  std::string about(const AnyGame& game);

  Context& context_;
  std::vector<fs::path> plugins_;
  Residents residents_;
  std::unique_ptr<Components> components_;
};

/// This process among several that mpirun or srun started.
struct Rank {
  cluster::Link* link = nullptr;  ///< For `Options::ranks`.
  bool is_first = true;
  int cores = 1;  ///< Its share of the machine's.
};
/// Without a launcher it has no link, and all the cores.
Rank join_ranks(const Installation& installation);

/// The error's message, after the name of the plugin in which it arose, if it did.
std::string explained(const Error& error);

}  // namespace agon::engine
