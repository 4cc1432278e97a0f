// What a door asks of a run, and what it gets back.
#pragma once

#include <functional>

#include "base/files.hpp"
#include "config/problems.hpp"
#include "model/results.hpp"
#include "model/trial.hpp"

namespace agon::cluster {
class Link;
}

namespace agon::run {

/// A scenario.
struct Source {
  fs::path file{};                     ///< Paths in the scenario are relative to its folder.
  std::optional<config::Node> tree{};  ///< In place of the file's content.
  /// Names and contents that a parameter can have as `{name, sha256}`, though they are on no disk.
  std::vector<std::pair<std::string, std::string>> pasted{};

  config::Node read() const;
};

struct Options {
  std::optional<std::uint64_t> seed{};  ///< In place of the scenario's.
  bool sandbox = true;
  std::optional<fs::path> out{};  ///< Without a folder, nothing is written, kept or resumed.
  bool fresh = false;
  std::string command{};  ///< For the report: what repeats the run, less its seed.
  /// Told of the entries' trials before any tournament is played.
  std::function<void(const results::RollCall&)> on_roll_call{};
  cluster::Link* ranks = nullptr;  ///< With them, the work is spread over all.
};

/// What a sound scenario would do.
struct Overview {
  struct Item {
    std::string name;
    std::int64_t cells = 0;  ///< 0 unless it is swept.
    std::int64_t matches = 0;
  };
  std::vector<Item> tournaments;
  std::vector<Item> analyses;
  results::RollCall roll;
};

struct Outcome {
  results::Run results;
  /// Of the parts that refused only once they ran. The others' results are there all the same.
  config::Problems refusals;
  std::vector<std::string> warnings;  ///< The results' warnings, less those that tell of a refusal.
  /// The written files that a person should open: what each is, and its path.
  std::vector<std::pair<std::string, fs::path>> files{};

  bool meets_expectations() const;
};

}  // namespace agon::run
