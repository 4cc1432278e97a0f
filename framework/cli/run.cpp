#include <agon/words.hpp>

#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "report/report.hpp"
#include "run/outputs.hpp"
#include "run/roll_call.hpp"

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

Exit run_file(const Invocation& invocation) {
  const bool is_quiet = invocation.has("--quiet");
  if (is_quiet) log::be_quiet();
  const fs::path file = *invocation.value("scenario");
  Pool pool(jobs_of(invocation));
  const auto scenario = scenario::Scenario::from_file(file, overrides_of(invocation), pool);
  if (invocation.has("--dry-run")) {
    print(run::roll_call(*scenario, {.shows_progress = !is_quiet}) + plan_in_words(*scenario));
    return Exit::done;
  }

  const fs::path folder =
      invocation.value("--out").value_or("results/" + safe_file_name(file.stem().string()));
  store::Store store(folder, invocation.has("--fresh"));
  const run::Options options{.store = &store, .shows_progress = !is_quiet};
  if (const std::string roll = run::roll_call(*scenario, options); !roll.empty())
    print(roll + "\n");
  run::Outcome outcome = run::run_scenario(*scenario, options);
  outcome.results.command = reproducing_command(*scenario, invocation);
  const std::string pointers = run::write_outputs(*scenario, outcome.results, folder);
  print(concat(report::summary_text(outcome.results), "\n", pointers));
  outcome.refusals.throw_if_any();
  return outcome.meets_expectations() ? Exit::done : Exit::check_failed;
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
          {"agon run league.yaml", "agon run league.yaml --seed 2 --out results/again"},
          run_file};
}

}  // namespace agon::cli
