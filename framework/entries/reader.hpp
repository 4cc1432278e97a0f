#pragma once

#include <map>
#include <mutex>
#include <set>

#include "entries/intake/amend.hpp"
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
  /// On the submissions: who is missing, what does not play, and what the lecturer has amended.
  const std::vector<results::RollCall::Remark>& remarks() const { return remarks_; }

  /// What the lecturer has done to an entry.
  struct Amendments {
    std::string own_hash;     ///< Of the hand-in alone, without options and provided files.
    std::string replacement;  ///< The path, as typed, that stands for the hand-in.
    std::string provided_hash;
    std::set<std::string> provided;  ///< Paths within the entry.
  };
  const Amendments& amendments_to(const Entry& entry) const { return amendments_.at(&entry); }

  /// Someone in `replace` of whom the download knows nothing, unless the name is mistyped.
  struct Newcomer {
    config::Node key;
    std::optional<std::string> likely_meant;
  };
  const std::vector<Newcomer>& newcomers() const { return newcomers_; }

  /// The bot that `agon new` writes.
  tournament::Entrant starter(const AnyGame& game, const Limits& limits) const;

  using Entries = std::vector<std::shared_ptr<const Entry>>;
  /// Those that have been read.
  Entries all() const;

 private:
  Entries read(const config::Node& node, config::Problems& problems);
  /// The typed path for each student's name and id.
  using Replaced = std::map<std::pair<std::string, std::string>, std::string>;
  std::vector<Entry> read_class(const fs::path& source, const config::Node* roster,
                                const config::Node* replacements, Replaced& replaced,
                                config::Problems& problems);
  void replace(intake::Submissions& submissions, const config::Node& who, const config::Node& path,
               Entry entry, Replaced& replaced);
  std::vector<EntryFile> read_provided(const config::Node* paths, const fs::path& source,
                                       config::Problems& problems) const;
  fs::path locate_beside(const fs::path& source, const config::Node& path) const;
  void require_room() const;
  tournament::Entrant entrant_for(const std::shared_ptr<const Entry>& entry, const AnyGame& game,
                                  const Terms& terms) const;

  const registry::Environment& environment_;
  bool sandbox_;
  mutable std::mutex mutex_;
  std::map<std::string, Entries> by_spec_;
  std::size_t bytes_ = 0;
  std::vector<fs::path> secrets_;
  mutable Runtimes runtimes_;
  std::optional<EntryFile> seed_;
  std::vector<results::RollCall::Remark> remarks_;
  std::vector<Newcomer> newcomers_;
  std::map<const Entry*, Amendments> amendments_;
};

}  // namespace agon::entries
