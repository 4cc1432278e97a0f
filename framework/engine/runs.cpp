// Scenarios, checked and run.
#include <agon/words.hpp>

#include "cluster/launcher.hpp"
#include "engine/engine.hpp"
#include "engine/run/manifest.hpp"
#include "engine/run/results_folder.hpp"
#include "engine/run/roll_call.hpp"
#include "engine/run/service.hpp"

namespace agon::engine {
namespace {

/// A scenario on the first rank. The others are sent home however it ends, even unread.
class Undertaking {
 public:
  Undertaking(Context& context, const std::vector<fs::path>& plugins, const Residents& residents,
              const Source& source, const Options& options)
      : context_(context),
        options_(options),
        coordinator_(options.ranks != nullptr
                         ? std::make_unique<cluster::Coordinator>(*options.ranks, context)
                         : nullptr),
        loaded_(context, plugins, source, options, residents) {
    if (!coordinator_) return;
    coordinator_->admit_workers(run::manifest_of(loaded_, options));
    context.log(Level::info, concat(coordinator_->ranks(), " ranks agree, with ",
                                    coordinator_->threads(), " threads in all"));
  }

  const run::LoadedScenario& loaded() const { return loaded_; }

  Outcome carry_out() {
    if (options_.out) folder_.emplace(*options_.out, loaded_, options_.fresh);
    const run::Means means{folder_ ? &folder_->store() : nullptr, coordinator_.get()};
    const results::RollCall roll = run::roll_call(loaded_, means.store);
    if (options_.on_roll_call && roll.entries > 0) options_.on_roll_call(roll);
    Outcome outcome = run::run_scenario(loaded_, means);
    run::note_unrepeatable(roll, outcome);
    if (coordinator_) {
      context_.log(Level::info, concat("tasks done by each rank: ", coordinator_->tasks_by_rank()));
    }
    const std::optional<std::uint64_t> seed = outcome.results.seed;
    if (!options_.command.empty()) {
      outcome.results.command = options_.command + (seed ? concat(" --seed ", *seed) : "");
    }
    return outcome;
  }

  void write(Outcome& outcome) {
    if (folder_) folder_->finish(outcome);
  }

 private:
  Context& context_;
  const Options& options_;
  std::unique_ptr<cluster::Coordinator> coordinator_;
  run::LoadedScenario loaded_;
  std::optional<run::ResultsFolder> folder_;
};

}  // namespace

Overview Engine::check(const Source& source, const Options& options) {
  const Undertaking undertaking(context_, plugins_, residents_, source, options);
  const scenario::Scenario& scenario = undertaking.loaded().scenario();
  const auto cells = [](const auto& item) { return item.sweep ? item.sweep->cell_count() : 0; };
  Overview overview;
  for (const auto& item : scenario.tournaments) {
    overview.tournaments.push_back({item.name, cells(item), item.matches});
  }
  for (const auto& item : scenario.analyses) overview.analyses.push_back({item.name, cells(item)});
  overview.roll = run::roll_call(undertaking.loaded(), nullptr);
  return overview;
}

Outcome Engine::run(const Source& source, const Options& options) {
  Undertaking undertaking(context_, plugins_, residents_, source, options);
  Outcome outcome = undertaking.carry_out();
  undertaking.write(outcome);
  return outcome;
}

Outcome Engine::analyze(const config::Node& spec, const Options& options) {
  config::Node root = config::Node::empty_map();
  if (const config::Node* type = spec.is_map() ? spec.find("type") : &spec)
    root.set("title", *type);
  root.set("analyses", spec);
  Undertaking undertaking(context_, plugins_, residents_, {.tree = std::move(root)}, options);
  Outcome outcome = undertaking.carry_out();
  outcome.refusals.throw_if_any();
  undertaking.write(outcome);
  return outcome;
}

bool Engine::serve(const Source& source, const Options& options) {
  return run::serve_scenario(context_, plugins_, source, options);
}

Rank join_ranks(const Installation& installation) {
  cluster::Link* const link = cluster::join_ranks(installation);
  if (link == nullptr) return {.cores = available_cores()};
  return {link, link->rank() == 0, cluster::share_of_cores(*link)};
}

}  // namespace agon::engine
