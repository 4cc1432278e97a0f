#pragma once

#include <sys/types.h>

#include <utility>

#include "entries/sandbox/sandbox.hpp"

namespace agon::entries {

inline constexpr const char* cannot_start = "the machine cannot start an entry: ";

class Descriptor {
 public:
  Descriptor() = default;
  /// Takes the result of a system call, and throws Error if that failed.
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();
  int number() const { return number_; }

 private:
  int number_ = -1;
};

/// A running job. Nothing that it does can block the caller, and nothing of it outlives this
/// object or the host. Only a fault of the machine throws.
class Process {
 public:
  explicit Process(const Launch& launch);

  /// As this machine numbers it. It also names the group of any processes that the job starts.
  pid_t id() const { return id_; }
  /// Queues bytes for its standard input.
  void send(std::string_view bytes);
  /// Whether some of them have not fitted into its pipe.
  bool has_unsent() const { return !unsent_.empty(); }
  void close_input() { input_ = {}; }
  /// Waits a moment for anything to happen, and appends what it has printed.
  void exchange(std::string& out, std::string& err, int milliseconds = 10);
  /// Set once it has ended and `exchange` has delivered its last output.
  const std::optional<Report>& ending() const { return ending_; }
  /// Its output, fit to show and without the machine's paths.
  std::string cleaned(std::string_view text) const;

 private:
  /// Bubblewrap, or the warden itself.
  struct Child {
    pid_t id = 0;
    Descriptor lifeline;
    ~Child();
  };

  void spawn(const Launch& launch);
  void await_start(const Launch& launch);
  void write_input();
  void read_report();

  std::optional<TemporaryFolder> scratch_;  ///< Only without namespaces.
  std::string tmp_;                         ///< Its real path.
  std::vector<std::string> folders_;
  Descriptor input_;
  Descriptor input_reader_;  ///< Held so that writing never raises SIGPIPE.
  Descriptor out_;
  Descriptor err_;
  std::string unsent_;
  Child child_;
  pid_t id_ = 0;
  std::optional<Report> ending_;
};

/// Words that follow "it", such as "exited with status 1".
std::string describe_ending(const Report& ending);
/// Whether it ended by a signal that an administrator or the kernel would send.
bool may_be_outside_kill(const Report& ending);
/// How many processes the kernel has ended because the whole machine ran out of memory.
std::int64_t kills_for_memory();

struct Output {
  std::string out;
  std::string err;
  std::optional<Report> ending;  ///< Nothing if it ran out of time.

  bool succeeded() const {
    return ending && ending->kind == Report::Kind::exited && ending->number == 0;
  }
};

/// Runs a job that takes no input. `seconds` is for all its processes together.
Output run_to_end(const Launch& launch, double seconds);
/// Runs one of the machine's own programs with the user's environment and folder.
Output run_trusted(const Context& context, std::vector<std::string> command);

}  // namespace agon::entries
