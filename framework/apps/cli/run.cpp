#include <agon/words.hpp>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "report/report.hpp"
#include "report/trials.hpp"

namespace agon::cli {
namespace {

std::string overview_text(const engine::Overview& overview) {
  const auto cells = [](const engine::Overview::Item& item) {
    return item.cells > 0 ? concat(" in ", counted(item.cells, "cell")) : "";
  };
  std::string text = report::roll_call_text(overview.roll);
  std::int64_t matches = 0;
  for (const auto& item : overview.tournaments) {
    text += concat("tournament ", item.name, ": ", counted(item.matches, "match", "matches"),
                   cells(item), "\n");
    matches += item.matches;
  }
  for (const auto& item : overview.analyses)
    text += concat("analysis ", item.name, cells(item), "\n");
  return concat(text, "The scenario is sound. Its tournaments have ",
                counted(matches, "match", "matches"), " in all.\n");
}

engine::Options options_of(const Invocation& invocation, const fs::path& file) {
  engine::Options options{
      .seed = seed_of(invocation),
      .sandbox = !invocation.has("--no-sandbox"),
      .out = invocation.value("--out").value_or("results/" + safe_file_name(file.stem().string())),
      .fresh = invocation.has("--fresh"),
      // The report holds no path of the machine.
      .command = "agon run " + shell_word(file.is_absolute() ? file.filename() : file),
      .on_roll_call = [](const auto& roll) { print(report::roll_call_text(roll) + "\n"); }};
  for (const std::string& path : invocation.values("--plugins")) {
    options.command += " --plugins " + shell_word(path);
  }
  return options;
}

Exit run_file(const Invocation& invocation) {
  const engine::Source source{*invocation.value("scenario")};
  engine::Options options = options_of(invocation, source.file);
  const engine::Rank rank = engine::join_ranks(Installation::of_program());
  options.ranks = rank.link;
  Program program(invocation, rank);
  if (!rank.is_first) return program.engine.serve(source, options) ? Exit::done : Exit::interrupted;
  if (invocation.has("--dry-run")) {
    const engine::Overview overview = program.engine.check(source, options);
    print(overview_text(overview));
    for (const auto& remark : overview.roll.remarks) {
      if (remark.word == "warning") say_warning(remark.why);
    }
    return Exit::done;
  }
  const engine::Outcome outcome = program.engine.run(source, options);
  print(report::summary_text(outcome.results) + "\n");
  for (const auto& [what, path] : outcome.files) print(concat(what, ": ", path.string(), "\n"));
  for (const std::string& warning : outcome.warnings) say_warning(warning);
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
          {"agon run league.yaml", "agon run league.yaml --seed 2 --out results/again",
           "mpirun agon run league.yaml"},
          run_file};
}

}  // namespace agon::cli
