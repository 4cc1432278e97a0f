// run.sqlite: what a run keeps so that it can resume and be replayed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace agon::entries {
struct Entry;
}

namespace agon::store {

/// A new table, or more at the end of a record, keeps this number. Any other change raises it, and
/// must still read the earlier formats.
inline constexpr int format_version = 1;

/// Each section maps keys to bytes.
enum class Section : std::uint8_t {
  blocks,       ///< Matches in which entries played, by a hash of all that shaped them.
  screenings,   ///< Why an entry could not start, or nothing, by such a hash.
  tournaments,  ///< Who met whom, by the tournament's name.
  sources,      ///< What replay needs to make the plugins' games and strategies again.
};

/// Safe on any thread. Each write is kept whole or not at all, whenever the process is killed.
class Store {
 public:
  /// Claims the folder for this process alone, making it if need be. Throws Refusal, and touches
  /// nothing, unless it is new, empty or an earlier run's, or if another run is using it.
  /// With `fresh`, nothing of the earlier run is found, but it stays whole until `finish`.
  Store(const fs::path& folder, bool fresh);
  /// Opens an earlier run's store only to read it.
  explicit Store(const fs::path& folder);
  ~Store();

  /// Throws Refusal if the bytes are not those that were kept.
  std::optional<std::string> find(Section section, std::string_view key) const;
  std::vector<std::string> keys(Section section) const;
  /// Replaces what the key held. Tournaments and sources wait for `finish`, since they are the
  /// record behind the results that the folder holds.
  void keep(Section section, std::string_view key, std::string_view bytes);
  /// Keeps the files beside those of the entrant's earlier versions.
  void keep_entry(std::string_view entrant, std::string_view hash, const entries::Entry& entry);
  /// Copies the earlier run's store, which a fresh one has not yet replaced, into another folder.
  void copy_to(const fs::path& folder);
  /// The run has written its results, and takes the earlier one's place.
  void finish();

 private:
  struct Claimed;
  std::unique_ptr<Claimed> claimed_;
};

}  // namespace agon::store
