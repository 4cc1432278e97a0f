// Entrants that are other people's code: {file}, {command, folder} and {submissions}.
#pragma once

#include <map>
#include <mutex>

#include "entries/runtime.hpp"
#include "input/problems.hpp"
#include "plugins/environment.hpp"
#include "tournament/plan.hpp"

namespace agon::scenario {

bool is_entry(const input::Node& entrant);

/// Reads each entry once, however many tournaments or cells of a sweep name it. Thread-safe.
class EntryShelf {
 public:
  EntryShelf(const plugins::Environment& environment, bool sandbox)
      : environment_(environment), sandbox_(sandbox) {}

  /// `plan` has its game and limits, and `setup` its `python` as typed and `keeps_globals`.
  /// Nothing is built or run yet.
  std::vector<tournament::Entrant> entrants(const input::Node& node, const tournament::Plan& plan,
                                            const entries::Setup& setup, input::Problems& problems);
  /// Hides a file or folder from every entry.
  void keep_secret(const fs::path& path) const;
  /// Also keeps a copy of the seed out of an entry whose folder holds it.
  void keep_seed_secret(const fs::path& path, std::string content);
  /// "What: why", for all among the submissions that does not play.
  const std::vector<std::string>& ignored() const { return ignored_; }
  /// Students with a folder but no file.
  const std::vector<std::string>& empty_handed() const { return empty_handed_; }
  using Entries = std::vector<std::shared_ptr<const entries::Entry>>;
  /// Those that have been read.
  Entries all() const;

 private:
  Entries read(const input::Node& node, input::Problems& problems);
  void require_room() const;
  tournament::Entrant entrant_for(const std::shared_ptr<const entries::Entry>& entry,
                                  const tournament::Plan& plan, entries::Setup setup);

  const plugins::Environment& environment_;
  bool sandbox_;
  mutable std::mutex mutex_;
  std::map<std::string, Entries> by_spec_;
  std::size_t bytes_ = 0;
  mutable std::vector<fs::path> secrets_;
  entries::Runtimes runtimes_;
  std::optional<entries::EntryFile> seed_;
  std::vector<std::string> ignored_;
  std::vector<std::string> empty_handed_;
};

}  // namespace agon::scenario
