#include <agon/words.hpp>

#include "apps/cli/check.hpp"
#include "apps/cli/common.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"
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

bool is_question(std::string_view text) {
  // As agon writes it, at any length; or as an editor has laid it out.
  if (text.starts_with(R"({"view":{)")) return true;
  if (!trimmed(text).starts_with('{')) return false;
  try {
    const config::Node root = config::parse_yaml(text);
    return root.find("view") != nullptr && root.find("moves") != nullptr;
  } catch (const Refusal&) {
    return false;
  }
}

/// Only an earlier question may be overwritten.
void require_place_for_question(const fs::path& path) {
  constexpr std::size_t most_bytes = 1 << 28;
  if (!fs::exists(path)) return;
  if (fs::is_regular_file(path) && fs::file_size(path) <= most_bytes) {
    const std::string content = read_file(path, most_bytes);
    if (content.empty() || is_question(content)) return;
  }
  throw Refusal(concat("saving would overwrite ", path.string(),
                       ", which is not a recorded question; choose another name"));
}

std::string payoffs_text(const engine::EntryVerdict& verdict) {
  std::string text;
  for (std::size_t i = 0; const auto& [opponent, matches, mean_payoff] : verdict.trial.against) {
    const Estimate& payoff = verdict.payoffs.at(i++);
    if (matches == 0) continue;
    text += concat("  against ", opponent, ": mean payoff ", decimal(mean_payoff, 2), " (",
                   decimal(payoff.low, 2), " to ", decimal(payoff.high, 2), ") in ",
                   counted(matches, "match", "matches"), "\n");
  }
  return text;
}

std::string time_text(const engine::EntryVerdict& verdict) {
  if (verdict.slowest_match == 0) return "";
  std::string text =
      concat("  slowest move ", decimal(verdict.slowest_move), " s of ",
             verdict.limits.move_seconds, ", slowest match ", decimal(verdict.slowest_match),
             " s of ", verdict.limits.match_seconds, "\n");
  if (!verdict.runs_short) return text;
  return text + "  warning: its early moves starve the later ones:\n" +
         report::set_off(
             "It was still searching with over half of the match's time gone, and seconds_left()\n"
             "shrinks with the rest. A search that stops at a fixed reserve then hardly starts.\n"
             "Stop by a count, or spend a tenth of seconds_left() on each move.");
}

std::string verdict_text(const std::string& subject, const engine::EntryVerdict& verdict) {
  std::string text =
      concat(subject, " in ", verdict.tournament, "\n", payoffs_text(verdict), time_text(verdict),
             report::trial_text({{}, verdict.trial.faults, verdict.trial.log, {}}));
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
  const auto saved = invocation.value("--save");
  if (saved) require_place_for_question(*saved);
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
  } else if (saved) {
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
