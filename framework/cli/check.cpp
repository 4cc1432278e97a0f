#include "cli/check.hpp"

#include <agon/words.hpp>
#include <limits>

#include "check/check.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "intake/bundle.hpp"

namespace agon::cli {
namespace {

checking::Job job_of(const Invocation& invocation) {
  checking::Job job;
  job.plugins = plugin_paths(invocation);
  job.print = print;
  job.request.parameters = spec_from_words("", invocation.values("parameters")).without({"type"});
  ConformanceOptions& options = job.request.options;
  options.seed = overrides_of(invocation).seed.value_or(options.seed);
  options.matches = static_cast<int>(
      integer_option(invocation, "--matches", {1, 1'000'000}).value_or(options.matches));
  if (invocation.has("--matches"))
    options.turns_per_check = std::numeric_limits<std::int64_t>::max();
  job.patience_seconds = static_cast<int>(
      integer_option(invocation, "--patience", {1, 3600}).value_or(job.patience_seconds));
  return job;
}

bool holds_library(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".so") return true;
  }
  return false;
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
  const bool is_library = fs::path(subject).extension() == ".so" || holds_library(subject);
  const bool is_entry = invocation.has("--game") || invocation.has("--scenario") ||
                        intake::is_code_name(subject) || intake::is_archive_name(subject);
  if (is_entry && fs::path(subject).extension() != ".so") {
    refuse_options(invocation, {"--patience", "--seed"}, "a game or plugin");
    return check_entry(invocation);
  }
  refuse_options(invocation, {"--game", "--scenario", "--command", "--save", "--no-sandbox"},
                 "an entry");
  // A game's name may also be that of its project's folder, whose plugin lies in build/.
  const fs::path built = fs::path(subject) / "build";
  const bool is_project = !is_library && holds_library(built);
  const bool is_path = is_library || is_project || subject.find('/') != std::string::npos ||
                       fs::exists(fs::path(subject) / "CMakeCache.txt");
  const bool passed =
      is_path ? checking::check_plugin(is_project ? built : fs::path(subject), job_of(invocation))
              : checking::check_named_game(subject, job_of(invocation));
  print(concat(subject, passed ? " passes.\n" : " fails.\n"));
  return passed ? Exit::done : Exit::check_failed;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Try a plugin or game for conformance, or an entry as a tournament would",
      {{"subject",
        "A plugin's library or its folder, a game's name, or an entry's file, folder or zip"},
       {"parameters", "The game's parameters as key=value", Operand::Count::any}},
      {{"--matches", "N",
        "For each check of a game [200], or an entry's against each opponent [20]"},
       seed_option(),
       {"--patience", "SECONDS",
        "How long a game may take over one match before it counts as hung [10]"},
       {"--game", "GAME", "Try the entry in this game, against random moves"},
       {"--scenario", "FILE", "Try the entry with this scenario's rules, limits and opponents"},
       {"--command", "WORDS", "The entry is a folder in which this program speaks the protocol"},
       {"--save", "FILE", "Write the question at which the entry first faulted"},
       {"--no-sandbox", "", "Run the entry without isolation, with all of your rights"},
       plugins_option()},
      {"agon check build/libpebbles.so", "agon check GAME players=4",
       "agon check bot.py --game GAME", "agon check mine.zip --scenario practice.yaml"},
      check_subject};
}

}  // namespace agon::cli
