// What a job can see of the machine.
#pragma once

#include <map>

#include "entries/prepare.hpp"
#include "entries/sandbox/job.hpp"

namespace agon::entries {

/// A job with all that is needed to start it, any number of times.
struct Launch {
  const Context& context;
  std::string packed_job;
  Isolation isolation = Isolation::none;
  /// Bubblewrap's command line up to the warden, or the paths from which that makes Landlock's
  /// rules.
  std::vector<std::string> sandbox{};
  /// The machine's folders that it sees, which messages must not name.
  std::vector<std::string> folders{};
};

/// A file system of the system's programs and libraries, read-only, and little else. Whole trees
/// such as /usr, /opt or an interpreter's prefix are never shown: people keep their work there.
class Sandbox {
 public:
  explicit Sandbox(const Setup& setup);

  /// Shows a file or folder under its own path, if it exists.
  void show(const fs::path& path);
  /// Shows a program with the links that lead to it.
  void show_program(const fs::path& program);
  /// Shows a program, and the library folders beside its bin/.
  void show_installation(const fs::path& program);

  const Context& context() const { return setup_.context; }
  Launch launch(const Job& job) const;

 private:
  Launch launch(const Job& job, Isolation isolation) const;
  /// The first way that works on this machine. Throws Error that names the cause for each.
  Isolation best_isolation() const;
  void add_mounts(std::vector<std::string>& command) const;
  std::vector<std::string> landlock_paths() const;

  Setup setup_;
  /// By path, with a link's target or nothing. The order puts a folder before what is in it.
  std::map<fs::path, fs::path> shown_;
};

fs::path warden_program(const Context& context);
/// The library folders beside the bin/ that holds a program, if one does.
std::vector<fs::path> libraries_beside(const fs::path& program);
/// An absolute path, from a path or a name on the PATH.
std::optional<fs::path> find_program(const std::string& name);
/// What every job finds in its environment. Nothing of the user's is passed on.
std::vector<std::string> plain_environment();

}  // namespace agon::entries
