// All the components that are loaded, by name.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/context.hpp"
#include "base/residents.hpp"
#include "registry/library.hpp"

namespace agon::registry {

using Kind = Component::Kind;
/// "game", "strategy" or "analyzer".
const char* kind_name(Kind kind);

struct Listing {
  std::string name;
  const Component* component = nullptr;
  const Library* library = nullptr;

  Kind kind() const { return component->kind; }
};

/// Whether a strategy is for every game, or for games with this one's view, of whatever revision.
bool is_meant_for(const Listing& strategy, const Listing& game);

/// A user's component hides a bundled one of its name. Loading throws Refusal, naming the file.
/// Bundled libraries are loaded when first needed, since all of them take a tenth of a short run.
class Catalogue {
 public:
  /// The bundled plugins, those on AGON_PLUGIN_PATH, `paths`, and then the residents.
  explicit Catalogue(const Context& context, const std::vector<fs::path>& paths = {},
                     Residents residents = {});
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  /// A library, or every library in a folder.
  void add_path(const fs::path& path);
  void add_plugin(const Plugin& plugin, const fs::path& path = {});

  /// Letter case does not matter. Null if there is none.
  const Listing* find(Kind kind, std::string_view name) const;
  /// Beside a game, a strategy may be named without the game's prefix.
  const Listing* find_strategy(std::string_view name, const Listing& game) const;

  /// By kind, then by name.
  std::vector<const Listing*> all() const;
  std::vector<std::string> names(Kind kind) const;
  std::vector<std::string> strategies_for(const Listing& game) const;
  std::vector<std::string> games_for(const Listing& strategy) const;
  const std::deque<Library>& libraries() const;

 private:
  void add_folder(const fs::path& folder);
  bool add_file(const fs::path& path);
  void list_components(const Plugin& plugin, const fs::path& path, bool is_bundled) const;
  /// Those whose names the predicate accepts.
  void load_bundled(const std::function<bool(std::string_view name)>& is_wanted) const;
  void load_all_bundled() const;

  const Context& context_;
  Residents residents_;
  mutable std::recursive_mutex loading_;
  mutable std::vector<fs::path> not_loaded_;
  mutable std::deque<Library> libraries_;
  mutable std::map<std::pair<Kind, std::string>, Listing> listings_;
};

}  // namespace agon::registry
