#include "entries/sandbox/sandbox.hpp"

#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "entries/sandbox/process.hpp"

namespace agon::entries {
namespace {

using Words = std::vector<std::string>;

void add_words(Words& command, const Words& more) {
  command.insert(command.end(), more.begin(), more.end());
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path real_path(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

struct Bubblewrap {
  std::string program;
  /// From version 0.7, unless it is installed setuid. Otherwise the warden's watch must do.
  bool bounds_tmpfs = false;
};

const Bubblewrap& bubblewrap(const Context& context) {
  static const Bubblewrap found = [&] {
    const auto program = find_program("bwrap");
    if (!program) throw Error("bwrap is not on the PATH (apt install bubblewrap)");
    const std::string help = run_trusted(context, {*program, "--help"}).out;
    const bool is_setuid =
        (fs::status(*program).permissions() & fs::perms::set_uid) != fs::perms::none;
    return Bubblewrap{*program, help.find("--size") != std::string::npos && !is_setuid};
  }();
  return found;
}

/// Room for the job's files, each in whole pages, and for what it may write.
std::int64_t scratch_bytes(const Job& job) {
  std::int64_t bytes = most_scratch_mb * megabyte;
  for (const EntryFile& file : job.files) bytes += std::ssize(file.content) + getpagesize();
  return bytes;
}

Words namespaces() {
  Words words{
      "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try",
      "--hostname",    "agon",          "--as-pid-1",    "--cap-drop",    "ALL"};
  // Root stays root until the mounts are made, since an interpreter may lie in its home folder.
  // The warden then takes an id without any rights.
  add_words(words, geteuid() == 0 ? Words{"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"}
                                  : Words{"--unshare-user"});
  return words;
}

Words devices() {
  Words words{"--proc", "/proc", "--dir", "/dev"};
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) {
    add_words(words, {"--dev-bind", device, device});
  }
  add_words(words, {"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "fd/0", "/dev/stdin",
                    "--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2", "/dev/stderr"});
  // Python's locks and shared values are files there.
  add_words(words, {"--symlink", "/tmp", "/dev/shm"});
  return words;
}

/// With agon's own files, which hold the strategies that entries are measured against. Another
/// installation's are as good, so those in any library folder count.
std::set<fs::path> real_secrets(const Installation& installation, std::vector<fs::path> secrets,
                                const std::map<fs::path, fs::path>& shown) {
  secrets.push_back(installation.program());
  for (const char* part : {"lib/agon", "lib/libagon_sdk.a", "lib/libagon_exact.a",
                           "lib/libagon_expression.a", "lib/cmake/agon", "share/agon"}) {
    secrets.push_back(installation.prefix() / part);
  }
  for (const auto& [path, target] : shown) {
    if (path.filename() == "lib") secrets.push_back(path / "agon");
  }
  std::set<fs::path> real;
  for (const fs::path& secret : secrets) real.insert(real_path(secret));
  return real;
}

/// Covers the secrets that lie inside a folder which is shown.
void cover(const std::set<fs::path>& secrets, const fs::path& folder,
           std::map<fs::path, Words>& mounts) {
  const fs::path real_folder = real_path(folder);
  for (const fs::path& real : secrets) {
    if (real == real_folder || !is_within(real, real_folder)) continue;
    const fs::path place = folder / real.lexically_relative(real_folder);
    mounts[place] = fs::is_directory(real) ? Words{"--tmpfs"} : Words{"--ro-bind", "/dev/null"};
  }
}

}  // namespace

Sandbox::Sandbox(const Setup& setup) : setup_(setup) {
  for (const char* folder : {"/bin", "/lib", "/lib64"}) {
    if (fs::is_symlink(folder)) {
      shown_[folder] = fs::read_symlink(folder);
    } else {
      show(folder);
    }
  }
  for (const char* path : {"/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec",
                           "/etc/alternatives", "/etc/ld.so.cache"}) {
    show(path);
  }
}

void Sandbox::show(const fs::path& path) {
  if (!real_path(path).empty()) shown_.try_emplace(path.lexically_normal());
}

void Sandbox::show_program(const fs::path& program) {
  const fs::path real = fs::canonical(program);
  show(real);
  for (fs::path hop = program; hop != real;) {
    shown_.try_emplace(hop.lexically_normal(), real);
    hop = fs::is_symlink(hop) ? hop.parent_path() / fs::read_symlink(hop) : real;
  }
}

void Sandbox::show_installation(const fs::path& program) {
  show_program(program);
  for (const fs::path& folder : libraries_beside(program)) show(folder);
}

void Sandbox::add_mounts(Words& command) const {
  const std::set<fs::path> secrets = real_secrets(context().installation, setup_.secrets, shown_);
  std::map<fs::path, Words> mounts;
  for (const auto& [path, target] : shown_) {
    mounts.try_emplace(path,
                       target.empty() ? Words{"--ro-bind", path} : Words{"--symlink", target});
    if (target.empty()) cover(secrets, path, mounts);
  }
  std::vector<fs::path> enclosing;
  Words sealing;
  const auto is_cover = [&](const fs::path& path) {
    return mounts[path].front() == "--tmpfs" || mounts[path].back() == "/dev/null";
  };
  for (const auto& [path, mount] : mounts) {
    while (!enclosing.empty() && !is_within(path, enclosing.back())) enclosing.pop_back();
    const bool is_visible = !enclosing.empty() && !is_cover(enclosing.back());
    if (is_visible != is_cover(path)) continue;
    // Left to itself, bubblewrap may make parents that only root can enter.
    if (!is_visible) add_words(command, {"--dir", path.parent_path()});
    add_words(command, mount);
    command.push_back(path);
    if (mount.front() == "--tmpfs") add_words(sealing, {"--remount-ro", path});
    enclosing.push_back(path);
  }
  add_words(command, sealing);
}

Words Sandbox::landlock_paths() const {
  std::vector<fs::path> secrets = setup_.secrets;
  secrets.push_back(fs::temp_directory_path());  // It holds the other jobs' files.
  std::set<fs::path> shown;
  for (const auto& [path, target] : shown_) {
    if (target.empty()) shown.insert(real_path(path));
  }
  Words words(shown.begin(), shown.end());
  words.emplace_back("--");
  for (const fs::path& secret : real_secrets(context().installation, secrets, shown_)) {
    const auto holds_it = [&](const fs::path& folder) { return is_within(secret, folder); };
    if (std::ranges::any_of(shown, holds_it)) words.push_back(secret);
  }
  return words;
}

Isolation Sandbox::best_isolation() const {
  static const Isolation found = [&] {
    std::string causes;
    for (const auto& [way, name] :
         {std::pair{Isolation::namespaces, "namespaces"}, {Isolation::landlock, "Landlock"}}) {
      try {
        const Process tried(Sandbox({context()}).launch({.command = {"/bin/true"}}, way));
        return way;
      } catch (const Interrupted&) {
        throw;
      } catch (const Error& error) {
        causes += concat("  by ", name, ": ", replace_all(error.what(), cannot_start, ""), "\n");
      }
    }
    throw Error(concat("entries cannot be isolated on this machine\n", causes,
                       "Either way will do; see docs/isolation.md. If you trust every entry, "
                       "--no-sandbox runs them with all your rights."));
  }();
  return found;
}

Launch Sandbox::launch(const Job& job) const {
  return launch(job, setup_.sandbox ? best_isolation() : Isolation::none);
}

Launch Sandbox::launch(const Job& job, Isolation isolation) const {
  Launch launch{context(), job.packed(), isolation};
  for (const auto& [path, target] : shown_) {
    if (target.empty() && fs::is_directory(path)) launch.folders.push_back(path);
  }
  if (isolation == Isolation::landlock) {
    Job helped = job;
    const fs::path library = warden_program(context()).replace_filename("private_tmp.so");
    helped.files.push_back({"agon/private_tmp.so", read_file(library, megabyte)});
    launch.packed_job = helped.packed();
    launch.sandbox = landlock_paths();
  }
  if (isolation != Isolation::namespaces) return launch;

  Words& command = launch.sandbox;
  command.push_back(bubblewrap(context()).program);
  add_words(command, namespaces());
  add_words(command, devices());
  if (bubblewrap(context()).bounds_tmpfs)
    add_words(command, {"--size", concat(scratch_bytes(job))});
  add_words(command, {"--perms", "1777", "--tmpfs", "/tmp"});
  add_mounts(command);
  add_words(command, {"--ro-bind", warden_program(context()), "/warden", "--remount-ro", "/",
                      "--chdir", "/"});
  return launch;
}

fs::path warden_program(const Context& context) {
  return context.installation.prefix() / "lib/agon/warden";
}

std::vector<fs::path> libraries_beside(const fs::path& program) {
  const fs::path folder = fs::canonical(program).parent_path();
  if (folder.filename() != "bin") return {};
  const fs::path prefix = folder.parent_path();
  return {prefix / "lib", prefix / "lib64", prefix / "libexec", prefix / "conf"};
}

std::optional<fs::path> find_program(const std::string& name) {
  const char* search = std::getenv("PATH");
  const bool is_path = name.find('/') != std::string::npos;
  for (const std::string& folder :
       is_path ? Words{"."} : split(search != nullptr ? search : "/usr/bin:/bin", ':')) {
    fs::path path = (fs::current_path() / folder / name).lexically_normal();
    std::error_code unreadable;
    if (fs::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0) return path;
  }
  return std::nullopt;
}

std::vector<std::string> plain_environment() {
  // Numerical libraries would start a thread per core, each with its own buffers.
  return {"PATH=/usr/bin:/bin", "LANG=C.UTF-8",      "TZ=UTC",
          "USER=entry",         "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1"};
}

}  // namespace agon::entries
