// Entries through the program itself.
#include "bots.hpp"

namespace agon::test {
namespace {

const std::string first_move = "def choose(view, moves):\n    return moves[0]\n";

TEST(CheckEntry, ExitsWithOneOnAFaultOrProblemAndTwoOnBadUsage) {
  const Desk desk;
  desk.write("good.py", first_move);
  desk.write("bad.py", "def choose(view, moves):\n    return moves[99]\n");
  desk.write("broken.py", "def choose(view, moves)\n");
  for (const auto& [words, status, says] :
       std::initializer_list<std::tuple<const char*, int, const char*>>{
           {"good.py --game bluff players=4 --matches 4", 0, "in 4 matches"},
           {"bad.py --game nim", 1, "IndexError"},
           {"broken.py --game nim", 1, "SyntaxError"},
           {"missing.py --game nim", 2, "no file or folder missing.py"},
           {"good.py --game nym", 2, "did you mean \"nim\""},
           {"good.py --game nim --scenario s.yaml", 2, "either --game"},
           {"good.py", 2, "--game"}}) {
    const Finished check = desk.shell(concat("agon check ", words));
    EXPECT_EQ(check.status, status) << words;
    EXPECT_TRUE(mentions(check.out + check.err, says));
  }
}

TEST(CheckEntry, TakesAFolderOrAZip) {
  const Desk desk;
  desk.write("mine/bot.py",
             "from helper import PLACE\ndef choose(view, moves): return moves[PLACE]");
  desk.write("mine/helper.py", "PLACE = 0");
  const Finished check = desk.shell(
      "python3 -m zipfile -c mine.zip mine && agon check mine --game nim && agon check mine.zip "
      "--game nim");
  EXPECT_EQ(check.status, 0) << check.out << check.err;
  EXPECT_TRUE(mentions(desk.shell("agon check mine/bot.py --game nim").out,
                       "'helper'; bot.py came alone. If that is a file of yours, give its folder"));
}

TEST(CheckEntry, TheStartersScenarioBringsAHelperAlong) {
  const Desk desk;
  ASSERT_EQ(desk.shell("agon new bot mine --game nim").status, 0);
  desk.write("mine/bot.py", "from helper import choose");
  desk.write("mine/helper.py", first_move);
  const Finished run = desk.shell(R"sh(set -e; cd mine; eval "$(grep '^agon check' README.md)"
    sed -i 's/deals: 200/deals: 2/' scenario.yaml; agon run scenario.yaml
    grep '"hash"' results/scenario/results.json > ../first; agon run scenario.yaml
    grep '"hash"' results/scenario/results.json | cmp - ../first
    eval "$(grep '^agon replay' README.md)")sh");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_FALSE(mentions(run.out + run.err, "helper"));
}

TEST(CheckEntry, SavingOverwritesOnlyAQuestion) {
  const Desk desk;
  desk.write("bad.py", "def choose(view, moves): return 'pass'");
  const std::string check = "agon check bad.py --game nim --save ";
  for (const std::string& other : {first_move, std::string(R"({"table": {"view": 1}})")}) {
    desk.write("other", other);
    EXPECT_EQ(desk.shell(check + "other").status, 2);
    EXPECT_EQ(desk.read("other"), other);
  }
  desk.write("q.json", R"({ "moves": [], "seed": 1, "view": {} })");
  for (int time = 0; time < 2; ++time) {
    EXPECT_TRUE(mentions(desk.shell(check + "q.json").out, "illegal move in 5 matches"));
    EXPECT_GT(desk.json("q.json")["moves"].size(), 0U);
  }
}

TEST(CheckEntry, ShowsTheTimeUsedAndWarnsOfASearchThatSpendsItEarly) {
  const Desk desk;
  desk.write("s.yaml", R"(tournaments:
  - {game: {type: nim, rows: [7], max_take: 1}, entrants: [random],
     limits: {move_seconds: 0.3, match_seconds: 0.5}})");
  desk.write("good.py", first_move);
  desk.write("greedy.py", R"(from agon_bot import seconds_left
def choose(view, moves):
  while seconds_left() > 0.1: pass
  return moves[0])");
  const std::string good = desk.shell("agon check good.py --scenario s.yaml --matches 1").out;
  EXPECT_TRUE(mentions(good, " s of 0.3, slowest match "));
  EXPECT_FALSE(mentions(good, "warning"));
  EXPECT_TRUE(mentions(desk.shell("agon check greedy.py --scenario s.yaml --matches 1").out,
                       "starve the later ones"));
}

TEST(CheckEntry, OneMatchIsRepeatedOnce) {
  const Desk desk;
  desk.write("s.yaml", "tournaments: [{game: {type: nim, rows: [1]}, entrants: [random]}]");
  desk.write("bot.py",
             concat("def choose(view, moves):\n  with open('", desk.path("asked").string(),
                    "', 'a') as file: file.write('x')\n  return moves[0]"));
  EXPECT_EQ(desk.shell("agon check bot.py --scenario s.yaml --matches 1 --no-sandbox").status, 0);
  EXPECT_EQ(desk.read("asked"), "xx");
}

TEST(CheckEntry, UsesAScenariosRulesLimitsOptionsAndOpponentsButNeedsNoneOfItsSecrets) {
  const Desk desk;
  desk.write("course/s.yaml", R"(seed_file: absent.seed
tournaments:
  - name: marks
    game: {type: nim, rows: [2, 2]}
    format: gauntlet
    limits: {move_seconds: 0.1}
    entrants: [{submissions: absent.zip, options: {nap: 0.5}}]
    against: [{type: perfect, name: staff}]
  - {name: aside, game: bluff, entrants: [random, threshold]}
grading: {worksheet: absent.csv})");
  desk.write(
      "good.py",
      "def choose(view, moves):\n  assert view['game']['rows'] == [2, 2]\n  return moves[0]");
  desk.write("sleepy.py",
             "import time\ndef choose(view, moves): time.sleep(view['options']['nap'])");
  const Finished good = desk.shell("agon check good.py --scenario course/s.yaml");
  EXPECT_EQ(good.status, 0) << good.out << good.err;
  EXPECT_TRUE(mentions(good.out, "against staff"));
  EXPECT_TRUE(
      mentions(desk.shell("agon check sleepy.py --scenario course/s.yaml").out, "more than 0.1 s"));
}

TEST(CheckEntry, AFolderAmongTheEntrantsIsAnEntryAndNoOpponent) {
  const Desk desk;
  desk.write("s.yaml", R"(tournaments:
  - {name: aside, game: bluff, entrants: [random, threshold]}
  - {name: marks, game: nim, entrants: [{folder: mine, options: 7}, {folder: absent}, perfect]})");
  desk.write("mine/bot.py",
             "def choose(view, moves):\n  assert view['options'] == 7\n  return moves[0]");
  const Finished checked = desk.shell("agon check mine --scenario s.yaml");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  EXPECT_TRUE(mentions(checked.out, "against perfect"));
  EXPECT_FALSE(mentions(checked.out, "aside"));
}

TEST(CheckEntry, TheCommandThatItPrintsRepeatsTheFault) {
  const Desk desk;
  desk.write("my bot.py", "def choose(view, moves):\n    return {}[len(view['history'])]\n");
  const Finished again =
      desk.shell(R"sh(eval "$(agon check 'my bot.py' --game nim --save q.json | tail -1)")sh");
  EXPECT_TRUE(mentions(again.err, "KeyError: 0"));
}

TEST(CheckEntry, WithNeitherWayOfIsolationItRefusesAndNamesBothCauses) {
  const Desk desk;
  desk.write("good.py", first_move);
  desk.write("bin/bwrap",
             "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1");
  // Runs a command as if on a kernel without Landlock.
  desk.write("old_kernel.py", R"(
import ctypes, errno, os, sys
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7fff0000))
call = seccomp.seccomp_syscall_resolve_name(b"landlock_create_ruleset")
assert seccomp.seccomp_rule_add(rules, 0x50000 | errno.ENOSYS, call, 0) == 0
assert seccomp.seccomp_load(rules) == 0
os.execvp(sys.argv[1], sys.argv[1:]))");
  const std::string start = "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH ";
  EXPECT_EQ(desk.shell(start + "agon check good.py --game nim").status, 0);
  const std::string check = start + "python3 old_kernel.py agon check good.py --game nim";
  const Finished refused = desk.shell(check);
  EXPECT_EQ(refused.status, 3);
  EXPECT_TRUE(mentions(refused.err, "No permissions to create new namespace"));
  EXPECT_TRUE(mentions(refused.err, "the kernel offers no Landlock"));
  EXPECT_TRUE(mentions(refused.err, "--no-sandbox"));
  EXPECT_EQ(desk.shell(check + " --no-sandbox").status, 0);
}

TEST(CheckEntry, JsonHasTheVerdictFaultsAndResults) {
  const Desk desk;
  desk.write("good.py", first_move);
  desk.write("bad.py", "def choose(view, moves):\n  print('hm')\n  return 1 / 0\n");
  const Finished good = desk.shell("agon check good.py --game nim rows=[1] --matches 4 --json");
  EXPECT_EQ(parse_json(good.out)["passed"], Value(true));
  const Value against = parse_json(good.out)["tournaments"].at(0)["against"].at(0);
  EXPECT_EQ(against["matches"], Value(4));
  EXPECT_EQ(against["mean_payoff"].as_double(), 0.5);
  EXPECT_LT(against["low"].as_double(), 0.5);
  EXPECT_GT(against["high"].as_double(), 0.5);

  const Finished bad = desk.shell("agon check bad.py --game nim --json --save q.json");
  EXPECT_EQ(bad.status, 1);
  const Value fault = parse_json(bad.out)["tournaments"].at(0)["faults"].at(0);
  EXPECT_EQ(fault["kind"], Value("crash"));
  EXPECT_TRUE(mentions(fault["message"].as_text(), "ZeroDivisionError"));
  EXPECT_EQ(parse_json(fault["question"].as_text()), desk.json("q.json"));

  const Value of_game = parse_json(desk.shell("agon check nim --matches 2 --json").out);
  EXPECT_EQ(of_game["passed"], Value(true));
  EXPECT_TRUE(mentions(of_game["findings"].as_text(), "game nim"));
}

TEST(CheckEntry, NoProcessOutlivesAnInterruptedOrKilledProgram) {
  const Desk desk;
  desk.write("s.yaml",
             "tournaments: [{game: nim, limits: {start_seconds: 60}, entrants: [random]}]");
  for (const char* words : {"INT", "KILL", "KILL --no-sandbox"}) {
    // The file's name is in the command line of the bot's process, and of no other but agon's.
    const Finished ended = desk.shell(concat("set -m -- ", words, R"sh(
      bot=stubborn$$.py
      echo 'import signal, time; signal.signal(15, signal.SIG_IGN); time.sleep(50)' > $bot
      is_running() { grep -qsa -- "--serve.stubbor[n]$$" /proc/[0-9]*/cmdline; }
      agon check $bot --scenario s.yaml $2 >&2 & agon=$!
      until is_running; do kill -0 $agon || exit 9; sleep 0.05; done
      kill -$1 $agon; wait $agon; echo $?
      for try in $(seq 200); do is_running || exit 0; sleep 0.05; done; exit 1)sh"));
    EXPECT_EQ(ended.status, 0) << words << ended.err;
    EXPECT_EQ(ended.out, words[0] == 'I' ? "130\n" : "137\n");
  }
}

}  // namespace
}  // namespace agon::test
