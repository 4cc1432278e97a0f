#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.hpp"
#include "bots.hpp"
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
for line in open('/proc/mounts'):
  place, _, flags = line.split()[1:4]
  assert flags.startswith('ro') or place.startswith(('/tmp', '/proc', '/dev/')), line
for place in ('/usr/src', '/usr/local/share', '/usr/local/src', '/var', '/etc/passwd', '/sys'):
  assert not os.path.exists(place), place)"))));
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
    cp "$from"/lib/agon/{warden,cpp_runner} lib/agon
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
assert 'CapEff:\t0000000000000000' in open('/proc/self/status').read()
assert 'AGON_TEST_SECRET' not in os.environ
assert sorted(p for p in os.listdir('/proc') if p.isdigit()) == ['1', '2'])"))));
}

TEST(Isolation, ScratchSpaceIsUsableButBounded) {
  EXPECT_TRUE(
      manages("import sqlite3; sqlite3.connect('/tmp/notes').execute('create table t (x)')"));
  const Conditions patient{.limits = {.move_seconds = 5}};
  const Entry large =
      python_doing("with open('big', 'wb') as f:\n  for _ in range(100): f.write(bytes(1 << 20))");
  EXPECT_TRUE(mentions(fault_of(large, patient).message, "space"));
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

}  // namespace
}  // namespace agon::test
