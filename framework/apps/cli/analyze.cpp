#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "report/report.hpp"
#include "report/sentences.hpp"

namespace agon::cli {
namespace {

Exit analyze_once(const Invocation& invocation) {
  const std::string type = *invocation.value("type");
  const std::vector<std::string> assignments = invocation.values("parameters");
  engine::Options options{.seed = seed_of(invocation),
                          .out = invocation.value("--out"),
                          .command = "agon analyze " + shell_word(type)};
  for (const std::string& word : assignments) options.command += " " + shell_word(word);
  Program program(invocation);
  const engine::Outcome outcome =
      program.engine.analyze(spec_from_words(type, assignments), options);

  for (const std::string& warning : outcome.warnings) say_warning(warning);
  const results::Analysis& analysis = outcome.results.analyses.front();
  print(invocation.has("--json") ? report::analysis_document(analysis).to_json(2) + "\n"
                                 : report::analysis_text(analysis));
  for (const std::string& miss : report::missed_expectations(outcome.results)) {
    say_error("missed " + miss);
  }
  if (options.out)
    program.context.log(Level::info, "report: " + outcome.files.back().second.string());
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
