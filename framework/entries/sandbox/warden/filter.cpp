#include "entries/sandbox/warden/filter.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <system_error>

#include "entries/sandbox/warden/require.hpp"

namespace agon::warden {
namespace {

using Calls = std::initializer_list<const char*>;

/// An argument that has `value` in the bits of `mask`.
scmp_arg_cmp with_bits(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class Filter {
 public:
  Filter() = default;
  Filter(const Filter&) = delete;
  Filter& operator=(const Filter&) = delete;
  ~Filter() { seccomp_release(rules_); }

  /// The calls do nothing and return `error`, which may be 0.
  void answer(int error, Calls calls, std::initializer_list<scmp_arg_cmp> when = {}) {
    for (const char* call : calls) {
      require(seccomp_rule_add_array(rules_, SCMP_ACT_ERRNO(error),
                                     seccomp_syscall_resolve_name(call), when.size(), when.begin()),
              call);
    }
  }
  void load() { require(seccomp_load(rules_), "loading"); }

 private:
  static void require(int result, const char* step) {
    if (result < 0) {
      throw std::system_error(-result, std::generic_category(), std::string("seccomp, ") + step);
    }
  }

  // Calls through another architecture's table, such as i386's, end the process.
  scmp_filter_ctx rules_ = seccomp_init(SCMP_ACT_ALLOW);
};

void deny_other_processes(Filter& filter, bool may_fork) {
  // Its flags lie in memory, out of a filter's sight. The C library falls back on clone.
  filter.answer(ENOSYS, {"clone3"});
  if (may_fork) {
    filter.answer(EPERM, {"clone"}, {with_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  } else {
    filter.answer(EPERM, {"fork", "vfork"});
    filter.answer(EPERM, {"clone"}, {with_bits(0, CLONE_THREAD, 0)});
  }
  filter.answer(EPERM, {"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd"});
  filter.answer(EPERM, {"prlimit64"}, {{0, SCMP_CMP_NE, 0, 0}});
}

/// Memory that neither RLIMIT_DATA nor the warden's watch would count.
void deny_uncounted_memory(Filter& filter) {
  filter.answer(ENOSYS, {"memfd_create", "shmget", "msgget", "semget", "mq_open"});
  constexpr int shared_anonymous = MAP_SHARED | MAP_ANONYMOUS;
  filter.answer(EPERM, {"mmap"}, {with_bits(3, shared_anonymous, shared_anonymous)});
  filter.answer(EPERM, {"fcntl"}, {with_bits(1, 0xffffffff, F_SETPIPE_SZ)});
  // The room above the soft limit is for the warden to grant.
  filter.answer(EPERM, {"setrlimit"}, {with_bits(0, 0xffffffff, RLIMIT_DATA)});
  filter.answer(EPERM, {"prlimit64"},
                {with_bits(1, 0xffffffff, RLIMIT_DATA), {2, SCMP_CMP_NE, 0, 0}});
}

/// Ways for two playings of one deal to pass notes: keyrings, and the files that all can read.
void deny_notes(Filter& filter) {
  filter.answer(ENOSYS, {"add_key", "request_key", "keyctl", "inotify_init", "inotify_init1",
                         "fanotify_init"});
  // Locks pretend to work, since SQLite insists on them and a lone process has no rival.
  filter.answer(0, {"flock"});
  for (const int command : {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}) {
    filter.answer(0, {"fcntl"}, {with_bits(1, 0xffffffff, command)});
  }
  for (const int command : {F_NOTIFY, F_SETLEASE}) {
    filter.answer(EPERM, {"fcntl"}, {with_bits(1, 0xffffffff, command)});
  }
}

void deny_reaching_processes(Filter& filter) {
  const auto own = static_cast<scmp_datum_t>(getpid());
  filter.answer(EPERM, {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"},
                {{0, SCMP_CMP_NE, own, 0}});
  // A file's owner gets signals from it.
  for (const int command : {F_SETOWN, F_SETOWN_EX}) {
    filter.answer(EPERM, {"fcntl"}, {with_bits(1, 0xffffffff, command)});
  }
  filter.answer(0, {"sched_setaffinity", "sched_setparam"}, {{0, SCMP_CMP_NE, 0, 0}});
  filter.answer(ENOSYS, {"pidfd_open", "pidfd_send_signal", "kcmp", "migrate_pages", "move_pages",
                         "get_robust_list"});
  // It stays in the group that the warden ends, and in the warden's sight.
  filter.answer(EPERM, {"setsid", "setpgid"});
  filter.answer(EPERM, {"prctl"}, {with_bits(0, 0xffffffff, PR_SET_DUMPABLE)});
  filter.answer(EPERM, {"clone"}, {with_bits(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD)});
  filter.answer(ENOSYS, {"close_range"});
  filter.answer(ENOSYS, {"shmat", "shmctl", "msgsnd", "msgrcv", "msgctl", "semop", "semtimedop",
                         "semctl", "mq_unlink"});
  // One of a pair of datagram sockets could send to any other.
  filter.answer(EACCES, {"connect", "bind", "sendmsg", "sendmmsg"});
  filter.answer(EACCES, {"socketpair"}, {{0, SCMP_CMP_NE, AF_UNIX, 0}});
  filter.answer(EACCES, {"socketpair"}, {with_bits(1, SOCK_DGRAM, SOCK_DGRAM)});
}

/// What Landlock leaves open, in its first version or in all.
void deny_changing_files(Filter& filter) {
  // They pretend to work, since copying a file calls them. A file in memory needs no syncing.
  filter.answer(0, {"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime",
                    "utimes", "futimesat", "utimensat", "sync", "syncfs", "fsync", "fdatasync"});
  filter.answer(EOPNOTSUPP,
                {"setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr",
                 "fremovexattr", "getxattr", "lgetxattr", "listxattr", "llistxattr", "fallocate"});
  filter.answer(EACCES, {"truncate"});
  filter.answer(ENOSYS, {"openat2"});
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.answer(EACCES, {call}, {with_bits(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)});
    // This opens a file for ioctl alone, which Landlock does not check.
    filter.answer(EACCES, {call}, {with_bits(flags, O_ACCMODE, O_ACCMODE)});
  }
  // Only the requests for terminals and pipes are left, such as FIONBIO.
  filter.answer(ENOTTY, {"ioctl"}, {{1, SCMP_CMP_LT, 'T' << 8, 0}});
  filter.answer(ENOTTY, {"ioctl"}, {{1, SCMP_CMP_GT, 'T' << 8 | 0xff, 0}});
  // The warden must be able to count and clear every folder.
  for (const int right : {S_IRUSR, S_IWUSR, S_IXUSR}) {
    filter.answer(EPERM, {"mkdir"}, {with_bits(1, right, 0)});
    filter.answer(EPERM, {"mkdirat"}, {with_bits(2, right, 0)});
    filter.answer(0, {"umask"}, {with_bits(0, right, right)});
  }
}

/// Kernels after 6.4 have more ways to change a file, and libseccomp may not know their names.
void deny_newer_calls() {
  constexpr unsigned last_known = 450;
  std::array<sock_filter, 4> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                    BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, last_known, 0, 1),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog program{steps.size(), steps.data()};
  require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0, "seccomp, loading");
}

}  // namespace

std::int64_t threads_of(pid_t process) {
  struct stat tasks{};
  stat(("/proc/" + std::to_string(process) + "/task").c_str(), &tasks);
  return static_cast<std::int64_t>(tasks.st_nlink) - 2;
}

void install_filter(bool may_fork, bool shares_machine) {
  Filter filter;
  if (shares_machine) {
    deny_reaching_processes(filter);
    deny_changing_files(filter);
    deny_newer_calls();
  }
  filter.answer(EACCES, {"socket"});
  deny_other_processes(filter, may_fork);
  deny_uncounted_memory(filter);
  deny_notes(filter);
  // Waiting for a core costs an entry nothing, so it may not put itself at the back of the queue.
  filter.answer(0, {"setpriority", "sched_setscheduler", "sched_setattr", "ioprio_set"});
  filter.answer(EPERM, {"unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "fsopen",
                        "open_tree", "move_mount", "open_by_handle_at", "syslog"});
  filter.answer(ENOSYS, {"bpf", "perf_event_open", "userfaultfd", "io_uring_setup", "io_setup"});
  filter.load();
}

StackAllowance::StackAllowance(std::int64_t memory_bytes, bool counts_threads)
    : memory_bytes_(memory_bytes) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  const scmp_arg_cmp is_stack = with_bits(3, MAP_STACK, MAP_STACK);
  seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW);
  seccomp_rule_add_array(rules, SCMP_ACT_NOTIFY, SCMP_SYS(mmap), 1, &is_stack);
  const scmp_arg_cmp is_thread = with_bits(0, CLONE_THREAD, CLONE_THREAD);
  if (counts_threads)
    seccomp_rule_add_array(rules, SCMP_ACT_NOTIFY, SCMP_SYS(clone), 1, &is_thread);
  if (seccomp_load(rules) == 0) descriptor_ = seccomp_notify_fd(rules);
  seccomp_release(rules);
}

void StackAllowance::grant() {
  seccomp_notif request{};
  if (ioctl(descriptor_, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
  const auto process = static_cast<pid_t>(request.pid);
  seccomp_notif_resp response{request.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  if (request.data.nr == SCMP_SYS(clone)) {
    if (threads_of(process) >= most_threads) response = {request.id, 0, -EAGAIN, 0};
  } else if (rlimit limits{}; prlimit(process, RLIMIT_DATA, nullptr, &limits) == 0) {
    const auto size =
        std::min<std::uint64_t>(request.data.args[1], most_stacks_bytes / most_threads);
    granted_ = std::min(granted_ + static_cast<std::int64_t>(size), most_stacks_bytes);
    limits.rlim_cur = std::min<rlim_t>(memory_bytes_ + granted_, limits.rlim_max);
    prlimit(process, RLIMIT_DATA, &limits, nullptr);
  }
  ioctl(descriptor_, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace agon::warden
