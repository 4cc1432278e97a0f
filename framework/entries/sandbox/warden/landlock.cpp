#include "entries/sandbox/warden/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "entries/sandbox/warden/require.hpp"

namespace agon::warden {
namespace {

constexpr std::uint64_t read_files = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
/// The rights of Linux 5.13. The filter denies what later versions added, so every kernel is alike.
constexpr std::uint64_t first_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
/// Moving a file to another folder, which only Linux 5.19 and later can allow.
constexpr std::uint64_t refer = first_rights + 1;

}  // namespace

Landlock::Landlock(const fs::path& scratch, std::span<char*> paths) {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  require(version > 0, "the kernel offers no Landlock");
  const std::uint64_t all = first_rights | (version > 1 ? refer : 0);
  rules_ = static_cast<int>(syscall(SYS_landlock_create_ruleset, &all, sizeof all, 0));
  require(rules_ >= 0, "making Landlock's rules");

  const auto divider = std::find(paths.begin(), paths.end(), std::string_view("--"));
  secrets_ = {divider + 1, paths.end()};
  for (const char* path : std::span(paths.begin(), divider)) show(path);
  for (const char* path :
       {"/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"}) {
    allow(path, LANDLOCK_ACCESS_FS_READ_FILE);
  }
  allow("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  allow(scratch, all);
}

void Landlock::allow(const fs::path& path, std::uint64_t rights) const {
  const landlock_path_beneath_attr rule{rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
  if (rule.parent_fd < 0) return;
  require(syscall(SYS_landlock_add_rule, rules_, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0,
          "adding a Landlock rule");
  // A file in /proc that nobody holds may be made anew, without its rule.
  if (!path.native().starts_with("/proc/")) close(rule.parent_fd);
}

/// Landlock can only allow. So a folder with a secret in it is shown piece by piece.
void Landlock::show(const fs::path& path) const {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return allow(path, read_files);
  const std::string inside = path / "";
  const auto is_inside = [&](std::string_view secret) { return secret.starts_with(inside); };
  if (std::ranges::none_of(secrets_, is_inside)) {
    return allow(path, read_files | LANDLOCK_ACCESS_FS_READ_DIR);
  }
  allow(path, LANDLOCK_ACCESS_FS_READ_DIR);  // Python lists a folder to import from it.
  for (const fs::directory_entry& each : fs::directory_iterator(path, unreadable)) {
    const bool is_secret = std::count(secrets_.begin(), secrets_.end(), each.path().native()) != 0;
    if (!is_secret && !each.is_symlink(unreadable)) show(each.path());
  }
}

void Landlock::enter() const {
  allow("/proc/self", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR);
  require(syscall(SYS_landlock_restrict_self, rules_, 0) == 0, "entering Landlock");
}

}  // namespace agon::warden
