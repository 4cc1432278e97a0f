// Fixture bots, and short matches for them.
#pragma once

#include "entries/prepare.hpp"
#include "entries/sandbox.hpp"
#include "entries/screen.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {

using entries::Entry;
using entries::Screening;
using FaultKind = results::Fault::Kind;

inline const entries::Setup hurried{.limits = {.move_seconds = 0.1}};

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

inline std::string problem_of(const Entry& entry, const entries::Setup& setup = {}) {
  return entries::prepare(entry, game("nim"), setup)->problem();
}

inline Screening trial(const Entry& entry, const entries::Setup& setup = {}, int matches = 2,
                       std::string_view spec = "nim") {
  const auto ready = entries::prepare(entry, game(spec), setup);
  EXPECT_EQ(ready->problem(), "");
  return entries::screen(*ready, game(spec), {}, matches);
}

inline results::Fault fault_of(const Entry& entry, const entries::Setup& setup = {}) {
  const Screening screening = trial(entry, setup, 1);
  return screening.faults.empty() ? results::Fault{FaultKind::not_played, "(no fault)", {}}
                                  : screening.faults.front().fault;
}

inline ::testing::AssertionResult faultless(const Screening& screening) {
  if (screening.matches() == 0) return ::testing::AssertionFailure() << "no match was played";
  if (screening.faults.empty()) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << screening.faults.front().fault.message;
}

/// The first block of code in that language on a page of docs/.
inline std::string example_in(const std::string& page, const std::string& language) {
  const std::string text = read_file(source_folder() / "docs" / page, 1 << 20);
  const std::size_t begin = text.find('\n', text.find("```" + language + "\n")) + 1;
  return text.substr(begin, text.find("```", begin) - begin);
}

}  // namespace agon::test
