// What all the components of one run share.
#pragma once

#include <agon/lab.hpp>
#include <functional>
#include <map>
#include <mutex>

#include "config/problems.hpp"
#include "registry/catalogue.hpp"

namespace agon::registry {

/// A tournament as analyzers can ask for it.
struct KnownTournament {
  TournamentRecord record;
  AnyGame game;
  /// By an entrant's name. Throws Refusal if there is none to be had.
  std::function<AnyStrategy(std::string_view)> strategy;
  bool is_swept = false;
  bool is_read = false;  ///< Whether an analyzer's parameters name it.
};

class Environment {
 public:
  /// Files that parameters name are relative to `folder`.
  Environment(const Catalogue& catalogue, Context& context, fs::path folder = {})
      : catalogue(catalogue), context(context), folder_(std::move(folder)) {}

  struct File {
    std::string name;     ///< As resolved parameters give it. Two files may share one.
    std::string content;  ///< Decoded.
    std::string hash;
  };

  /// A path as a user typed it, which may have Windows's backslashes or another letter case.
  fs::path locate(std::string_view typed) const;
  /// Read once, however many components name it. Throws Refusal.
  const File& file(const std::string& typed);
  /// One that has been read or provided, as resolved parameters name it; else null.
  const File* file_with(const std::string& hash) const;
  /// Lets `file_with` answer without the disk, as a replay needs.
  void provide_file(std::string name, std::string content);
  std::vector<const File*> files() const;

  /// A plugin hands back a bare Game when it wants a strategy for it.
  struct GameOrigin {
    const Listing* listing = nullptr;
    Value spec;
  };
  void remember(const Game& game, GameOrigin origin);
  void forget(const Game& game);
  GameOrigin origin_of(const Game& game) const;

  const Catalogue& catalogue;
  Context& context;
  /// Changed only while no component runs.
  std::map<std::string, KnownTournament, std::less<>> tournaments;
  /// Where entries can run, it makes a strategy of one. It gives nothing for any other spec, and an
  /// empty strategy after adding to the problems.
  std::function<std::optional<AnyStrategy>(const config::Node&, const AnyGame&, config::Problems&)>
      entry_as_strategy;

 private:
  fs::path folder_;
  mutable std::mutex mutex_;
  std::map<std::string, File> files_;  ///< By the path as typed, or else by hash.
  std::size_t file_bytes_ = 0;
  std::map<const Game*, GameOrigin> games_;
};

/// As `Environment::locate` does in its folder.
fs::path locate(const fs::path& folder, std::string_view typed);
/// How results name a file: as typed, but never by an absolute path.
std::string shown_path(std::string_view typed);

}  // namespace agon::registry
