#include "entries/sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>

#include "base/text.hpp"
#include "entries/sandbox/stopwatch.hpp"

namespace agon::entries {
namespace {

void require_call(bool holds) {
  if (!holds) {
    throw Error(cannot_start + std::generic_category().message(errno));
  }
}

/// A process takes five descriptors, and each core may have a table of up to 64 entries.
bool allow_many_descriptors() {
  rlimit limits{};
  getrlimit(RLIMIT_NOFILE, &limits);
  limits.rlim_cur = limits.rlim_max;
  return setrlimit(RLIMIT_NOFILE, &limits) == 0;
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  require_call(pipe2(ends.data(), O_CLOEXEC) == 0);
  // The job may be another user, and may want to open /dev/stdin.
  fchmod(ends[0], 0666);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor without_waiting(Descriptor descriptor) {
  require_call(fcntl(descriptor.number(), F_SETFL, O_NONBLOCK) == 0);
  return descriptor;
}

Descriptor file_in_memory(std::string_view bytes) {
  Descriptor file(memfd_create("job", MFD_CLOEXEC));
  if (write(file.number(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
    throw Error("an entry's files do not fit in memory, or the limit on file size (ulimit -f)");
  }
  return file;
}

/// Starts a program in a session of its own, where Ctrl-C does not reach, with `given` as its
/// descriptors from 0 and nothing else of the host's.
pid_t start_program(std::vector<std::string> command, const std::vector<int>& given) {
  std::vector<Descriptor> out_of_the_way;
  for (const int number : given) {
    out_of_the_way.emplace_back(fcntl(number, F_DUPFD_CLOEXEC, static_cast<int>(given.size())));
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int place = 0;
  for (const Descriptor& descriptor : out_of_the_way) {
    posix_spawn_file_actions_adddup2(&actions, descriptor.number(), place++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, place);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const std::vector<char*> arguments = pointers_to(command);
  pid_t child = 0;
  const int failure = posix_spawn(&child, arguments.front(), &actions, &attributes,
                                  arguments.data(), &arguments.back());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Error(
        concat("cannot start ", command.front(), ": ", std::generic_category().message(failure)));
  }
  return child;
}

/// One read empties a pipe: a job cannot enlarge it.
void read_some(Descriptor& from, std::string& to) {
  std::array<char, 1 << 16> block;
  const ssize_t size = read(from.number(), block.data(), block.size());
  if (size > 0) to.append(block.data(), static_cast<std::size_t>(size));
  if (size == 0) from = {};
}

}  // namespace

Descriptor::Descriptor(int number) : number_(number) { require_call(number >= 0); }

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Process::Child::~Child() {
  shutdown(lifeline.number(), SHUT_RDWR);
  while (id > 0 && waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

Process::Process(const Launch& launch) : folders_(launch.folders) {
  [[maybe_unused]] static const bool is_allowed = allow_many_descriptors();
  spawn(launch);
  await_start(launch);
}

void Process::spawn(const Launch& launch) {
  const bool has_namespaces = launch.isolation == Isolation::namespaces;
  const fs::path tmp = has_namespaces ? "/tmp" : fs::canonical(scratch_.emplace().path());
  std::vector<std::string> command{has_namespaces ? "/warden" : warden_program(launch.context),
                                   {static_cast<char>(launch.isolation)},
                                   tmp};
  command.insert(has_namespaces ? command.begin() : command.end(), launch.sandbox.begin(),
                 launch.sandbox.end());
  const std::string scratch = tmp / scratch_name;
  if (!has_namespaces) tmp_ = tmp;
  folders_.insert(folders_.end(), {scratch, scratch + "/entry", scratch + "/agon"});
  std::ranges::sort(folders_, std::greater());

  std::array<int, 2> ends{};
  require_call(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0);
  child_.lifeline = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  const int on = 1;
  require_call(setsockopt(ends[0], SOL_SOCKET, SO_PASSCRED, &on, sizeof on) == 0);

  Pipe input = make_pipe();
  Pipe out = make_pipe();
  Pipe err = make_pipe();
  child_.id = start_program(std::move(command),
                            {input.reader.number(), out.writer.number(), err.writer.number(),
                             far_end.number(), file_in_memory(launch.packed_job).number()});
  input_ = without_waiting(std::move(input.writer));
  input_reader_ = std::move(input.reader);
  out_ = without_waiting(std::move(out.reader));
  err_ = without_waiting(std::move(err.reader));
}

void Process::await_start(const Launch& launch) {
  pollfd lifeline{child_.lifeline.number(), POLLIN, 0};
  while (poll(&lifeline, 1, 100) <= 0) launch.context.stop.check();
  read_report();
  if (id_ != 0) return;
  std::string complaint;
  read_some(err_, complaint);
  if (complaint.empty()) complaint = "the sandbox ended before it had started anything";
  throw Error(concat(cannot_start, printable(trimmed(complaint))));
}

void Process::send(std::string_view bytes) {
  unsent_ += bytes;
  write_input();
}

void Process::write_input() {
  const ssize_t size = write(input_.number(), unsent_.data(), unsent_.size());
  if (size > 0) unsent_.erase(0, static_cast<std::size_t>(size));
}

void Process::read_report() {
  Report report;
  iovec content{&report, sizeof report};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(ucred))> control{};
  msghdr message{};
  message.msg_iov = &content;
  message.msg_iovlen = 1;
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  if (recvmsg(child_.lifeline.number(), &message, MSG_DONTWAIT) != sizeof report) {
    ending_ = Report{Report::Kind::vanished};
  } else if (report.kind != Report::Kind::started) {
    ending_ = report;
  } else if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
    // The kernel has translated the sender's id out of the sandbox's numbering.
    ucred sender{};
    std::memcpy(&sender, CMSG_DATA(header), sizeof sender);
    id_ = sender.pid;
  }
}

void Process::exchange(std::string& out, std::string& err, int milliseconds) {
  if (ending_) return;
  // In this order, what was printed before an answer or the end is never seen after it.
  std::array<pollfd, 4> waits{{{child_.lifeline.number(), POLLIN, 0},
                               {out_.number(), POLLIN, 0},
                               {err_.number(), POLLIN, 0},
                               {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
  if (poll(waits.data(), waits.size(), milliseconds) <= 0) return;
  if (waits[0].revents != 0) read_report();
  if (waits[1].revents != 0) read_some(out_, out);
  if (waits[2].revents != 0) read_some(err_, err);
  if (waits[3].revents != 0) write_input();
}

std::string Process::cleaned(std::string_view text) const {
  std::string clean = printable(text);
  for (const std::string& folder : folders_) clean = replace_all(clean, folder + "/", "");
  return tmp_.empty() ? clean : replace_all(clean, tmp_, "/tmp");
}

std::string describe_ending(const Report& ending) {
  switch (ending.kind) {
    case Report::Kind::not_executable:
      return "could not be run: " + std::generic_category().message(ending.number);
    case Report::Kind::exited: return concat("exited with status ", ending.number);
    case Report::Kind::killed: {
      const char* name = sigdescr_np(ending.number);
      return concat("was ended by signal ", ending.number, name ? concat(" (", name, ")") : "");
    }
    case Report::Kind::over_memory: return "ran out of memory";
    case Report::Kind::over_scratch:
      return concat("filled its scratch space of ", most_scratch_mb, " MB or ",
                    grouped(most_scratch_files), " files");
    default: return "lost its sandbox";
  }
}

bool may_be_outside_kill(const Report& ending) {
  return ending.kind == Report::Kind::vanished ||
         (ending.kind == Report::Kind::killed &&
          (ending.number == SIGKILL || ending.number == SIGTERM || ending.number == SIGHUP));
}

std::int64_t kills_for_memory() {
  std::ifstream counters("/proc/vmstat");
  std::string name;
  std::int64_t count = 0;
  while (counters >> name >> count) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

Output run_to_end(const Launch& launch, double seconds) {
  constexpr std::size_t most_out_bytes = most_scratch_mb * megabyte;
  constexpr std::size_t most_err_bytes = 1 << 16;
  Process process(launch);
  process.close_input();
  Stopwatch watch(process.id(), Stopwatch::Of::group);
  Output output;
  while (!process.ending() && !watch.read().exceeds(seconds)) {
    launch.context.stop.check();
    process.exchange(output.out, output.err, 100);
    watch.look();
    output.out.resize(std::min(output.out.size(), most_out_bytes));
    output.err.resize(std::min(output.err.size(), most_err_bytes));
  }
  output.err = process.cleaned(output.err);
  output.ending = process.ending();
  return output;
}

Output run_trusted(const Context& context, std::vector<std::string> command) {
  constexpr double seconds = 60;
  Job job{.command = std::move(command), .folder = fs::current_path(), .memory_mb = 1 << 14};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    job.environment.emplace_back(*variable);
  }
  return run_to_end({context, job.packed()}, seconds);
}

}  // namespace agon::entries
