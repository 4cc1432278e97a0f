// A class that is run again and again, with corrections between.
#include <agon/words.hpp>

#include "base/text.hpp"
#include "entries/intake/archive.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Against a cooperator in 5 rounds it earns 25, less 2 for each kind round.
std::string kind_for(const std::string& rounds) {
  return concat("def choose(view, moves):\n    return 'defect' if view['round'] > ", rounds,
                " else 'cooperate'\n");
}

struct Term {
  Desk desk;
  std::string entrants = "{submissions: in}";
  std::string against = "cooperator";
  std::string rule = "payoff: [15, 25], points: 10";
  std::string more{};

  Finished run() const {
    return desk.run(
        concat("seed: 1\ntournaments:\n  - {name: t, game: {type: prisoners_dilemma, rounds: 5}, "
               "format: gauntlet, deals: 2, against: [",
               against, "], entrants: [", entrants, "]}\ngrading: {rules: [{tournament: t, ", rule,
               "}]", more, "}\n"));
  }
  /// Without the header.
  std::string changes() const {
    const Finished finished = run();
    EXPECT_EQ(finished.status, 0) << finished.err;
    const std::string csv = desk.read("out/changes.csv");
    return csv.substr(csv.find('\n') + 1);
  }
};

TEST(Changes, NameEachGradeThatMovedAndItsCauseAlone) {
  Term term;
  term.desk.write("in/Ada.py", kind_for("0"));
  term.desk.write("in/Bo.py", kind_for("3"));
  EXPECT_EQ(term.changes(), "");
  term.desk.write("in/Cy.py", kind_for("5"));
  term.desk.write("in/Bo.py", kind_for("2"));
  EXPECT_EQ(term.changes(), "Bo,4,6,a new hand-in,\nCy,,0,a new hand-in,\n");
  term.desk.write("fixed.py", kind_for("1"));
  term.entrants = "{submissions: in, replace: {cy: fixed.py}}";
  term.desk.write("in/Ada.py", kind_for("0") + "# only a comment\n");
  term.more = ", adjust: [{student: Ada, points: -1, reason: late}]";
  EXPECT_EQ(term.changes(),
            "Ada,10,9,an adjustment of -1: late,\nCy,0,8,the hand-in was replaced by fixed.py,\n");
  EXPECT_TRUE(mentions(term.desk.read("out/report.html"), "2 grades differ"));
  term.rule = "payoff: 22, points: 10";
  EXPECT_EQ(term.changes(), "Bo,6,0,the rules changed,\nCy,8,10,the rules changed,\n");
  term.against = "defector";
  fs::remove(term.desk.path("in/Bo.py"));
  EXPECT_EQ(
      term.changes(),
      "Ada,9,0,other opponents,\nCy,10,0,other opponents,\nBo,0,,no entry grades this student,\n");
  EXPECT_FALSE(fs::exists(term.desk.path("out/entries/Bo")));
  EXPECT_EQ(term.changes(), "");
  EXPECT_EQ(term.desk.shell("cut -d, -f1-3 out/all_changes.csv | tr '\\n' ' '").out,
            "\ufeffstudent,before,after Bo,4,6 Cy,,0 Ada,10,9 Cy,0,8 Bo,6,0 Cy,8,10 Ada,9,0 "
            "Cy,10,0 Bo,0, ");
}

TEST(Changes, ARankMovesWithOtherEntries) {
  Term term;
  term.rule = "rank: 1, points: 4";
  term.desk.write("in/Ada.py", kind_for("1"));
  term.desk.write("in/Bo.py", kind_for("2"));
  term.run();
  term.desk.write("in/Bo.py", kind_for("0"));
  EXPECT_EQ(term.changes(), "Ada,4,0,other entries changed,\nBo,0,4,a new hand-in,\n");
}

TEST(Changes, AreListedAgainstAFolderThatKeptOnlyGrades) {
  Term term;
  term.desk.write("in/Ada.py", kind_for("0"));
  term.run();
  fs::remove(term.desk.path("out/.grounds"));
  term.desk.write("in/Ada.py", kind_for("1"));
  EXPECT_TRUE(mentions(term.changes(), "Ada,10,8,unknown"));
}

TEST(Replace, FindsAStudentByNameOrIdAlsoWithoutAHandIn) {
  Term term;
  term.desk.write("in.zip",
                  intake::zip_of({{"Ada Okafor_1_assignsubmission_file/bot.py", "broken("},
                                  {"Bo Berg_2_assignsubmission_file/bot.py", kind_for("5")}}));
  term.desk.write("w.csv",
                  "Identifier,Full name,Grade,Maximum Grade\nP 1,Ada Okafor,,10\nP 2,Bo "
                  "Berg,,10\nP 3,Cy Young,,10\nP 4,Di Fox,,10\n");
  for (const char* rounds : {"0", "1", "2", "3"})
    term.desk.write(concat(rounds, ".py"), kind_for(rounds));
  term.entrants =
      "{submissions: in.zip, replace: {'okafor, ada': 0.py, 2: 1.py, Cy Young: 2.py, 4: 3.py}}";
  term.more = ", worksheet: w.csv";
  const Finished run = term.run();
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(mentions(run.out, "replaced Bo Berg: 1.py"));
  for (const char* row : {"Ada Okafor,10,", "Bo Berg,8,", "Cy Young,6,", "Di Fox,4,"})
    EXPECT_TRUE(mentions(term.desk.read("out/grades/w.csv"), row));
  for (const std::string folder : {"Ada Okafor_1", "Cy Young_3", "Di Fox_4"})
    EXPECT_TRUE(mentions(term.desk.read("out/feedback.zip"), folder + "_assignsubmission_file/"));
  term.entrants = "{submissions: in.zip, replace: {5: 0.py}}";
  EXPECT_TRUE(mentions(term.run().err, "nobody on the worksheet is called \"5\""));
}

TEST(Replace, ASlipOfThePenMakesNoNewStudent) {
  Term term;
  term.desk.write("in/Ada Okafor.py", kind_for("5"));
  term.desk.write("in/s07.py", kind_for("5"));
  term.desk.write("fixed.py", kind_for("0"));
  for (const auto& [replace, message] :
       {std::pair{"{Ada Okafur: fixed.py}", "did you mean \"Ada Okafor\""},
        {"{Ada: fixed.py}", "did you mean \"Ada Okafor\""},
        {"{s07: lost.py}", "cannot read"},
        {"{s07: in/s07.py}", "lies among the hand-ins"},
        {"{s07: fixed.py, S07: fixed.py}", "replaced twice"},
        {"[fixed.py]", "must map students to paths"}}) {
    term.entrants = concat("{submissions: in, replace: ", replace, "}");
    EXPECT_TRUE(mentions(term.run().err, message));
  }
  term.entrants = "{submissions: in, replace: {s08: fixed.py}}";
  ASSERT_EQ(term.run().status, 0);
  EXPECT_EQ(term.desk.json()["grades"].size(), 3U);
}

TEST(Adjust, ReachesAllOnTheWorksheetAndStaysWithinItsMaximum) {
  Term term;
  term.desk.write("in/Ada_1_assignsubmission_file/bot.py", kind_for("1"));
  term.desk.write("in/Bo_2_assignsubmission_file/bot.py", kind_for("1"));
  const std::string sheet =
      "Identifier,Full name,Grade,Maximum Grade\nP 1,Ada,,10\nP 2,Bo,,10\nP 3,Ada,,10\nP "
      "4,Di,,10\n";
  term.desk.write("w.csv", sheet);
  term.more = ", worksheet: w.csv";
  term.run();
  term.more +=
      ", adjust: [{student: 1, points: 4}, {student: Bo, grade: 7}, {student: Bo, points: -1}, "
      "{student: 3, points: 5, reason: oral exam}]";
  EXPECT_EQ(term.changes(),
            "Ada,8,10,an adjustment of 4,1\nBo,8,6,an adjustment to 6,2\n"
            "Ada,,5,an adjustment of 5: oral exam,3\n");
  EXPECT_TRUE(mentions(term.desk.read("out/grades/w.csv"),
                       "Ada,10,10\nP 2,Bo,6,10\nP 3,Ada,5,10\nP 4,Di,,10"));
  EXPECT_TRUE(mentions(term.desk.read("out/feedback.zip"), "Ada_3_assignsubmission_file/"));
  EXPECT_TRUE(mentions(term.desk.shell("agon replay out t --deal 1 2").out, "Bo"));
  term.desk.write("in/Bo_2_assignsubmission_file/bot.py", kind_for("0"));
  EXPECT_EQ(term.changes(), "");

  term.desk.write("w.csv", replace_all(sheet, ",10", ",5"));
  EXPECT_TRUE(mentions(term.run().err, "Ada (12) and Bo (6) is not entered"));
  term.more = ", worksheet: w.csv, adjust: [{student: Ada, points: 1}]";
  EXPECT_TRUE(mentions(term.run().err, "give the id: 1, 3"));
  term.desk.write("w.csv", replace_all(sheet, "Di,,", "Di,8,"));
  term.more = ", worksheet: w.csv, adjust: [{student: Di, points: 1}]";
  EXPECT_TRUE(mentions(term.run().err, "Di has no entry, but the grade 8"));
}

TEST(Opponents, ThatALaterReleaseMayStrengthenAreRefused) {
  const Desk desk;
  desk.write("in/Ada.py", "def choose(view, moves): return moves[0]");
  const auto dry_run = [&](const char* game, const char* against) {
    return desk.run(
        concat("tournaments: [{name: t, format: gauntlet, game: ", game, ", against: [", against,
               "], entrants: [{submissions: in}, {type: best, name: mark}]}]\n"
               "grading: {rules: [{tournament: t, payoff: 0.5, points: 1}]}"),
        "--dry-run");
  };
  EXPECT_TRUE(mentions(dry_run("nim", "best").err, "today, {type: nim.perfect, name: best"));
  EXPECT_EQ(dry_run("nim", "{type: nim.perfect, name: best}").status, 0);
  for (const char* against : {"best", "trained"})
    EXPECT_TRUE(mentions(dry_run("coup", against).err, "give coup.trained a network of your own"));
  fs::copy(source_folder() / "plugins/coup/network.txt", desk.path("network.txt"));
  EXPECT_EQ(dry_run("coup", "{type: trained, file: network.txt}").status, 0);
}

TEST(Provide, TheLecturersFilesWinAndAreNeverTakenForTheStudents) {
  Term term;
  const std::string uses_both =
      "from course import LAST\nfrom lib.more import MORE\n" + kind_for("LAST + MORE");
  term.desk.write("staff/course.py", "LAST = 1\n" + kind_for("5"));
  term.desk.write("staff/lib/more.py", "MORE = 1\n");
  term.desk.write("in/Ada Okafor.py", uses_both);
  term.desk.write("in/Bo/src/mine.py", uses_both);
  term.desk.write("in/Bo/src/course.py", "LAST = -1\n" + kind_for("5"));
  term.desk.write("in/Cy/course.py", kind_for("0"));
  term.entrants = "{submissions: in, provide: [staff/course.py, staff/lib/]}";
  const Finished run = term.run();
  EXPECT_TRUE(mentions(run.out, "broken   Cy: course.py gives way"));
  EXPECT_TRUE(mentions(run.out, "course.py: the provided course.py takes its place"));
  EXPECT_EQ(term.desk.shell("cd out/entries; find . -type f | sort").out,
            "./Ada_Okafor/Ada_Okafor.py\n./Bo/mine.py\n");
  term.desk.write("staff/lib/more.py", "MORE = 0\n");
  EXPECT_EQ(term.changes(),
            "Ada Okafor,6,8,the provided files changed,\nBo,6,8,the provided files changed,\n");

  const Finished with = term.desk.shell("agon check 'in/Ada Okafor.py' --scenario s.yaml");
  EXPECT_TRUE(mentions(with.out, "mean payoff 23")) << with.err;
  term.desk.write("own.py", kind_for("0"));
  const Finished without = term.desk.shell("rm -r staff in; agon check own.py --scenario s.yaml");
  EXPECT_TRUE(mentions(without.out, "mean payoff 25")) << without.err;
}

TEST(Sources, NoFileNameHarmsTheResultsFolder) {
  Term term;
  for (const char* path : {"bot.py", "a\nrun.sqlite\nb.py", "bot.py.partial/c.py"})
    term.desk.write(concat("in/Ada/", path), kind_for("0"));
  term.desk.write("in/Bo.py", kind_for("0"));
  EXPECT_EQ(term.changes() + term.changes(), "");
  EXPECT_EQ(term.desk.shell("cd out/entries/Ada; find . -type f | LC_ALL=C sort").out,
            "./a_run.sqlite_b.py\n./bot.py\n./bot_py_partial/c.py\n");
}

TEST(Worksheet, AnotherPlatformsIdMarksNoStranger) {
  Term term;
  term.desk.write("in/submission_1/bot.py", kind_for("0"));
  term.desk.write("in/submission_metadata.yml",
                  "submission_1:\n  :submitters:\n  - :name: Wei Lin\n    :sid: '2'\n");
  term.desk.write("w.csv",
                  "Identifier,Full name,Grade,Maximum Grade\nP 1,Wei Lin,,10\nP 2,Bo Berg,,10\n");
  term.more = ", worksheet: w.csv";
  term.run();
  EXPECT_TRUE(mentions(term.desk.read("out/grades/w.csv"), "Wei Lin,10,10\nP 2,Bo Berg,,"));
}

}  // namespace
}  // namespace agon::test
