#include "apps/cli/check.hpp"

#include <agon/words.hpp>
#include <limits>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"

namespace agon::cli {
namespace {

checking::Checkup checkup_of(const Invocation& invocation, const Context& context) {
  checking::Checkup checkup{.context = context, .on_findings = print};
  checkup.request.parameters =
      spec_from_words("", invocation.values("parameters")).without({"type"});
  ConformanceOptions& options = checkup.request.options;
  options.seed = seed_of(invocation).value_or(options.seed);
  options.matches = static_cast<int>(
      integer_option(invocation, "--matches", {1, 1'000'000}).value_or(options.matches));
  if (invocation.has("--matches"))
    options.turns_per_check = std::numeric_limits<std::int64_t>::max();
  checkup.patience_seconds = static_cast<int>(
      integer_option(invocation, "--patience", {1, 3600}).value_or(checkup.patience_seconds));
  return checkup;
}

void refuse_options(const Invocation& invocation, std::initializer_list<const char*> flags,
                    const char* owner) {
  for (const char* flag : flags) {
    if (invocation.has(flag))
      throw Refusal(concat(flag, " is only for checking ", owner, "; leave it out"));
  }
}

Exit check_subject(const Invocation& invocation) {
  const std::string subject = *invocation.value("subject");
  const bool is_entry =
      invocation.has("--game") || invocation.has("--scenario") || engine::is_entry_name(subject);
  if (is_entry && fs::path(subject).extension() != ".so") {
    refuse_options(invocation, {"--patience", "--seed"}, "a game or plugin");
    return check_entry(invocation);
  }
  refuse_options(invocation, {"--game", "--scenario", "--command", "--save", "--no-sandbox"},
                 "an entry");
  Program program(invocation);
  checking::Checkup checkup = checkup_of(invocation, program.context);
  std::string findings;
  if (invocation.has("--json")) checkup.on_findings = [&](auto more) { findings += more; };
  const bool passed = program.engine.check_component(subject, checkup);
  const Value document =
      Value::map({{"subject", subject}, {"passed", passed}, {"findings", findings}});
  print(invocation.has("--json") ? document.to_json(2) + "\n"
                                 : concat(subject, passed ? " passes.\n" : " fails.\n"));
  return passed ? Exit::done : Exit::check_failed;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Try a plugin or game for conformance, or an entry as a tournament would",
      {{"subject",
        "A plugin's library, folder or .py file, a game's name, or an entry's file, folder or zip"},
       {"parameters", "The game's parameters as key=value", Operand::Count::any}},
      {{"--matches", "N",
        "For each check of a game [200], or an entry's against each opponent [20]"},
       seed_option(),
       {"--patience", "SECONDS",
        "How long a game may take over one match before it counts as hung [10]"},
       {"--game", "GAME", "Try the entry in this game, against random and best"},
       {"--scenario", "FILE", "Try the entry with this scenario's rules, limits and opponents"},
       {"--command", "WORDS", "The entry is a folder in which this program speaks the protocol"},
       {"--save", "FILE", "Write the question at which the entry first faulted"},
       {"--no-sandbox", "", "Run the entry without isolation, with all of your rights"},
       json_option(),
       plugins_option()},
      {"agon check build/libpebbles.so", "agon check pebbles.py", "agon check GAME players=4",
       "agon check bot.py --game GAME", "agon check mine.zip --scenario practice.yaml"},
      check_subject};
}

}  // namespace agon::cli
