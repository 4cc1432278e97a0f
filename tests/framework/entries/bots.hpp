// Fixture bots, and short matches for them.
#pragma once

#include "entries/prepare.hpp"
#include "entries/reader.hpp"
#include "entries/sandbox/sandbox.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"
#include "tournament/trial.hpp"

namespace agon::test {

using entries::Entry;
using results::Trial;
using FaultKind = results::Fault::Kind;

/// What tests vary of `entries::Setup`.
struct Conditions {
  entries::Limits limits{};
  std::string python{};
  bool sandbox = true;
  std::vector<fs::path> secrets{};
  bool keeps_globals = false;
};

using Ready = std::shared_ptr<const entries::ReadyEntry>;

inline Ready prepared(const Entry& entry, const AnyGame& played, const Conditions& setup) {
  return entries::prepare(
      entry, played,
      {context(), {setup.limits, setup.python, setup.keeps_globals}, setup.sandbox, setup.secrets});
}

inline tournament::Entrant entrant_of(const Ready& ready) {
  return {.entry = std::make_shared<Entry>(), .prepare_entry = [ready] { return ready; }};
}

inline Trial trial_of(const Ready& ready, const AnyGame& played,
                      const std::vector<tournament::Entrant>& opponents, int matches) {
  return tournament::try_entry(entrant_of(ready), played, opponents, matches);
}

inline const Conditions hurried{.limits = {.move_seconds = 0.1}};

inline Entry entry_of(Entry::Language language, const std::string& file,
                      const std::string& source) {
  Entry entry;
  entry.name = "bot";
  entry.language = language;
  entry.main_file = file;
  entry.files = {{file, source}};
  return entry;
}

inline Entry python_file(const std::string& source) {
  return entry_of(Entry::Language::python, "bot.py", source);
}

/// Runs `body` at every turn, and makes the first legal move unless that returns another.
inline Entry python_doing(const std::string& body) {
  std::string source = "import os, sys, time, random\ndef choose(view, moves):\n  ";
  for (const char letter : body) source += letter == '\n' ? "\n  " : std::string(1, letter);
  return python_file(source + "\n  return moves[0]\n");
}

inline Entry command_of(std::vector<std::string> command, const std::string& source) {
  Entry entry = entry_of(Entry::Language::command, command.back(), source);
  entry.command = std::move(command);
  return entry;
}

inline std::string problem_of(const Entry& entry, const Conditions& setup = {}) {
  return prepared(entry, game("nim"), setup)->problem();
}

inline Trial trial(const Entry& entry, const Conditions& setup = {}, int matches = 2,
                   std::string_view spec = "nim") {
  const auto ready = prepared(entry, game(spec), setup);
  EXPECT_EQ(ready->problem(), "");
  return trial_of(ready, game(spec), {}, matches);
}

inline results::Fault fault_of(const Entry& entry, const Conditions& setup = {}) {
  const Trial tried = trial(entry, setup, 1);
  return tried.faults.empty() ? results::Fault{FaultKind::not_played, "(no fault)", {}}
                              : tried.faults.front().fault;
}

inline ::testing::AssertionResult faultless(const Trial& tried) {
  if (tried.matches() == 0) return ::testing::AssertionFailure() << "no match was played";
  if (tried.faults.empty()) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << tried.faults.front().fault.message;
}

/// The first block of code in that language on a page of docs/.
inline std::string example_in(const std::string& page, const std::string& language) {
  const std::string text = read_file(source_folder() / "docs" / page, 1 << 20);
  const std::size_t begin = text.find('\n', text.find("```" + language + "\n")) + 1;
  return text.substr(begin, text.find("```", begin) - begin);
}

}  // namespace agon::test
