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

TEST(CheckEntry, WithoutIsolationItRefusesAndNamesTheWayOut) {
  const Desk desk;
  desk.write("good.py", first_move);
  desk.write("bin/bwrap",
             "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1");
  const std::string check = "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH agon check good.py --game nim";
  const Finished refused = desk.shell(check);
  EXPECT_EQ(refused.status, 3);
  EXPECT_TRUE(mentions(refused.err, "No permissions to create new namespace"));
  EXPECT_TRUE(mentions(refused.err, "--no-sandbox"));
  EXPECT_EQ(desk.shell(check + " --no-sandbox").status, 0);
  desk.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2");
  EXPECT_TRUE(mentions(desk.shell(check).err, "AppArmor"));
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
