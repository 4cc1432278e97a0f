#include <netinet/in.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "base/terminal_text.hpp"
#include "base/text.hpp"
#include "bots.hpp"
#include "entries/build/languages.hpp"
#include "entries/sandbox/process.hpp"

namespace agon::test {
namespace {

const Conditions unconfined{.sandbox = false};

/// Whether a bot gets through this Python without an OSError.
bool manages(const std::string& deed, const Conditions& setup = {}) {
  const Trial tried =
      trial(python_doing("try:\n  " + deed + "\n  print('managed')\nexcept OSError: pass"), setup,
            1, "{type: nim, rows: [1]}");
  EXPECT_TRUE(faultless(tried)) << deed;
  return tried.log == "managed\n";
}

TEST(Isolation, AnEntryReadsAndWritesNoFileOfTheUsers) {
  const Desk desk;
  desk.write("answers.txt", "for the lecturer only");
  fs::permissions(desk.path(), fs::perms::all);
  for (const std::string& deed : {concat("open('", desk.path("answers.txt").string(), "')"),
                                  concat("open('", desk.path("planted").string(), "', 'w')")}) {
    EXPECT_FALSE(manages(deed));
    EXPECT_TRUE(manages(deed, unconfined));
  }
}

TEST(Isolation, OnlyTheScratchFolderIsWritableAndPeoplesFoldersAreAbsent) {
  EXPECT_TRUE(faultless(trial(python_doing(R"(
for line in open('/proc/mounts') if os.getpid() == 2 else ():
  place, _, flags = line.split()[1:4]
  assert flags.startswith('ro') or place.startswith(('/tmp', '/proc', '/dev/')), line
assert not os.path.exists('/etc/passwd')
assert os.listdir('/tmp') in (['.agon-scratch'], []))"))));
  for (const char* place : {"/usr/src", "/usr/local/share", "/usr/local/src", "/var", "/sys"}) {
    EXPECT_FALSE(manages(concat("os.listdir('", place, "')")));
  }
}

TEST(Isolation, NoSystemCallReadsOrChangesAFileOfTheUsers) {
  const Desk desk;
  desk.write("lib/shown", "kept");
  desk.write("hidden", "kept");
  ASSERT_EQ(desk.shell("mkdir bin; cp /bin/sh bin; chmod -R a+rwX .").status, 0);
  const auto state = [&] { return desk.shell("stat -c '%a %s %u %Y %Z %h' hidden lib/* lib").out; };
  const std::string before = state();
  // Past the C library, which may lead a path elsewhere. The shell brings lib/ into view.
  const std::string source = R"(
import ctypes, os, sys
call, names = ctypes.CDLL(None).syscall, ctypes.CDLL("libseccomp.so.2")
def raw(name, *arguments):
  return call(names.seccomp_syscall_resolve_name(name.encode()), *map(
    lambda each: each if isinstance(each, bytes) else ctypes.c_long(each), arguments))
for name in ("hidden", "lib/shown"):
  path, here = os.path.join(sys.argv[1], name).encode(), -100
  print(name, raw("openat", here, path, os.O_RDONLY) >= 0)
  for flags in (os.O_WRONLY, os.O_RDONLY | os.O_TRUNC):
    assert raw("openat", here, path, flags) < 0
  for flags in (os.O_RDONLY, os.O_ACCMODE):  # FS_IOC_SETFLAGS
    assert raw("ioctl", raw("openat", here, path, flags), 0x40086602, b"\x40\0\x08\0") < 0
  raw("truncate", path, 0), raw("utimensat", here, path, 0, 0), raw("fchmodat", here, path, 0)
  call(452, here, path, 0, 0), raw("unlinkat", here, path, 0)
  assert raw("setxattr", path, b"user.note", b"x", 1, 0) < 0
  assert raw("linkat", here, path, here, b"mine", 0) < 0)";
  entries::Sandbox sandbox({context()});
  sandbox.show_installation(desk.path("bin/sh"));
  entries::Job job{.files = {{"entry/bot.py", source}}};
  job.command = {entries::provide_python("python3", job, sandbox), "bot.py", desk.path()};
  const entries::Output output = run_to_end(sandbox.launch(job), 10);
  EXPECT_TRUE(output.succeeded()) << output.err;
  EXPECT_EQ(output.out, "hidden False\nlib/shown True\n");
  EXPECT_EQ(state(), before);
}

TEST(Isolation, AnEntryCannotTouchAnotherProcess) {
  const entries::Job sleeper{.command = {"/bin/sleep", "100"}};
  const entries::Process other({context(), sleeper.packed()});
  const std::string id = std::to_string(other.id());
  for (const std::string& deed :
       {"os.kill(" + id + ", 0)", "open('/proc/" + id + "/cmdline')", "os.pidfd_open(" + id + ")",
        "os.readlink('/proc/" + id + "/cwd')", "import resource; resource.prlimit(" + id + ", 0)",
        "import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, " + id + ")"}) {
    EXPECT_FALSE(manages(deed)) << deed;
    EXPECT_TRUE(manages(deed, unconfined)) << deed;
  }
  const auto standing = [&] {
    cpu_set_t cores;
    sched_getaffinity(other.id(), sizeof cores, &cores);
    return std::pair(getpriority(PRIO_PROCESS, other.id()), CPU_COUNT(&cores));
  };
  const auto before = standing();
  manages("os.setpriority(os.PRIO_PROCESS, " + id + ", 19); os.sched_setaffinity(" + id + ", {0})");
  EXPECT_EQ(standing(), before);
}

TEST(Isolation, APairOfSocketsReachesNoOther) {
  const entries::Descriptor listener(socket(AF_UNIX, SOCK_DGRAM, 0));
  sockaddr_un address{AF_UNIX, {}};
  socklen_t size = sizeof address;
  // Without a name, it is given an abstract one.
  ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), sizeof(sa_family_t)), 0);
  getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string deed =
      concat("import socket; socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', b'\\x00",
             std::string(address.sun_path + 1), "')");
  EXPECT_FALSE(manages(deed));
  EXPECT_TRUE(manages(deed, unconfined));
  EXPECT_TRUE(manages("import asyncio; asyncio.run(asyncio.sleep(0))"));
}

TEST(Isolation, AJobEndsWithItsWardenEvenIfItAsksNotTo) {
  entries::Sandbox sandbox({context()});
  entries::Job job;
  job.command = {entries::provide_python("python3", job, sandbox), "-uc",
                 "import ctypes, time; ctypes.CDLL(None).prctl(1, 0); print(); time.sleep(100)"};
  entries::Process process(sandbox.launch(job));
  std::string out;
  while (out.empty() && !process.ending()) process.exchange(out, out);
  ASSERT_EQ(out, "\n");
  const entries::Descriptor end(static_cast<int>(syscall(SYS_pidfd_open, process.id(), 0)));
  std::string skipped;
  pid_t warden = 0;
  std::ifstream(concat("/proc/", process.id(), "/stat")) >> skipped >> skipped >> skipped >> warden;
  ASSERT_GT(warden, 1);
  kill(warden, SIGKILL);
  pollfd wait{end.number(), POLLIN, 0};
  EXPECT_EQ(poll(&wait, 1, 60'000), 1);
}

TEST(Isolation, ThreadsAreBoundedByTheEntrysOwnCount) {
  const Trial tried = trial(python_doing(R"(
import threading
done = threading.Event()
try:
  while threading.active_count() < 600: threading.Thread(target=done.wait).start()
except RuntimeError: print(threading.active_count())
done.set())"),
                            {.limits = {.move_seconds = 5}}, 1, "{type: nim, rows: [1]}");
  EXPECT_EQ(tried.log, "512\n");
}

TEST(Isolation, SecretsAmongAnInterpretersLibrariesAreCovered) {
  const Desk desk;
  const Finished made =
      desk.shell("python3 -m venv --without-pip . && echo -n $PWD/lib/python*/site-packages");
  ASSERT_EQ(made.status, 0) << made.err;
  const fs::path packages = made.out;
  write_file(packages / "handins/other.py", "x");
  write_file(packages / "final.seed", "x");
  for (const char* file : {"handins/other.py", "final.seed"}) {
    const std::string deed = concat("open('", (packages / file).string(), "').read() or open('')");
    Conditions setup{.python = desk.path("bin/python")};
    EXPECT_TRUE(manages(deed, setup));
    setup.secrets = {packages / "handins", packages / "final.seed"};
    EXPECT_FALSE(manages(deed, setup));
  }
}

/// A program in bin/ brings the lib/ beside it into view, as /usr/lib always is.
TEST(Isolation, NothingOfAgonOrTheCourseIsReadableInALibraryFolder) {
  const Desk desk;
  desk.write("lib/course/mine/bot.sh", concat(R"sh(
for file in open.txt 'agon/plugins/*nim*' agon/cpp_runner libagon_sdk.a staff/libmine.so \
    course/s.yaml course/notes.txt out/run.sqlite; do
  for path in )sh",
                                              desk.path("lib").string(), R"sh(/$file; do
    if [ -s "$path" ] && [ -r "$path" ]; then echo "reads $file" >&2; fi
  done
done
exit 1)sh"));
  desk.write("lib/open.txt", "x");
  desk.write("lib/course/notes.txt", "x");
  desk.write("lib/course/s.yaml",
             concat("plugins: [../staff/libmine.so]\ntournaments: [{name: t, game: nim, deals: 1, ",
                    "entrants: [random, {command: [", desk.path("bin/sh").string(),
                    ", bot.sh], folder: mine}]}]"));
  const Finished run = desk.shell(concat("set -e; from='", build_folder().string(), R"sh('
    mkdir -p bin lib/agon/plugins lib/staff
    cp /bin/sh "$from/bin/agon" bin
    cp "$from"/lib/agon/{warden,cpp_runner,private_tmp.so} lib/agon
    cp "$from"/lib/agon/plugins/*{nim,solvers}* lib/agon/plugins
    cp "$from"/lib/agon/plugins/*bluff* lib/staff/libmine.so
    echo x > lib/libagon_sdk.a
    chmod -R a+rX .
    bin/agon run lib/course/s.yaml --out lib/out --quiet)sh"));
  ASSERT_EQ(run.status, 0) << run.err;
  const std::string results = desk.read("lib/out/results.json");
  EXPECT_TRUE(mentions(results, "reads open.txt"));
  EXPECT_FALSE(mentions(replace_all(results, "reads open.txt", ""), "reads "));
}

TEST(Isolation, AnEntryCannotReachAListenerOnThisMachine) {
  const entries::Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.number(), 8), 0);
  getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string deed = concat("import socket; socket.socket().connect(('127.0.0.1', ",
                                  ntohs(address.sin_port), "))");
  EXPECT_FALSE(manages(deed));
  EXPECT_TRUE(manages(deed, unconfined));
}

TEST(Isolation, ThreadsAreAllowedAndProcessesAreNot) {
  EXPECT_TRUE(manages("import threading; t = threading.Thread(target=int); t.start(); t.join()"));
  for (const char* deed :
       {"os.fork() or os._exit(0)", "import subprocess; subprocess.run('true')"}) {
    EXPECT_FALSE(manages(deed));
    EXPECT_TRUE(manages(deed, unconfined));
  }
}

TEST(Isolation, AnEntryHasNoRightsAndSeesNothingOfTheHost) {
  setenv("AGON_TEST_SECRET", "1", 1);
  EXPECT_TRUE(faultless(trial(python_doing(R"(
assert os.getuid() != 0 and 0 not in os.getgroups()
# Under Landlock, it may need one to pass through root's home to its interpreter.
allowed = '024' if sys.prefix.startswith('/root/') and os.getpid() != 2 else '0'
assert any('CapEff:\t' + digit.zfill(16) in open('/proc/self/status').read() for digit in allowed)
assert 'AGON_TEST_SECRET' not in os.environ
try: seen = sorted(p for p in os.listdir('/proc') if p.isdigit())
except OSError: seen = []
assert seen in (['1', '2'], []))"))));
}

TEST(Isolation, ScratchSpaceIsUsableButBounded) {
  EXPECT_TRUE(
      manages("import sqlite3; sqlite3.connect('/tmp/notes').execute('create table t (x)')"));
  const Conditions patient{.limits = {.move_seconds = 5}};
  const Entry large =
      python_doing("with open('big', 'wb') as f:\n  for _ in range(100): f.write(bytes(1 << 20))");
  const std::string full = fault_of(large, patient).message;
  EXPECT_TRUE(mentions(full, "space") || mentions(full, "File too large")) << full;
  const Entry deleted = python_doing(
      "import tempfile\nheld = [tempfile.TemporaryFile() for _ in range(3)]\n"
      "for each in held: each.write(bytes(30 << 20))\ntime.sleep(99)");
  EXPECT_TRUE(mentions(fault_of(deleted, patient).message, "space"));
  const Entry many = python_doing("for i in range(11_000): os.mkdir(str(i))\ntime.sleep(99)");
  EXPECT_TRUE(mentions(fault_of(many, patient).message, "10,000 files"));
}

TEST(Isolation, ASecondPlayingRemembersNothingOfTheFirst) {
  const AnyGame nim = game("{type: nim, rows: [1]}");
  const auto ready = prepared(python_doing(R"(
for note in ('note', '/tmp/note'):
  assert not os.path.exists(note)
  open(note, 'w').close())"),
                              nim, {});
  const std::array players{ready->start(), ready->start()};
  for (const auto& player : players) {
    Match match(nim);
    match.seat(0, player.get(), true);
    match.play(1);
    EXPECT_FALSE(player->fault());
  }
}

TEST(Isolation, TheSeedThatAnEntryGetsIsAOneWayHash) {
  const AnyGame nim = game("{type: nim, rows: [1]}");
  const auto player = prepared(python_doing("1 / 0"), nim, {})->start();
  const ViewBuffer view = nim.view_buffer();
  Move move = 1;
  check(player->begin(0, 123));
  check(player->choose({0, view.data(), {}, {&move, 1}}, move));
  // The published SHA-256 of "123" begins with these digits.
  EXPECT_EQ(parse_json(player->fault()->question)["seed"], Value(0xa665a45920422f9dULL >> 11));
}

TEST(BothWays, GiveTheSameResults) {
  const Desk desk;
  desk.write("bot.py", R"(
import random, shutil, tempfile
def choose(view, moves):
  with tempfile.NamedTemporaryFile('w', dir='/tmp') as note:
    print(random.choice(moves), end='', file=note, flush=True)
    return open(shutil.copy2(note.name, 'copy')).read())");
  desk.write("broken.py", "open('/etc/passwd')");
  desk.write("s.yaml",
             "tournaments: [{game: nim, deals: 5, entrants: [{file: bot.py}, {file: broken.py}, "
             "random]}]");
  const Finished compared = desk.shell(
      concat("set -e; PATH=${PATH//no_namespaces/none} agon run s.yaml --out out --quiet\nPATH='",
             (source_folder() / "tests/framework/entries/no_namespaces").string(),
             "':$PATH agon run s.yaml --out other --quiet\ndiff {out,other}/results.json"));
  EXPECT_EQ(compared.status, 0) << compared.out << compared.err;
  EXPECT_EQ(desk.json()["tournaments"]["nim"]["standings"].at(1)["faults"], Value(0));
}

/// An entry is then the same user as agon, so the files' own permissions guard nothing.
TEST(OrdinaryUser, IsIsolatedAsWellAsRoot) {
  const Desk desk;
  const std::string as_nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups ";
  const std::string tests = shell_word(build_folder() / "tests/entries_test");
  if (desk.shell(as_nobody + "test -x " + tests).status != 0) {
    GTEST_SKIP() << "it needs root, and a build that all can read";
  }
  const Finished run =
      desk.shell(concat("cd /; PATH=$(dirname \"$(command -v bwrap)\"):/usr/bin:/bin ", as_nobody,
                        tests, " --gtest_filter='Isolation.*' --gtest_brief=1"));
  EXPECT_EQ(run.status, 0) << run.out;
}

}  // namespace
}  // namespace agon::test
