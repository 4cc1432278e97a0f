#include <agon/words.hpp>

#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cluster/coordinator.hpp"
#include "cluster/launcher.hpp"
#include "report/report.hpp"
#include "run/manifest.hpp"
#include "run/results_folder.hpp"
#include "run/roll_call.hpp"
#include "run/service.hpp"
#include "scenario/entry_shelf.hpp"

namespace agon::cli {
namespace {

std::string plan_in_words(const scenario::Scenario& scenario) {
  const auto cells = [](const auto& item) {
    return item.sweep ? concat(" in ", counted(item.sweep->cell_count(), "cell")) : "";
  };
  std::string text;
  std::int64_t matches = 0;
  for (const auto& item : scenario.tournaments) {
    text += concat("tournament ", item.name, ": ", counted(item.matches, "match", "matches"),
                   cells(item), "\n");
    matches += item.matches;
  }
  for (const auto& item : scenario.analyses)
    text += concat("analysis ", item.name, cells(item), "\n");
  return concat(text, "The scenario is sound. Its tournaments have ",
                counted(matches, "match", "matches"), " in all.\n");
}

std::string reproducing_command(const scenario::Scenario& scenario, const Invocation& invocation) {
  std::string command = "agon run " + shell_word(plugins::shown_path(scenario.file().string()));
  if (scenario.seed) command += concat(" --seed ", *scenario.seed);
  for (const std::string& path : invocation.values("--plugins"))
    command += " --plugins " + shell_word(path);
  return command;
}

/// Alone, or as rank 0.
Exit lead_run(const Invocation& invocation, Pool& pool, cluster::Coordinator* coordinator) {
  const bool is_quiet = invocation.has("--quiet");
  const fs::path file = *invocation.value("scenario");
  const scenario::Overrides overrides = overrides_of(invocation);
  const auto scenario = scenario::Scenario::from_file(file, overrides, pool);
  if (coordinator != nullptr) {
    coordinator->admit_workers(run::manifest_of(*scenario, overrides));
    log::info(concat(coordinator->ranks(), " ranks agree, with ", coordinator->threads(),
                     " threads in all"));
  }
  if (invocation.has("--dry-run")) {
    print(run::roll_call(*scenario, {.shows_progress = !is_quiet}).text + plan_in_words(*scenario));
    return Exit::done;
  }

  const fs::path folder =
      invocation.value("--out").value_or("results/" + safe_file_name(file.stem().string()));
  run::ResultsFolder out(folder, *scenario, invocation.has("--fresh"));
  scenario->entries().keep_secret(folder);
  const run::Options options{
      .store = &out.store(), .shows_progress = !is_quiet, .coordinator = coordinator};
  const run::RollCall roll = run::roll_call(*scenario, options);
  if (!roll.text.empty()) print(roll.text + "\n");
  run::Outcome outcome = run::run_scenario(*scenario, options);
  roll.add_to(outcome);
  if (coordinator != nullptr)
    log::info(concat("tasks done by each rank: ", coordinator->tasks_by_rank()));
  outcome.results.command = reproducing_command(*scenario, invocation);
  const std::string pointers = out.finish(outcome.results, outcome.warnings);
  print(concat(report::summary_text(outcome.results), "\n", pointers));
  for (const std::string& warning : outcome.warnings) log::warn(warning);
  outcome.refusals.throw_if_any();
  return outcome.meets_expectations() ? Exit::done : Exit::check_failed;
}

Exit run_file(const Invocation& invocation) {
  if (invocation.has("--quiet")) log::be_quiet();
  const int jobs = jobs_of(invocation);
  const scenario::Overrides overrides = overrides_of(invocation);
  cluster::Link* const link = cluster::join_ranks();
  if (link == nullptr) {
    Pool pool(jobs);
    return lead_run(invocation, pool, nullptr);
  }
  const int cores = cluster::share_of_cores(*link);
  Pool pool(invocation.has("--jobs") ? jobs : cores);
  if (link->rank() == 0) {
    cluster::Coordinator coordinator(*link, pool);
    return lead_run(invocation, pool, &coordinator);
  }
  log::be_quiet();
  const bool has_served =
      run::serve_scenario(*link, *invocation.value("scenario"), overrides, pool);
  return has_served ? Exit::done : Exit::interrupted;
}

}  // namespace

Command run_command() {
  return {"run",
          "Run a scenario's tournaments and analyses, and write a report",
          {{"scenario", "A YAML file"}},
          {{"--out", "DIR", "A new or empty folder, or an earlier run's to resume [results/NAME]"},
           jobs_option(),
           seed_option(),
           plugins_option(),
           {"--fresh", "", "Forget what an earlier run in that folder has played"},
           {"--dry-run", "", "Check everything and count the matches, but play none"},
           {"--quiet", "", "Show no progress; only results, warnings and errors"},
           {"--no-sandbox", "", "Run entries without isolation, with all of your rights"}},
          {"agon run league.yaml", "agon run league.yaml --seed 2 --out results/again",
           "mpirun agon run league.yaml"},
          run_file};
}

}  // namespace agon::cli
