#include <agon/words.hpp>

#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "report/report.hpp"
#include "report/sentences.hpp"
#include "run/results_folder.hpp"
#include "run/runner.hpp"

namespace agon::cli {
namespace {

Exit analyze_once(const Invocation& invocation) {
  const std::string type = *invocation.value("type");
  const std::vector<std::string> assignments = invocation.values("parameters");
  input::Node root = input::Node::empty_map();
  root.set("title", input::Node::scalar(type));
  root.set("analyses", spec_from_words(type, assignments));
  Pool pool(jobs_of(invocation));
  const scenario::Scenario scenario(root, {}, overrides_of(invocation), pool);

  const auto folder = invocation.value("--out");
  std::optional<run::ResultsFolder> out;
  if (folder) out.emplace(*folder, scenario, false);
  run::Outcome outcome = run::run_scenario(scenario, {.shows_progress = true});
  outcome.refusals.throw_if_any();
  for (const std::string& warning : outcome.warnings) log::warn(warning);

  const results::Analysis& analysis = outcome.results.analyses.front();
  print(invocation.has("--json") ? report::analysis_document(analysis).to_json(2) + "\n"
                                 : report::analysis_text(analysis));
  for (const std::string& miss : report::missed_expectations(outcome.results))
    log::error("missed " + miss);
  if (folder) {
    std::string& command = outcome.results.command = "agon analyze " + shell_word(type);
    for (const std::string& word : assignments) command += " " + shell_word(word);
    command += concat(" --seed ", *scenario.seed);
    out->finish(outcome.results, outcome.warnings);
    log::info("report: " + (fs::path(*folder) / "report.html").string());
  }
  return outcome.meets_expectations() ? Exit::done : Exit::check_failed;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Run one analysis without a scenario file",
          {{"type", "An analyzer, as agon list names it"},
           {"parameters", "Its parameters as key=value, with values in YAML", Operand::Count::any}},
          {json_option(),
           {"--out", "DIR", "Also write a report, with the charts, to this folder"},
           jobs_option(),
           seed_option(),
           plugins_option()},
          {"agon analyze simulate game=GAME matches=1e6",
           "agon analyze solve game=GAME game.PARAMETER=3 --json",
           "agon analyze simulate game=GAME 'sweep={game.players: [2, 3, 4]}' --out results/sweep"},
          analyze_once};
}

}  // namespace agon::cli
