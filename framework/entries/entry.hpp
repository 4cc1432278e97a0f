// Other people's code, as files and as a running player.
#pragma once

#include <agon/any_game.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "results/entry_record.hpp"

namespace agon::entries {

struct Limits {
  double move_seconds = 1;   ///< Of processor time.
  double match_seconds = 5;  ///< Of processor time.
  double start_seconds = 10;
  int memory_mb = 512;
};

struct EntryFile {
  std::string path;  ///< Relative, and safe to write below a folder.
  std::string content;
  bool is_executable = false;
};

/// An entry read into memory, with its source as plain UTF-8. Nothing of it has run.
struct Entry {
  enum class Language : std::uint8_t { python, cpp, command };

  std::string name;
  results::Student student;
  Language language = Language::python;
  std::vector<EntryFile> files;
  std::string main_file;             ///< Python and C++: one of `files`.
  std::vector<std::string> command;  ///< Otherwise: run in the folder of `files`.
  Value options;                     ///< The entrant's own, or null.
  std::string problem;               ///< Set if it is already known that it cannot play.
};

/// An entry's process in one seat. It reads the log. After a fault it finishes the match at random;
/// `begin` and `choose` fail only when the machine does, or the user stops.
class EntryPlayer : public Player {
 public:
  /// The fault of the match last begun, if any.
  virtual const std::optional<results::Fault>& fault() const = 0;
  /// The start of all that it has printed.
  virtual std::string log() = 0;
};

/// An entry built for one game and its limits. Safe on any thread.
class ReadyEntry {
 public:
  virtual ~ReadyEntry() = default;
  /// Why it cannot be built or started; empty if it can play.
  virtual const std::string& problem() const = 0;
  /// A fresh process and scratch folder, which remember nothing of any other.
  virtual std::unique_ptr<EntryPlayer> start() const = 0;
};

}  // namespace agon::entries
