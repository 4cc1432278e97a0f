#include <agon/words.hpp>

#include "apps/cli/check.hpp"
#include "apps/cli/common.hpp"
#include "base/text.hpp"
#include "report/trials.hpp"

namespace agon::cli {
namespace {

engine::Source scenario_to_try(const Invocation& invocation) {
  const auto game = invocation.value("--game");
  const auto file = invocation.value("--scenario");
  if (game.has_value() == file.has_value()) {
    throw Refusal("to check an entry, give either --game GAME or --scenario FILE");
  }
  if (file && invocation.has("parameters")) {
    throw Refusal(concat("\"", invocation.values("parameters").front(), "\" is one word too many: ",
                         "check one entry at a time, with the scenario's own parameters"));
  }
  if (file) return {*file};
  config::Node tournament = config::Node::empty_map();
  tournament.set("game", spec_from_words(*game, invocation.values("parameters")));
  config::Node root = config::Node::empty_map();
  root.set("tournaments", tournament);
  return {.tree = root};
}

std::string how_to_repeat(const entries::Entry& entry, const fs::path& subject,
                          const std::string& saved) {
  const std::string tool =
      "python3 " + shell_word(Installation::of_program().data() / "python/agon_bot.py");
  if (entry.language == entries::Entry::Language::cpp) return "";
  if (entry.language == entries::Entry::Language::command) {
    return concat("  ", tool, " --lines ", shell_word(saved), " | ", joined(entry.command, " "),
                  "\n");
  }
  const fs::path bot = fs::is_directory(subject)               ? subject / entry.main_file
                       : subject.filename() == entry.main_file ? subject
                                                               : fs::path(entry.main_file);
  return concat("  ", tool, " ", shell_word(bot), " ", shell_word(saved), "\n");
}

std::string verdict_text(const std::string& subject, const engine::EntryVerdict& verdict) {
  std::string text =
      concat(subject, " in ", verdict.tournament, "\n", report::trial_text(verdict.trial));
  if (!verdict.problem.empty()) text += "  cannot play:\n" + report::set_off(verdict.problem);
  if (!verdict.repeats) {
    text += "  warning: it does not repeat:\n" + report::set_off(results::advice_on_repeating);
  }
  return text;
}

}  // namespace

Exit check_entry(const Invocation& invocation) {
  const std::string subject = *invocation.value("subject");
  engine::EntryCheck request{subject, split(invocation.value("--command").value_or(""), ' '),
                             scenario_to_try(invocation)};
  std::erase(request.command, "");
  request.matches = static_cast<int>(
      integer_option(invocation, "--matches", {1, 1'000'000}).value_or(request.matches));
  request.sandbox = !invocation.has("--no-sandbox");
  request.meets_best = invocation.has("--game");
  const std::vector<engine::EntryVerdict> verdicts =
      Program(invocation).engine.check_entry(request);

  bool can_play = true;
  const engine::EntryVerdict* faulty = nullptr;
  std::string text;
  Value tournaments = Value::list();
  for (const engine::EntryVerdict& verdict : verdicts) {
    text += verdict_text(subject, verdict);
    tournaments.push(engine::verdict_document(verdict));
    can_play &= verdict.problem.empty();
    if (faulty == nullptr && !verdict.trial.faults.empty()) faulty = &verdict;
  }
  if (faulty == nullptr) {
    text += can_play ? "Passed: no faults.\n" : "Failed: it would lose every match unplayed.\n";
  } else if (const auto saved = invocation.value("--save")) {
    write_file(*saved, faulty->trial.faults.front().fault.question + "\n");
    text += concat("Failed: each fault loses its match.\nThe first fault's question is in ", *saved,
                   "\n", how_to_repeat(*faulty->entry, subject, *saved));
  } else {
    text +=
        "Failed: each fault loses its match.\n"
        "Add --save question.json to keep what it was asked, and ask again offline.\n";
  }
  const bool passed = can_play && faulty == nullptr;
  const Value document =
      Value::map({{"subject", subject}, {"passed", passed}, {"tournaments", tournaments}});
  print(invocation.has("--json") ? document.to_json(2) + "\n" : text);
  return passed ? Exit::done : Exit::check_failed;
}

}  // namespace agon::cli
