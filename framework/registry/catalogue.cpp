#include "registry/catalogue.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::registry {
namespace {

std::vector<fs::path> libraries_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const bool is_hidden = entry.path().filename().string().starts_with('.');
    if (entry.path().extension() == ".so" && !is_hidden) files.push_back(entry.path());
  }
  if (error) throw Refusal(concat("cannot read ", folder.string(), ": ", error.message()));
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

const char* kind_name(Kind kind) {
  if (kind == Kind::game) return "game";
  return kind == Kind::strategy ? "strategy" : "analyzer";
}

bool is_meant_for(const Listing& strategy, const Listing& game) {
  const std::string_view wanted = strategy.component->view.name.view();
  return wanted.empty() || wanted == game.component->view.name.view();
}

Catalogue::Catalogue(const Context& context, const std::vector<fs::path>& paths,
                     Residents residents)
    : context_(context), residents_(std::move(residents)) {
  const fs::path bundled = context.installation.plugins();
  if (fs::is_directory(bundled)) not_loaded_ = libraries_in(bundled);
  const char* search_path = std::getenv("AGON_PLUGIN_PATH");
  for (const std::string& path : split(search_path != nullptr ? search_path : "", ':')) {
    if (!path.empty()) add_path(path);
  }
  for (const fs::path& path : paths) add_path(path);
  for (const Plugin* plugin : residents_.plugins) add_plugin(*plugin);
}

void Catalogue::add_path(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    add_folder(path);
  } else if (!add_file(path)) {
    throw Refusal(concat(path.string(),
                         " is a library, but not a plugin for agon: one of its "
                         "sources must say AGON_PLUGIN(...)"));
  }
}

void Catalogue::add_folder(const fs::path& folder) {
  bool has_plugin = false;
  for (const fs::path& file : libraries_in(folder)) {
    if (add_file(file)) {
      has_plugin = true;
    } else {
      context_.log(
          Level::warning,
          concat(file.string(), " is a library, but not a plugin for agon, and is left out"));
    }
  }
  if (!has_plugin) {
    throw Refusal(
        concat("the folder ", folder.string(), " holds no plugin (*.so); build it first"));
  }
}

bool Catalogue::add_file(const fs::path& path) {
  std::error_code ignored;
  const bool is_loaded = std::ranges::any_of(libraries(), [&](const Library& other) {
    return fs::equivalent(other.path(), path, ignored);
  });
  if (is_loaded) return true;
  // Limit (Plugins): libraries loaded
  if (constexpr std::size_t most_libraries = 500; libraries_.size() == most_libraries) {
    throw Refusal(concat(path.string(), " is past the limit of ", most_libraries, " plugins"));
  }
  const bool is_python = path.extension() == ".py";
  const Plugin* plugin = !is_python ? load_plugin(path)
                         : residents_.load_python
                             ? residents_.load_python(path)
                             : load_python_plugin(path, context_.installation.prefix());
  if (plugin != nullptr) add_plugin(*plugin, path);
  if (is_python) libraries_.back().hash();  // Before its author can edit it.
  return plugin != nullptr;
}

void Catalogue::add_plugin(const Plugin& plugin, const fs::path& path) {
  load_all_bundled();
  list_components(plugin, path, false);
}

void Catalogue::load_bundled(const std::function<bool(std::string_view)>& is_wanted) const {
  const std::lock_guard lock(loading_);
  for (auto file = not_loaded_.begin(); file != not_loaded_.end();) {
    const std::string name = file->stem().string();
    if (!is_wanted(std::string_view(name).substr(name.starts_with("lib") ? 3 : 0))) {
      ++file;
      continue;
    }
    if (const Plugin* plugin = load_plugin(*file)) list_components(*plugin, *file, true);
    file = not_loaded_.erase(file);
  }
}

void Catalogue::load_all_bundled() const {
  load_bundled([](std::string_view) { return true; });
}

const std::deque<Library>& Catalogue::libraries() const {
  load_all_bundled();
  return libraries_;
}

void Catalogue::list_components(const Plugin& plugin, const fs::path& path, bool is_bundled) const {
  const Library& library = libraries_.emplace_back(plugin, path, is_bundled);
  for (const Component& component : library.components()) {
    const std::string name(component.name.view());
    const std::string what = concat("the ", kind_name(component.kind), " \"", name, "\"");
    if (component.kind == Kind::strategy &&
        (same_name(name, "entry") || same_name(name, "human"))) {
      throw Refusal(
          concat(what, " of ", library.name(), " has a name that the host reserves; rename it"));
    }
    Listing& listing = listings_[{component.kind, canonical_name(name)}];
    if (listing.library != nullptr && listing.library->is_bundled() == is_bundled) {
      throw Refusal(concat(what, " is defined by both ", listing.library->name(), " and ",
                           library.name(), "; rename one, or load only one"));
    }
    if (listing.library != nullptr) {
      context_.log(Level::warning, concat(what, " of ", library.name(), " hides the bundled one"));
    }
    listing = {name, &component, &library};
  }
}

const Listing* Catalogue::find(Kind kind, std::string_view name) const {
  const std::pair key{kind, canonical_name(name)};
  const std::lock_guard lock(loading_);
  if (!not_loaded_.empty() && !listings_.contains(key)) {
    // A game's name mostly holds its library's, and what serves any game is in solvers.
    load_bundled(
        [&](std::string_view library) { return key.second.find(library) != std::string::npos; });
    load_bundled(
        [&](std::string_view library) { return library == "solvers" && !listings_.contains(key); });
    load_bundled([&](std::string_view) { return !listings_.contains(key); });
  }
  const auto found = listings_.find(key);
  return found == listings_.end() ? nullptr : &found->second;
}

const Listing* Catalogue::find_strategy(std::string_view name, const Listing& game) const {
  const std::string prefix = game.name + ".";
  const bool has_prefix = same_name(name.substr(0, prefix.size()), prefix);
  const std::string_view bare = has_prefix ? name.substr(prefix.size()) : name;
  const Listing* exact = find(Kind::strategy, name);
  const Listing* of_game = find(Kind::strategy, concat(prefix, bare));
  const Listing* of_family =
      find(Kind::strategy, concat(game.component->view.name.view(), ".", bare));
  // The user's own come first, so that none loses its place to one that a later release bundles.
  for (const Listing* own : {exact, of_game, of_family}) {
    if (own != nullptr && !own->library->is_bundled() && is_meant_for(*own, game)) return own;
  }
  // A user's game may have the name of a bundled one, whose strategies cannot play it.
  for (const Listing* fit : {of_game, of_family, exact}) {
    if (fit != nullptr && is_meant_for(*fit, game)) return fit;
  }
  if (of_game != nullptr) return of_game;
  return of_family != nullptr ? of_family : exact;
}

std::vector<const Listing*> Catalogue::all() const {
  load_all_bundled();
  std::vector<const Listing*> found;
  for (const auto& [key, listing] : listings_) found.push_back(&listing);
  return found;
}

std::vector<std::string> Catalogue::names(Kind kind) const {
  std::vector<std::string> found;
  for (const Listing* listing : all()) {
    if (listing->kind() == kind) found.push_back(listing->name);
  }
  return found;
}

std::vector<std::string> Catalogue::strategies_for(const Listing& game) const {
  std::vector<std::string> found;
  for (const Listing* one : all()) {
    if (one->kind() == Kind::strategy && is_meant_for(*one, game)) found.push_back(one->name);
  }
  return found;
}

std::vector<std::string> Catalogue::games_for(const Listing& strategy) const {
  std::vector<std::string> found;
  for (const Listing* one : all()) {
    if (one->kind() == Kind::game && is_meant_for(strategy, *one)) found.push_back(one->name);
  }
  return found;
}

}  // namespace agon::registry
