// The built program under mpirun, with real ranks on this machine.
#include <agon/words.hpp>

#include "base/text.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Defines `launch`: mpirun over shared memory and loopback alone, and not as root if possible.
constexpr auto launcher = R"sh(
launch() {
  local as=() options=(--oversubscribe --bind-to none --host localhost --mca plm isolated
    --mca ras ^slurm,gridengine --mca pml ob1 --mca btl self,vader --mca osc sm
    --mca oob_tcp_if_include lo --mca odls_base_sigkill_timeout 0 --timeout 200)
  if [ "$(id -u)" = 0 ]; then
    as=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    chmod -R a+rwX .
    "${as[@]}" test -x "$(command -v agon)" -a -w "$PWD" || { as=(); options+=(--allow-run-as-root); }
  fi
  HOME=$PWD HWLOC_COMPONENTS=-gl "${as[@]}" mpirun "${options[@]}" "$@"
}
)sh";

constexpr auto small_league = R"(
tournaments: [{name: t, game: nim, deals: 50, entrants: [random, perfect]}]
)";

constexpr auto league_with_entry = R"(
tournaments: [{name: t, game: nim, deals: 200, entrants: [random, {file: bot.py}]}]
)";

constexpr auto lucky_bot = "import random\ndef choose(view, moves): return random.choice(moves)\n";

/// From the line "tasks done by each rank: [3, 4]".
std::vector<std::int64_t> tasks_by_rank(const Finished& run) {
  const std::size_t start = run.err.find('[', run.err.find("tasks done by each rank"));
  const Value list = parse_json(run.err.substr(start, run.err.find(']', start) + 1 - start));
  std::vector<std::int64_t> counts;
  for (const Value& count : list.items()) counts.push_back(count.as_integer());
  return counts;
}

class Ranks : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(build_folder() / "lib/agon/libagon_mpi.so") ||
        desk.shell("mpirun --version | grep -q 'Open MPI'").status != 0) {
      GTEST_SKIP() << "Open MPI is missing";
    }
  }

  Finished shell(const std::string& script) const { return desk.shell(launcher + script); }

  void expect_the_bytes_of_a_plain_run(std::string_view scenario, int ranks) const {
    const Finished plain = desk.run(scenario);
    ASSERT_EQ(plain.status, 0) << plain.err;
    const Finished spread =
        shell(concat("launch -n ", ranks, " agon run s.yaml --out spread --jobs 2"));
    ASSERT_EQ(spread.status, 0) << spread.err;
    EXPECT_TRUE(desk.read("spread/results.json") == desk.read("out/results.json"));
    EXPECT_EQ(replace_all(spread.out, "spread/", "out/"), plain.out);
    for (const std::int64_t tasks : tasks_by_rank(spread)) EXPECT_GT(tasks, 0) << spread.err;
  }

  /// Rank 0 runs in a/ and rank 1 in its copy b/, after `change`.
  Finished run_in_two_folders(std::string_view scenario, const std::string& change,
                              const std::string& second = "agon run s.yaml") const {
    desk.write("a/s.yaml", scenario);
    desk.write("a/bot.py", lucky_bot);
    return shell(concat("cp -r a b; ", change, "\nlaunch -n 1 --wdir \"$PWD/a\" agon run s.yaml",
                        " : -n 1 --wdir \"$PWD/b\" ", second));
  }

  Desk desk;
};

TEST_F(Ranks, PlayEveryFormatToTheSameBytes) {
  expect_the_bytes_of_a_plain_run(R"(
tournaments:
  - name: league
    game: nim
    deals: 70
    entrants: &field [random, perfect, memorised, {type: random, name: other}]
  - {name: few, game: nim, tables: 2, entrants: *field}
  - {name: swiss, game: nim, format: swiss, entrants: *field}
  - {name: cup, game: nim, format: knockout, entrants: *field}
  - {name: test, game: nim, format: gauntlet, entrants: [random, memorised], against: [perfect]}
)",
                                  3);
}

TEST_F(Ranks, SweepToTheSameBytesWhetherCellsAreFewOrMany) {
  expect_the_bytes_of_a_plain_run(R"(
tournaments:
  - {name: league, game: nim, entrants: &field [random, perfect, memorised]}
  - {name: few, game: nim, entrants: *field, sweep: {game.rows: [[1, 2], [3, 4, 5]]}}
  - {name: many, game: nim, entrants: *field, sweep: {deals: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}}
analyses:
  - {name: alone, type: solve, game: nim}
  - {name: exact, type: evaluate, game: nim, strategies: [random, random],
     sweep: {game.rows: [[1, 2], [2, 3], [3, 3], [1, 2, 3]]}}
  - {name: growth, type: evolution, tournament: league, sweep: {generations: [1, 2, 3, 4, 5, 6]}}
)",
                                  2);
}

TEST_F(Ranks, PlayIsolatedEntriesAndTheirFaultsToTheSameBytes) {
  desk.write("bot.py", lucky_bot);
  desk.write("clumsy.py", "def choose(view, moves): return moves[0] if len(moves) % 5 else 'no'\n");
  desk.write("broken.py", "def choose(");
  expect_the_bytes_of_a_plain_run(R"(
tournaments:
  - {name: class, game: nim, deals: 10,
     entrants: [perfect, {file: bot.py}, {file: clumsy.py}, {file: broken.py}]}
  - {name: swept, game: nim, deals: 10, entrants: [random, {file: bot.py}],
     sweep: {game.rows: [[1, 2], [3, 4]]}}
)",
                                  2);
}

TEST_F(Ranks, ThatDifferAreNamedAndRefusedBeforeAnythingIsWritten) {
  const Finished run = run_in_two_folders(league_with_entry, R"sh(
echo '# changed' | tee -a b/s.yaml >>b/bot.py
build=$(dirname "$(command -v agon)")/..
cp "$build/lib/agon/plugins/libnim.so" b/mine.so)sh",
                                          "agon run s.yaml --seed 2 --plugins mine.so");
  EXPECT_EQ(run.status, 2);
  for (const char* part : {"rank 1 on ", "differs in the entry bot", "differs in the scenario",
                           "differs in the seed", "also has the plugin mine.so"}) {
    EXPECT_TRUE(mentions(run.err, part));
  }
  EXPECT_FALSE(fs::exists(desk.path("a/results")));
}

TEST_F(Ranks, OfAnotherBuildAreRefused) {
  const Finished run = run_in_two_folders(small_league, R"sh(
mkdir -p b/bin b/lib; cp "$(command -v agon)" b/bin; build=$(dirname "$(command -v agon)")/..
cp -r "$build/lib/agon" b/lib; ln -s "$build/share" b/share
echo | tee -a b/bin/agon >>b/lib/agon/plugins/libnim.so)sh",
                                          "\"$PWD/b/bin/agon\" run s.yaml");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, "differs in agon's program, differs in the plugin libnim.so\n"));
}

TEST_F(Ranks, PassOnAWorkersRefusal) {
  const Finished run = run_in_two_folders(small_league, "rm b/s.yaml");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, "rank 1 on "));
  EXPECT_TRUE(mentions(run.err, "s.yaml"));
}

TEST_F(Ranks, FailTheRunAndNotTheEntryWhenAWorkerCannotStartIt) {
  const Finished run = run_in_two_folders(
      replace_all(league_with_entry, "deals: 200", "python: venv/bin/python3"), R"sh(
echo 'import only_in_a' | tee -a a/bot.py >>b/bot.py
for folder in a b; do /usr/bin/python3 -m venv --without-pip $folder/venv; done
touch "$(echo a/venv/lib/*/site-packages)/only_in_a.py")sh");
  EXPECT_EQ(run.status, 3) << run.err;
  EXPECT_TRUE(mentions(run.err, "rank 1 on "));
  EXPECT_TRUE(mentions(run.err, "bot started in its trial, but does not here"));
  EXPECT_FALSE(fs::exists(desk.path("a/results/s/results.json")));
}

TEST_F(Ranks, TellBadInputOnceAndKeepTheExitStatus) {
  desk.write("bad.yaml", "tournaments: [{game: nimm, entrants: [random]}]");
  const Finished bad = shell("launch -n 2 agon run bad.yaml");
  EXPECT_EQ(bad.status, 2);
  EXPECT_TRUE(mentions(bad.err, "bad.yaml:1:"));
  EXPECT_EQ(bad.err.find("bad.yaml:1:"), bad.err.rfind("bad.yaml:1:"));
  desk.write("unmet.yaml", "analyses: [{type: solve, game: nim, expect: {value: 7}}]");
  EXPECT_EQ(shell("launch -n 2 agon run unmet.yaml").status, 1);
}

TEST_F(Ranks, ResumeAfterOneIsKilled) {
  desk.write("bot.py", concat("import time\ntime.sleep(0.3)\n", lucky_bot));
  ASSERT_EQ(desk.run(replace_all(league_with_entry, "200", "600"), "--jobs 6").status, 0);
  const std::string command =
      "launch -n 2 sh -c 'echo $$ >pid$OMPI_COMM_WORLD_RANK; "
      "exec agon run s.yaml --out spread --jobs 1'";
  // Rank 1 starts its fourth sandbox only after it has answered for its first block.
  const Finished killed = shell(command + R"sh( &
while kill -0 $! && [ "$(sort -u seen | wc -l)" -lt 4 ]; do
  cat /proc/"$(cat pid1)"/task/*/children | xargs -rn1 |
    xargs -I{} grep -l unshare-pid /proc/{}/cmdline >>seen; sleep 0.05
done 2>/dev/null
kill -KILL "$(cat pid1)"; wait $!)sh");
  ASSERT_NE(killed.status, 0);
  ASSERT_FALSE(fs::exists(desk.path("spread/results.json")));

  const Finished resumed = shell(command);
  ASSERT_EQ(resumed.status, 0) << resumed.err;
  EXPECT_TRUE(desk.read("spread/results.json") == desk.read("out/results.json"));
  const std::vector<std::int64_t> blocks = tasks_by_rank(resumed);
  EXPECT_LT(blocks.at(0) + blocks.at(1), 12);
}

TEST(WithoutMpi, SeveralRanksAreRefusedAndASingleTaskRuns) {
  const Desk desk;
  desk.write("s.yaml", small_league);
  ASSERT_EQ(desk.shell(R"sh(mkdir -p bin lib/agon; cp "$(command -v agon)" bin
ln -s "$(dirname "$(command -v agon)")/../lib/agon/plugins" lib/agon)sh")
                .status,
            0);
  for (const char* launched : {"OMPI_COMM_WORLD_SIZE=2", "PMI_RANK=0 PMI_SIZE=4", "PMIX_RANK=1",
                               "PMIX_RANK=0 SLURM_STEP_NUM_TASKS=2"}) {
    const Finished run = desk.shell(concat(launched, " bin/agon run s.yaml"));
    EXPECT_EQ(run.status, 2) << launched;
    EXPECT_TRUE(mentions(run.err, "lacks MPI"));
  }
  EXPECT_FALSE(fs::exists(desk.path("results")));
  for (const char* alone : {"OMPI_COMM_WORLD_SIZE=1", "PMIX_RANK=0 SLURM_STEP_NUM_TASKS=1",
                            "SLURM_NTASKS=8 SLURM_PROCID=0"}) {
    EXPECT_EQ(desk.shell(concat(alone, " bin/agon run s.yaml")).status, 0) << alone;
  }
}

}  // namespace
}  // namespace agon::test
