#pragma once

#include <map>
#include <mutex>

#include "entries/runtime.hpp"
#include "registry/environment.hpp"
#include "scenario/entry_source.hpp"

namespace agon::entries {

/// Changes with the entry's files, language, command or options, but not with its name or student.
/// Stores hold it, so every release must compute it alike.
std::string hash_of(const Entry& entry);

/// Reads each entry once, however many tournaments or cells of a sweep name it. Thread-safe.
class Reader final : public scenario::EntrySource {
 public:
  Reader(const registry::Environment& environment, bool sandbox)
      : environment_(environment), sandbox_(sandbox) {}

  std::vector<tournament::Entrant> entrants(const config::Node& node, const AnyGame& game,
                                            const Terms& terms,
                                            config::Problems& problems) override;
  /// Hides a file or folder from every entry.
  void keep_secret(const fs::path& path);
  /// Also keeps a copy of the seed out of an entry whose folder holds it.
  void keep_seed_secret(const fs::path& path, std::string content);
  /// "What: why", for all among the submissions that does not play.
  const std::vector<std::string>& ignored() const { return ignored_; }
  /// Students with a folder but no file.
  const std::vector<std::string>& empty_handed() const { return empty_handed_; }
  using Entries = std::vector<std::shared_ptr<const Entry>>;
  /// Those that have been read.
  Entries all() const;

 private:
  Entries read(const config::Node& node, config::Problems& problems);
  void require_room() const;
  tournament::Entrant entrant_for(const std::shared_ptr<const Entry>& entry, const AnyGame& game,
                                  const Terms& terms);

  const registry::Environment& environment_;
  bool sandbox_;
  mutable std::mutex mutex_;
  std::map<std::string, Entries> by_spec_;
  std::size_t bytes_ = 0;
  std::vector<fs::path> secrets_;
  Runtimes runtimes_;
  std::optional<EntryFile> seed_;
  std::vector<std::string> ignored_;
  std::vector<std::string> empty_handed_;
};

}  // namespace agon::entries
