// A student's check is the scenario itself, with their entry in place of the class.
#pragma once

#include <agon/tally.hpp>

#include "engine/run/request.hpp"
#include "model/ready_entry.hpp"

namespace agon::engine {

struct EntryCheck {
  fs::path entry;
  std::vector<std::string> command;  ///< If any, `entry` is the folder in which it runs.
  run::Source scenario;
  int matches = 20;  ///< Against each opponent.
  bool sandbox = true;
  bool meets_best = false;  ///< As one more opponent.
};

struct EntryVerdict {
  std::string tournament;
  std::shared_ptr<const entries::Entry> entry;
  std::string problem{};  ///< Why it cannot play, or nothing.
  results::Trial trial{};
  bool repeats = true;
  std::vector<Estimate> payoffs{};  ///< For each of the trial's opponents.
  double slowest_move = 0;          ///< In seconds, as the limits count them.
  double slowest_match = 0;
  /// It went on searching when over half of a match's time was gone.
  bool runs_short = false;
  entries::Limits limits{};
};

/// As `agon check --json` gives them.
Value faults_document(const std::vector<results::EntryRecord::FaultCase>& cases);
Value verdict_document(const EntryVerdict& verdict);

/// Whether the name is that of source code or an archive, and not of a game in Python.
bool is_entry_name(std::string_view name);

}  // namespace agon::engine
