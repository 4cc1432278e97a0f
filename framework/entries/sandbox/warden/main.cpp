// The first process of a sandbox. It lays out a job's files, starts the job under its limits,
// reports how it ended, and takes it down when the host lets go of the lifeline or dies.
//
//   warden ISOLATION TMP_FOLDER [SHOWN... -- SECRET...]
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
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
#include "entries/sandbox/warden/landlock.hpp"
#include "entries/sandbox/warden/require.hpp"
#include "entries/sandbox/warden/watch.hpp"

namespace agon::warden {
namespace {

using entries::Isolation;
using entries::Job;
using entries::pointers_to;
using entries::Report;

constexpr rlim_t most_open_files = 256;

void report(Report::Kind kind, int number = 0) {
  const Report report{kind, number};
  send(entries::lifeline_descriptor, &report, sizeof report, MSG_NOSIGNAL);
}

/// Each sandbox gets a user of its own, so that one entry's threads never count against another's.
/// A container may offer too few ids for that; then they share `nobody`.
void give_up_root(std::uint64_t sandbox, const fs::path& own_folder) {
  require(setgroups(0, nullptr) == 0, "dropping root's groups");
  uid_t id = 1'900'000'000 + sandbox % (1 << 24);
  if (setresgid(id, id, id) != 0) id = 65534;
  require(own_folder.empty() || chown(own_folder.c_str(), id, id) == 0, "dropping root");
  require(setresgid(id, id, id) == 0 && setresuid(id, id, id) == 0, "dropping root");
}

bool lies_in_private_folder(fs::path path) {
  for (path = path.parent_path(); path.has_relative_path(); path = path.parent_path()) {
    if ((fs::status(path).permissions() & fs::perms::others_exec) == fs::perms::none) return true;
  }
  return false;
}

/// Without mounts, the way to an interpreter in root's home leads through that folder. For this the
/// job keeps the least capability that there is; Landlock and the filter hold against it.
void give_up_rights(const fs::path& tmp, std::span<char*> paths) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> held{};
  require(syscall(SYS_capget, &header, held.data()) == 0, "reading capabilities");
  const int pass =
      (held[0].permitted & 1U << CAP_DAC_READ_SEARCH) != 0 ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
  const auto secrets = std::find(paths.begin(), paths.end(), std::string_view("--"));
  const bool needs_pass =
      geteuid() == 0 &&
      (lies_in_private_folder(tmp) || std::any_of(paths.begin(), secrets, lies_in_private_folder));
  require(!needs_pass || prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) == 0,
          "keeping the way to an interpreter in a private folder");
  if (geteuid() == 0) give_up_root(getpid(), tmp);
  const unsigned kept = needs_pass ? 1U << pass : 0;
  held = {{{kept, kept, kept}, {}}};
  require(syscall(SYS_capset, &header, held.data()) == 0 &&
              (!needs_pass || prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, pass, 0, 0) == 0) &&
              prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0,
          "dropping capabilities");
}

/// The variables for private_tmp.cpp.
void provide_tmp(const fs::path& tmp, std::span<char*> paths, Job& job) {
  struct statvfs disk{};
  require(statvfs(tmp.c_str(), &disk) == 0, "finding the scratch folder");
  if ((disk.f_flag & ST_NOEXEC) != 0 || tmp.native().find_first_of(" :") != std::string::npos) {
    throw std::runtime_error(
        "set TMPDIR to a folder where programs may run, with no space or colon");
  }
  std::string setting = "AGON_TMP=" + tmp.native() + ":";
  const auto keep_in_view = [&](std::string_view path) {
    for (const std::string_view top : {"/tmp/", "/dev/shm/"}) {
      if (path.starts_with(top)) (setting += path.substr(0, path.find('/', top.size()))) += ':';
    }
  };
  keep_in_view(tmp.native());
  std::ranges::for_each(paths, keep_in_view);
  job.environment.push_back(setting);
  job.environment.push_back("LD_PRELOAD=" + (tmp / entries::scratch_name).native() +
                            "/agon/private_tmp.so");
}

/// Has the kernel kill the job's group when this process ends, however that comes: whichever end
/// of the pipe closes first, the other signals its owner.
void tie_to_warden(pid_t job) {
  std::array<int, 2> ends{};
  require(pipe(ends.data()) == 0, "making a pipe");
  for (const int end : ends) {
    require(fcntl(end, F_SETSIG, SIGKILL) == 0 && fcntl(end, F_SETOWN, -job) == 0 &&
                fcntl(end, F_SETFL, O_ASYNC) == 0,
            "tying the job to the warden");
  }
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

[[noreturn]] void become(Job& job, Isolation isolation, const std::optional<Landlock>& landlock) {
  require(setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0, "starting a session");
  // Objects are hashed and ordered by their addresses, which must be the same in every run.
  personality(ADDR_NO_RANDOMIZE);
  // RLIMIT_AS would count the address space that Java and Node merely reserve.
  limit(RLIMIT_DATA, job.memory_mb * entries::megabyte, most_stacks_bytes);
  limit(RLIMIT_STACK, stack_bytes);
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_NOFILE, most_open_files);
  // The warden is the same user.
  if (isolation == Isolation::namespaces) limit(RLIMIT_NPROC, most_threads + 1);
  if (landlock) {
    limit(RLIMIT_FSIZE, entries::most_scratch_mb * entries::megabyte);
    std::signal(SIGXFSZ, SIG_IGN);
    landlock->enter();
  }
  if (isolation != Isolation::none) install_filter(job.may_fork, landlock.has_value());
  report(Report::Kind::started);
  const std::vector<char*> command = pointers_to(job.command);
  execve(command.front(), command.data(), pointers_to(job.environment).data());
  report(Report::Kind::not_executable, errno);
  _exit(127);
}

/// Returns when the job has ended or the host has let go. The job is left unreaped, so that its
/// id stays its own while the host may use it.
void stand_guard(pid_t job, Watch& watch, StackAllowance& stacks) {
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
    poll(waits.data(), waits.size(), watch_interval.count());
    if ((waits[2].revents & POLLIN) != 0) stacks.grant();
    signalfd_siginfo seen{};
    [[maybe_unused]] const auto size = read(waits[1].fd, &seen, sizeof seen);
  }
}

void run(Isolation isolation, const fs::path& tmp, std::span<char*> paths) {
  std::optional<Landlock> landlock;
  if (isolation == Isolation::landlock) {
    landlock.emplace(tmp, paths);
    give_up_rights(tmp, paths);
  } else if (isolation == Isolation::namespaces && getuid() == 0) {
    struct stat sandbox{};
    require(stat("/proc/self/ns/pid", &sandbox) == 0, "reading /proc");
    give_up_root(sandbox.st_ino, {});
  }
  // Keeps the job, which is the same user, out of this process's memory and descriptors.
  require(prctl(PR_SET_DUMPABLE, 0) == 0, "closing the warden");
  require(fcntl(entries::lifeline_descriptor, F_SETFD, FD_CLOEXEC) == 0, "finding the lifeline");
  Job job = read_job();
  if (landlock) provide_tmp(tmp, paths, job);
  const std::string scratch = tmp / entries::scratch_name;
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

  Watch watch(job.memory_mb, isolation, tmp);
  StackAllowance stacks(job.memory_mb * entries::megabyte, landlock.has_value());
  const pid_t child = fork();
  require(child >= 0, "starting a process");
  if (child == 0) become(job, isolation, landlock);
  if (landlock) {
    tie_to_warden(child);
    // Held, so that it keeps the rule by which the job reads it.
    open(("/proc/" + std::to_string(child)).c_str(), O_PATH);
  }
  stand_guard(child, watch, stacks);
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  pollfd lifeline{entries::lifeline_descriptor, POLLIN, 0};
  while (poll(&lifeline, 1, -1) < 0) continue;
  waitpid(child, nullptr, 0);
  std::error_code busy;
  if (landlock) fs::remove_all(tmp, busy);  // The host may be dead.
}

}  // namespace
}  // namespace agon::warden

int main(int count, char** arguments) {
  try {
    if (count < 3) throw std::invalid_argument("this is a part of agon, which starts it itself");
    agon::warden::run(static_cast<agon::entries::Isolation>(*arguments[1]), arguments[2],
                      {arguments + 3, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "warden: %s\n", error.what());
    return 1;
  }
}
