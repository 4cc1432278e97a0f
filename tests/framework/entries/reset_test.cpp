// What lasts from one match to the next, and from one run to the next.
#include "base/text.hpp"
#include "bots.hpp"

namespace agon::test {
namespace {

struct Hoard {
  const char* top;
  const char* next;  ///< An expression that is 0 at first, and then changes its own value.
  bool is_loaded_once = true;
};

/// Prints "L" as it loads, and the expression at its one turn of each match.
std::string counts_of(const Hoard& hoard, const Conditions& setup = {}) {
  Entry entry = python_file(concat(R"(import collections, functools, itertools, random, helper
def bump(box, key):
  box[key] += 1
  return box[key] - 1
def bump_field(owner):
  owner.n += 1
  return owner.n - 1
print(end='L')
)",
                                   hoard.top, "\ndef choose(view, moves):\n  print(end=str(",
                                   hoard.next, "))\n  return moves[0]\n"));
  entry.files.push_back({"helper.py", "n = 0"});
  entry.files.push_back({"late.py", "n = 0"});
  const Trial tried = trial(entry, setup, 3, "{type: nim, rows: [1, 1]}");
  EXPECT_TRUE(faultless(tried)) << hoard.top;
  return tried.log;
}

TEST(Reset, EveryMatchFindsAPythonBotAsItWasLoaded) {
  for (const Hoard& hoard : std::initializer_list<Hoard>{
           {"n = 0", "bump(globals(), 'n')"},
           {"def f():\n  global n\n  seen = 'n' in globals()\n  n = 1\n  return int(seen)", "f()"},
           {"class C: n = 0", "bump_field(C)"},
           {"class C: n = 0\nc = C()", "bump_field(c)"},
           {"class C: __slots__ = ('n',)\nc = C()\nc.n = 0", "bump_field(c)"},
           {"def f(box=[0]): return bump(box, 0)", "f()"},
           {"def f(): pass\nf.n = 0", "bump_field(f)"},
           {"def make():\n  n = -1\n  def f():\n    nonlocal n\n    n += 1\n    return n\n"
            "  return f\nf = make()",
            "f()"},
           {"", "bump_field(helper)"},
           {"", "bump_field(__import__('late'))"},
           {"T = ({'a': [collections.Counter()]},)", "bump(T[0]['a'][0], 'x')"},
           {"T = collections.OrderedDict(a=0)", "bump(T, 'a')"},
           {"T = collections.deque([0], 3)", "bump(T, 0)"},
           {"T = set()", "len(T) + (T.add(len(T)) or 0)"},
           {"T = bytearray(9)", "bump(T, 4)"},
           {"f = functools.partial(bump, [0], 0)", "f()"},
           {"@functools.lru_cache\ndef box(): return [0]", "bump(box(), 0)"},
           {"R = random.Random(1)\nfirst = random.Random(1).random()", "int(R.random() != first)"},
           {"T = dict.fromkeys(range(20_000), 0)", "bump(T, 777)"},
           {"T = [[0] for _ in range(20_000)]", "bump(T[777], 0)"},
           {"with open('helper.py') as file: rest = iter(file.read())\nT = [0]", "bump(T, 0)"},
           {"T = [[0] for _ in range(9000)]\ndef f():\n  row = T[7]\n  row += [1]\n  return "
            "len(row)",
            "f() - 2"},
           {"T = {n: [] for n in range(9000)}\ndef f():\n  for _, v in T.items(): v.append(1)",
            "f() or len(T[7]) - 1"},
           {"T = [[0] for _ in range(9000)]\nrow = T[7]", "T[7][0] + bump(row, 0)"},
           {"helper.T = [0] * 9000\ndef f():\n  from helper import T as U\n  return bump(U, 7)",
            "f()"},
           {"C = itertools.count()", "next(C)", false},
           {"G = (n for n in range(9))", "next(G)", false},
           {"import os\nos.mkdir('once')\nC = itertools.count()", "next(C)", false}}) {
    const std::string counts = counts_of(hoard);
    EXPECT_EQ(hoard.is_loaded_once ? counts : "L" + replace_all(counts, "L", ""), "L000")
        << hoard.top << hoard.next;
  }
}

TEST(Reset, KeepLetsGlobalsLast) {
  EXPECT_EQ(counts_of({"T = [0]", "bump(T, 0)"}, {.keeps_globals = true}), "L012");
}

TEST(Reset, LoadingAgainIsNotChargedToAMove) {
  const Hoard slow{"import time\ntime.sleep(0.3)\nC = itertools.count()", "next(C)"};
  EXPECT_EQ(counts_of(slow, hurried), "L0L0L0");
}

TEST(Reset, AScenarioChoosesAndTheStoreTellsTheTwoApart) {
  const Desk desk;
  desk.write("once.py",
             "left = ['defect']\ndef choose(view, moves): return left.pop() if left else moves[0]");
  const auto payoff = [&](const char* setting) {
    desk.run(concat("tournaments: [{name: t, game: {type: prisoners_dilemma, rounds: 1}, deals: 4,",
                    " format: gauntlet, entrants: [{file: once.py}], against: [cooperator]",
                    setting, "}]"));
    return desk.json()["tournaments"]["t"]["standings"].at(0)["mean_payoff"].as_double();
  };
  EXPECT_EQ(payoff(""), 5);
  EXPECT_EQ(payoff(", between_matches: keep"), (5 + 3 + 3 + 3) / 4.0);
  EXPECT_EQ(payoff(", between_matches: reset"), 5);
}

TEST(Repeating, SetsOfABotsOwnObjectsComeInOneOrder) {
  const Entry entry = python_doing(R"(class Card:
  def __init__(self, n): self.n = n
print([card.n for card in {Card(n) for n in range(300)}], id(object())))");
  EXPECT_EQ(trial(entry).log, trial(entry).log);
}

TEST(Repeating, OutsideLuckIsToldToTheAuthorAndTheLecturer) {
  const Desk desk;
  desk.write("in/Ada.py", "import random\nchoose = lambda v, moves: random.Random().choice(moves)");
  desk.write("in/Bo.py", "import random\nchoose = lambda v, moves: random.choice(moves)");
  EXPECT_TRUE(mentions(desk.shell("agon check in/Ada.py --game nim").out, "does not repeat"));
  EXPECT_FALSE(mentions(desk.shell("agon check in/Bo.py --game nim").out, "does not repeat"));
  for (int run = 0; run < 2; ++run) {
    const Finished finished = desk.run(R"(seed: 1
tournaments: [{name: t, game: nim, format: gauntlet, deals: 2, entrants: [{submissions: in}], against: [random]}]
grading: {rules: [{tournament: t, payoff: 0.5, points: 5}]})");
    EXPECT_TRUE(mentions(finished.err, "t: Ada does not repeat"));
  }
  EXPECT_TRUE(mentions(desk.shell("agon run s.yaml --dry-run").out, "Ada: it does not repeat"));
  const Finished pages =
      desk.shell("python3 -m zipfile -e out/feedback.zip f && grep -rl 'does not repeat' f");
  EXPECT_TRUE(mentions(pages.out, "Ada"));
  EXPECT_FALSE(mentions(pages.out, "Bo"));
}

double payoff_of_entrant(const Desk& desk, const std::string& entrant, const std::string& more) {
  const Finished run = desk.run(
      concat("tournaments: [{name: t, game: {type: prisoners_dilemma, rounds: 1}, deals: 1, ", more,
             "format: gauntlet, against: [cooperator], entrants: [", entrant, "]}]"));
  EXPECT_EQ(run.status, 0) << run.err;
  return desk.json()["tournaments"]["t"]["standings"].at(0)["mean_payoff"].as_double();
}

TEST(StoredPlay, EndsWithAChangeToAProgramThatTheCommandNames) {
  const Desk desk;
  desk.write("empty/notes.dat", "");
  const std::string script = desk.path("elsewhere/bot.sh");
  for (const std::string& command : {script, "sh, " + script}) {
    for (const auto& [move, payoff] : {std::pair{"cooperate", 3}, {"defect", 5}}) {
      desk.write("elsewhere/bot.sh", concat(R"(#!/bin/sh
while read -r line; do case $line in
  *'"start"'*) echo '{"id":0,"ready":true}';;
  *'"turn"'*) id=${line#*'"id":'}; echo "{\"id\":${id%%,*},\"move\":\")",
                                            move, "\\\"}\";;\nesac; done"));
      fs::permissions(script, fs::perms::all);
      EXPECT_EQ(payoff_of_entrant(desk, concat("{command: [", command, "], folder: empty}"), ""),
                payoff);
    }
  }
}

TEST(StoredPlay, EndsWhenALibraryIsInstalledOrUpgraded) {
  const Desk desk;
  const Finished made =
      desk.shell("python3 -m venv --without-pip env && echo -n env/lib/python*/site-packages");
  desk.write("bot.py", "def choose(view, moves):\n  import lent.part\n  return lent.part.MOVE");
  const auto payoff = [&] {
    return payoff_of_entrant(desk, "{file: bot.py}", "python: env/bin/python, ");
  };
  EXPECT_EQ(payoff(), 0);
  for (const auto& [move, earned] : {std::pair{"cooperate", 3}, {"defect", 5}}) {
    desk.write(made.out + "/lent/part.py", concat("MOVE = '", move, "'"));
    desk.shell("chmod -R a+rX env");
    EXPECT_EQ(payoff(), earned);
  }
}

}  // namespace
}  // namespace agon::test
