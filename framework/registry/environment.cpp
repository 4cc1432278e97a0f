#include "registry/environment.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace agon::registry {
namespace {

// Limit (Scenarios): bytes in a file that a parameter names
constexpr std::size_t most_file_bytes = 256'000'000;
// Limit (Scenarios): bytes in all files that parameters name
constexpr std::size_t most_bytes_in_all = 400'000'000;

/// The one entry of `folder` that differs from `name` at most in letter case, or else `name`.
fs::path child_named(const fs::path& folder, const fs::path& name) {
  std::error_code ignored;
  if (fs::exists(folder / name, ignored)) return name;
  std::vector<fs::path> matches;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    const fs::path other = entry.path().filename();
    if (case_folded(other.string()) == case_folded(name.string())) matches.push_back(other);
  }
  return matches.size() == 1 ? matches.front() : name;
}

}  // namespace

std::string shown_path(std::string_view typed) {
  const fs::path path(typed);
  return path.is_absolute() ? path.filename().string() : path.string();
}

fs::path Environment::locate(std::string_view typed) const {
  if (!context.takes_paths) throw Refusal("no file can be named here; use the command line");
  return registry::locate(folder_, typed);
}

fs::path locate(const fs::path& folder, std::string_view typed) {
  std::error_code ignored;
  if (fs::exists(folder / typed, ignored)) return folder / typed;
  fs::path path = folder;
  for (const fs::path& part : fs::path(replace_all(typed, "\\", "/"))) {
    path /= child_named(path, part);
  }
  return path;
}

const Environment::File& Environment::file(const std::string& typed) {
  const std::lock_guard lock(mutex_);
  auto found = files_.find(typed);
  if (found == files_.end()) {
    const auto require_room = [&] {
      if (file_bytes_ <= most_bytes_in_all) return;
      throw Refusal(concat("the files that parameters name are past the limit of ",
                           most_bytes_in_all / 1'000'000, " MB in all; split the scenario"));
    };
    require_room();
    std::string content = decode_text(read_file(locate(typed), most_file_bytes));
    file_bytes_ += content.size();
    require_room();
    std::string hash = sha256(content);
    found =
        files_.emplace(typed, File{shown_path(typed), std::move(content), std::move(hash)}).first;
  }
  return found->second;
}

const Environment::File* Environment::file_with(const std::string& hash) const {
  const std::vector<const File*> all = files();
  const auto found = std::ranges::find(all, hash, &File::hash);
  return found != all.end() ? *found : nullptr;
}

void Environment::provide_file(std::string name, std::string content) {
  const std::lock_guard lock(mutex_);
  const std::string hash = sha256(content);
  files_[hash] = {std::move(name), std::move(content), hash};
}

std::vector<const Environment::File*> Environment::files() const {
  const std::lock_guard lock(mutex_);
  std::vector<const File*> all;
  for (const auto& [key, file] : files_) all.push_back(&file);
  return all;
}

void Environment::remember(const Game& game, GameOrigin origin) {
  const std::lock_guard lock(mutex_);
  games_[&game] = std::move(origin);
}

void Environment::forget(const Game& game) {
  const std::lock_guard lock(mutex_);
  games_.erase(&game);
}

Environment::GameOrigin Environment::origin_of(const Game& game) const {
  const std::lock_guard lock(mutex_);
  const auto found = games_.find(&game);
  if (found == games_.end()) throw Error("a strategy can be made only for a game from the Lab");
  return found->second;
}

}  // namespace agon::registry
