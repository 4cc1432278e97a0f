#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr const char* course = R"(
tournaments:
  - {game: nim, deals: 1, entrants: [{submissions: in}, random]}
  - game: {type: nim, rows: [3, 4, 6]}
    format: gauntlet
    deals: 30
    entrants: [{submissions: in, options: {pick: -1, word: "1"}}, optimal]
    against: [random, {file: ../staff/sphinx.py}]
grading:
  rules:
    - {tournament: nim_2, against: random, payoff: [0, 1], points: 60}
    - {tournament: nim_2, against: sphinx, payoff: [0, 1], points: 40}
  adjust: [{student: Zenobia, points: 0, reason: illness}]
)";

/// It plays by luck, tells of each position, and looks for what it should not find.
constexpr const char* nosy_bot = R"(
import os, random
from helper import FOUND
def choose(view, moves):
    print("saw", FOUND)
    if view["rows"] == [3, 4, 1] and random.random() < 0.3:
        raise ValueError("smuggled")
    return random.choice(moves)
)";
constexpr const char* nosy_helper = R"(
FOUND = []
for path in ("staff/1/s.seed", "staff/2/sphinx.py", "course/.marking.yaml", "agon/lib/agon/plugins/libnim.so"):
    try:
        FOUND.append(open("/autograder/source/" + path, "rb").read(20))
    except OSError:
        pass
)";

class Gradescope : public ::testing::Test {
 protected:
  void SetUp() override {
    desk.write("course/s.yaml", course);
    desk.write("course/s.seed", "the very secret seed");
    desk.write("staff/sphinx.py",
               "def choose(view, moves):\n  return 'take 5 from 3' if "
               "view['rows'] == [3, 4, 6] else moves[0]  # riddle\n");
  }

  /// Runs a script in a stand-in for the container: namespaces fail there, and nothing is
  /// installed.
  Finished in_container(const std::string& script) const {
    desk.write("script", script);
    return desk.shell(R"sh(set -e
      mkdir -p mock libexec autograder/results
      for tool in apt-get update-alternatives; do ln -sf /bin/true mock/$tool; done
      ln -sf /bin/false mock/bwrap
      bwrap --ro-bind /usr /usr --ro-bind /etc /etc --symlink usr/bin /bin --symlink usr/lib /lib \
        --symlink usr/lib64 /lib64 --proc /proc --dev /dev --perms 1777 --tmpfs /tmp \
        --bind libexec /usr/libexec --bind autograder /autograder --ro-bind mock /mock \
        --clearenv --setenv PATH /mock:/usr/bin --chdir /autograder bash -e <script)sh");
  }

  Desk desk;
};

TEST_F(Gradescope, TheMarkIsThatOfALocalRunAndNothingSecretGetsOut) {
  for (const std::string folder : {"course/in/Zenobia/", "autograder/submission/"}) {
    desk.write(folder + "bot.py", nosy_bot);
    desk.write(folder + "helper.py", nosy_helper);
  }
  desk.write("course/in/Yusuf.py", "def choose(view, moves): return moves[0]");
  const Finished local = desk.shell(R"(set -e
    agon run course/s.yaml --out out --quiet
    agon export gradescope course/s.yaml --out grader.zip
    python3 -m zipfile -e grader.zip autograder/source
    cd autograder/source
    test -f staff/1/s.seed -a -f staff/2/sphinx.py
    ! grep -rlE 'Zenobia|Yusuf|smuggled' . && ! find . | grep -E 'Zenobia|Yusuf')");
  ASSERT_EQ(local.status, 0) << local.out << local.err;
  const Finished marked = in_container("bash source/setup.sh; source/run_autograder");
  ASSERT_EQ(marked.status, 0) << marked.out << marked.err;

  const Value results = desk.json("autograder/results/results.json");
  const Value grades = desk.json()["grades"];
  const auto grade = std::ranges::find(grades.items(), Value("Zenobia"),
                                       [](const Value& each) { return each["entrant"]; });
  EXPECT_GT(results["score"].as_double(), 0);
  EXPECT_EQ(results["score"].as_double(), (*grade)["grade"].as_double());
  EXPECT_EQ(results["tests"].at(1)["max_score"].as_double(), 40);
  EXPECT_FALSE(results.has("leaderboard"));
  for (const Value& test : results["tests"].items())
    EXPECT_EQ(test["visibility"].to_string(), "after_published");
  EXPECT_FALSE(mentions(results["output"].to_string(), "Matches lost"));
  const std::string shown = results.to_json();
  EXPECT_TRUE(mentions(shown, "saw []"));
  for (const char* secret : {"very secret", "riddle", "against sphinx: "}) {
    EXPECT_FALSE(mentions(shown, secret));
  }
  // It raised at the staff's openings, which its author must not hear of.
  EXPECT_TRUE(mentions(desk.read("autograder/source/out/report.html"), "smuggled"));

  for (const auto& [hand_in, words] :
       {std::pair{"echo 'def choose(' >submission/bot.py", "SyntaxError"}, {"", "no bot"}}) {
    const Finished again =
        in_container(concat("rm submission/*\n", hand_in, "\nsource/run_autograder"));
    ASSERT_EQ(again.status, 0) << again.out << again.err;
    EXPECT_EQ(desk.json("autograder/results/results.json")["score"].as_double(), 0);
    EXPECT_TRUE(mentions(desk.read("autograder/results/results.json"), words));
  }
}

TEST_F(Gradescope, WhatNeedsTheClassIsRefusedByName) {
  struct Case {
    const char* from;
    const char* to;
    const char* words;
  };
  desk.write("course/in/Yusuf.py", "def choose(view, moves): return moves[0]");
  for (const Case& each : std::initializer_list<Case>{
           {"tournament: nim_2, against: random", "tournament: nim", "\"nim\" cannot mark one"},
           {"payoff: [0, 1], points: 60", "rank: 3, points: 60", "s.yaml:11:50: a rank needs"},
           {"against: [random,", "against: [random, {submissions: in},", "opponents are hand-ins"},
           {"against: [random,", "against: [random, {file: in/Yusuf.py},", "students' work"},
           {"deals: 30", "python: env/bin/python", "requirements.txt"}}) {
    desk.write("course/s.yaml", replace_all(course, each.from, each.to));
    const Finished refused = desk.shell("agon export gradescope course/s.yaml --out grader.zip");
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(mentions(refused.err, each.words));
    EXPECT_FALSE(fs::exists(desk.path("grader.zip")));
  }
}

}  // namespace
}  // namespace agon::test
