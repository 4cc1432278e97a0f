// No run destroys marks, or the record behind them, unless it gives the same students new ones.
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr const char* defector = "def choose(view, moves):\n    return 'defect'\n";
const std::string ungraded = R"(seed: 2
tournaments:
  - {name: t, game: {type: prisoners_dilemma, rounds: 2}, format: gauntlet, deals: 1,
     entrants: [{submissions: in}], against: [cooperator]}
)";
const std::string graded = ungraded + "grading: {rules: [{tournament: t, payoff: 1, points: 5}]}\n";

class Marks : public ::testing::Test {
 protected:
  Marks() {
    desk.write("a/course.yaml", graded);
    desk.write("a/in/Ada.py", defector);
    EXPECT_EQ(run().status, 0);
  }

  Finished run(const std::string& more = "") const {
    return desk.shell("agon run a/course.yaml --quiet " + more);
  }
  void expect_adas_marks_in(const std::string& folder) const {
    EXPECT_TRUE(mentions(desk.read(folder + "/grades.csv"), "Ada"));
    EXPECT_TRUE(mentions(desk.read(folder + "/results.json"), "Ada"));
    const Finished replay = desk.shell("agon replay " + folder + " t --deal 1 Ada");
    EXPECT_TRUE(mentions(replay.out, "defect")) << replay.err;
  }
  void expect_refused(const Finished& run, std::string_view words) const {
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, words));
    expect_adas_marks_in("results/course");
  }

  const Desk desk;
};

TEST_F(Marks, AnotherClassIsRefusedTheFolder) {
  desk.write("b/course.yaml", graded);
  desk.write("b/in/Bo.py", defector);
  expect_refused(desk.shell("agon run b/course.yaml"), "the marks of a/course.yaml");
  expect_refused(desk.shell("agon run b/course.yaml --fresh"), "the marks of a/course.yaml");
}

TEST_F(Marks, ARunThatGivesNoneIsRefusedTheFolder) {
  expect_refused(desk.shell("agon analyze solve game=nim --out results/course"), "holds marks");
  desk.write("a/course.yaml", ungraded);
  expect_refused(run(), "holds marks");
}

TEST_F(Marks, ALateHandInReplacesThemInPlaceAlsoOnceAllIsMoved) {
  desk.write("a/in/Bo.py", defector);
  ASSERT_EQ(desk.shell("mkdir new; mv a results new; cd new; agon run a/course.yaml").status, 0);
  expect_adas_marks_in("new/results/course");
  EXPECT_FALSE(fs::exists(desk.path("new/results/course/earlier")));
}

TEST_F(Marks, NextTermsStudentsLeaveThoseOfTheLastWhole) {
  desk.shell("mv a/in/Ada.py a/in/Bo.py");
  EXPECT_TRUE(mentions(run().err, "results/course/earlier/1"));
  expect_adas_marks_in("results/course/earlier/1");
  desk.shell("mv a/in/Bo.py a/in/Ada.py; agon run a/course.yaml; mv a/in/Ada.py a/in/Cy.py");
  EXPECT_TRUE(mentions(run("--fresh").err, "results/course/earlier/3"));
  expect_adas_marks_in("results/course/earlier/3");
}

TEST_F(Marks, AnotherSeedLeavesThemWhole) {
  EXPECT_TRUE(mentions(run("--seed 3").err, "another seed than the last one"));
  expect_adas_marks_in("results/course/earlier/1");
  EXPECT_EQ(desk.json("results/course/earlier/1/results.json")["seed"].as_integer(), 2);
}

TEST_F(Marks, ALostSeedIsNotMadeAnew) {
  ASSERT_EQ(desk.shell("sed -i '/^seed/d' a/course.yaml; agon run a/course.yaml").status, 0);
  desk.shell("mv a/course.seed lost; cp a/course.yaml a/renamed.yaml");
  for (const std::string command :
       {"run a/course.yaml", "run a/course.yaml --dry-run", "run a/course.yaml --out other",
        "export gradescope a/course.yaml", "run a/renamed.yaml --out results/course"}) {
    expect_refused(desk.shell("agon " + command), ".seed is missing, but results/course holds");
  }
  EXPECT_EQ(desk.shell("ls a/*.seed").out, "");
  EXPECT_EQ(desk.shell("mv lost a/course.seed; agon run a/course.yaml").status, 0);
  EXPECT_FALSE(fs::exists(desk.path("results/course/earlier/2")));
}

TEST_F(Marks, ARunFromAnotherFolderMakesNoSecondSet) {
  expect_refused(desk.shell("cd a; agon run course.yaml"), "--out ../results/course");
  EXPECT_FALSE(fs::exists(desk.path("a/results")));
  EXPECT_EQ(desk.shell("cd a; agon run course.yaml --out ../results/course").status, 0);
  ASSERT_EQ(desk.shell("rm -r results; cd a; agon run course.yaml").status, 0);
  EXPECT_TRUE(mentions(run().err, "--out a/results/course"));
  EXPECT_EQ(run("--out second").status, 0);
}

TEST_F(Marks, ThoseOfUnknownOriginAreKeptOnce) {
  fs::remove(desk.path("results/course/.marks"));
  EXPECT_EQ(run().status, 0);
  EXPECT_EQ(run().status, 0);
  expect_adas_marks_in("results/course/earlier/1");
  EXPECT_FALSE(fs::exists(desk.path("results/course/earlier/2")));
}

TEST_F(Marks, AFreshRunThatIsRefusedLeavesThemWhole) {
  desk.shell("sed -i 's/deals: 1,/deals: 1, python: nopython,/' a/course.yaml");
  expect_refused(run("--fresh"), "nopython");
}

TEST_F(Marks, ALimitOnFileSizeIsNamedAndLeavesThemWhole) {
  desk.write("a/in/Bo.py", defector);
  for (const char* kilobytes : {"1", "8", "40"}) {
    const Finished limited = desk.shell(std::string("set -o pipefail; (ulimit -f ") + kilobytes +
                                        "; agon run a/course.yaml) 2>&1 | cat");
    EXPECT_EQ(limited.status, 3) << kilobytes;
    EXPECT_TRUE(mentions(limited.out, "limit on file size"));
    expect_adas_marks_in("results/course");
  }
}

}  // namespace
}  // namespace agon::test
