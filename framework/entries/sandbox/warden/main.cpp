// The first process of a sandbox. It lays out a job's files, starts the job under its limits,
// reports how it ended, and takes it down when the host lets go of the lifeline or dies.
//
//   warden confined|open SCRATCH_FOLDER
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "entries/sandbox/job.hpp"
#include "entries/sandbox/warden/filter.hpp"

namespace agon::warden {
namespace {

namespace fs = std::filesystem;
using entries::Job;
using entries::pointers_to;
using entries::Report;

constexpr int watch_milliseconds = 50;
constexpr rlim_t most_open_files = 256;

void require(bool holds, const char* step) {
  if (!holds) throw std::system_error(errno, std::generic_category(), step);
}

void report(Report::Kind kind, int number = 0) {
  const Report report{kind, number};
  send(entries::lifeline_descriptor, &report, sizeof report, MSG_NOSIGNAL);
}

/// Each sandbox gets a user of its own, so that one entry's threads never count against another's.
/// A container may offer too few ids for that; then they share `nobody`.
void give_up_root() {
  struct stat sandbox{};
  require(stat("/proc/self/ns/pid", &sandbox) == 0, "reading /proc");
  require(setgroups(0, nullptr) == 0, "dropping root's groups");
  uid_t id = 1'900'000'000 + sandbox.st_ino % (1 << 24);
  if (setresgid(id, id, id) != 0) id = 65534;
  require(setresgid(id, id, id) == 0 && setresuid(id, id, id) == 0, "dropping root");
}

Job read_job() {
  std::string bytes(lseek(entries::job_descriptor, 0, SEEK_END), '\0');
  require(pread(entries::job_descriptor, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
          "reading the job");
  close(entries::job_descriptor);
  return Job::unpacked(bytes);
}

void lay_out(const std::vector<entries::EntryFile>& files) {
  for (const entries::EntryFile& file : files) {
    fs::create_directories(fs::path(file.path).parent_path());
    std::ofstream out(file.path, std::ios::binary);
    require(out.write(file.content.data(), std::ssize(file.content)).flush().good(),
            "writing to the scratch folder");
    if (file.is_executable) fs::permissions(file.path, fs::perms::owner_all);
  }
}

void limit(int resource, rlim_t most, rlim_t reserve = 0) {
  rlimit limits{};
  require(getrlimit(resource, &limits) == 0, "reading a limit");
  limits = {std::min(most, limits.rlim_max), std::min(most + reserve, limits.rlim_max)};
  require(setrlimit(resource, &limits) == 0, "setting a limit");
}

[[noreturn]] void become(Job& job, bool is_confined) {
  require(setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0, "starting a session");
  // Objects are hashed and ordered by their addresses, which must be the same in every run.
  personality(ADDR_NO_RANDOMIZE);
  // RLIMIT_AS would count the address space that Java and Node merely reserve.
  limit(RLIMIT_DATA, job.memory_mb * entries::megabyte, most_stacks_bytes);
  limit(RLIMIT_STACK, stack_bytes);
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_NOFILE, most_open_files);
  if (is_confined) {
    limit(RLIMIT_NPROC, most_threads + 1);  // The warden is the same user.
    install_filter(job.may_fork);
  }
  report(Report::Kind::started);
  const std::vector<char*> command = pointers_to(job.command);
  execve(command.front(), command.data(), pointers_to(job.environment).data());
  report(Report::Kind::not_executable, errno);
  _exit(127);
}

/// The limits that a process could slip past between two system calls' checks.
class Watch {
 public:
  Watch(int memory_mb, bool is_confined) : memory_mb_(memory_mb), is_confined_(is_confined) {}

  std::optional<Report::Kind> breach(pid_t job) const {
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::int64_t shared = 0;
    std::ifstream("/proc/" + std::to_string(job) + "/statm") >> mapped >> resident >> shared;
    if ((resident - shared) * getpagesize() > memory_mb_ * entries::megabyte) {
      return Report::Kind::over_memory;
    }
    const Used now = used();
    if (is_confined_ &&
        (now.files - at_start_.files > entries::most_scratch_files ||
         now.bytes - at_start_.bytes >= entries::most_scratch_mb * entries::megabyte)) {
      return Report::Kind::over_scratch;
    }
    return std::nullopt;
  }

 private:
  struct Used {
    std::int64_t files = 0;
    std::int64_t bytes = 0;
  };
  static Used used() {
    struct statvfs scratch{};
    statvfs("/tmp", &scratch);
    return {static_cast<std::int64_t>(scratch.f_files - scratch.f_ffree),
            static_cast<std::int64_t>((scratch.f_blocks - scratch.f_bfree) * scratch.f_frsize)};
  }

  int memory_mb_;
  bool is_confined_;
  Used at_start_ = used();
};

/// Returns when the job has ended or the host has let go. The job is left unreaped, so that its
/// id stays its own while the host may use it.
void stand_guard(pid_t job, const Watch& watch, StackAllowance& stacks) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  std::array<pollfd, 3> waits{{{entries::lifeline_descriptor, POLLIN, 0},
                               {signalfd(-1, &signals, SFD_NONBLOCK), POLLIN, 0},
                               {stacks.descriptor(), POLLIN, 0}}};
  while (waits[0].revents == 0) {
    siginfo_t ending{};
    waitid(P_PID, job, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid == job) {
      return report(ending.si_code == CLD_EXITED ? Report::Kind::exited : Report::Kind::killed,
                    ending.si_status);
    }
    if (const auto breach = watch.breach(job)) return report(*breach);
    poll(waits.data(), waits.size(), watch_milliseconds);
    if ((waits[2].revents & POLLIN) != 0) stacks.grant();
    signalfd_siginfo seen{};
    [[maybe_unused]] const auto size = read(waits[1].fd, &seen, sizeof seen);
  }
}

void run(bool is_confined, const std::string& scratch) {
  if (is_confined && getuid() == 0) give_up_root();
  // Keeps the job, which is the same user, out of this process's memory and descriptors.
  require(prctl(PR_SET_DUMPABLE, 0) == 0, "closing the warden");
  require(fcntl(entries::lifeline_descriptor, F_SETFD, FD_CLOEXEC) == 0, "finding the lifeline");
  Job job = read_job();
  fs::create_directories(scratch);
  fs::current_path(scratch);
  lay_out(job.files);
  job.files.clear();
  fs::create_directories(job.folder);
  fs::current_path(job.folder);
  for (const std::string name : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& line) { return line.starts_with(name); };
    if (std::ranges::none_of(job.environment, sets_it)) job.environment.push_back(name + scratch);
  }

  const Watch watch(job.memory_mb, is_confined);
  StackAllowance stacks(job.memory_mb * entries::megabyte);
  const pid_t child = fork();
  require(child >= 0, "starting a process");
  if (child == 0) become(job, is_confined);
  stand_guard(child, watch, stacks);
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  pollfd lifeline{entries::lifeline_descriptor, POLLIN, 0};
  while (poll(&lifeline, 1, -1) < 0) continue;
  waitpid(child, nullptr, 0);
}

}  // namespace
}  // namespace agon::warden

int main(int count, char** arguments) {
  try {
    if (count != 3) throw std::invalid_argument("this is a part of agon, which starts it itself");
    agon::warden::run(std::string_view(arguments[1]) == "confined", arguments[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "warden: %s\n", error.what());
    return 1;
  }
}
