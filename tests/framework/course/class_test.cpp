// A whole class, from the platform's zip to grades and feedback.
#include <agon/words.hpp>

#include "intake/archive.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr const char* theory_bot = R"(
from functools import reduce
def choose(view, moves):
    total = reduce(lambda a, b: a ^ b, view["rows"])
    for row, coins in enumerate(view["rows"], 1):
        if coins ^ total < coins:
            return f"take {coins - (coins ^ total)} from {row}"
    return moves[0]
)";
constexpr const char* random_bot =
    "import random\ndef choose(view, moves):\n    return random.choice(moves)\n";

constexpr const char* final_scenario = R"(
seed_file: final.seed
aliases: true
tournaments:
  - {name: t, game: nim, format: gauntlet, deals: 20, entrants: [{submissions: in.zip}], against: [random, perfect]}
grading:
  rules:
    - {tournament: t, against: perfect, payoff: 0.45, points: 4}
    - {tournament: t, against: random, payoff: [0.2, 0.8], points: 6}
  teams: {Theory: [Partner]}
  adjust: [{student: 5, points: -1.5, reason: a day late}]
  worksheet: w.csv
)";

void lay_out_class(const Desk& desk) {
  desk.write("final.seed", "31415926535897932384");
  desk.write("in.zip",
             intake::zip_of({{"Theory_1_assignsubmission_file/bot.py", theory_bot},
                             {"Chance_2_assignsubmission_file/bot.py", random_bot},
                             {"Crasher_3_assignsubmission_file/bot.py",
                              "def choose(v, m):\n    return 1 / 0\n"},
                             {"Unparsed_4_assignsubmission_file/bot.py", "def choose(v, m)\n"}}));
  desk.write(
      "w.csv",
      "Identifier,Full name,Grade,Maximum Grade\nP 1,Theory,,10\nP 2,Chance,,10\nP 3,Crasher,,10\n"
      "P 4,Unparsed,,10\nP 5,Partner,,10\nP 6,Absent,,10\n");
}

TEST(Class, GetsGradesAWorksheetAndPrivateFeedback) {
  const Desk desk;
  lay_out_class(desk);
  const Finished run = desk.run(final_scenario);
  ASSERT_EQ(run.status, 0) << run.err;
  for (const char* line :
       {"missing  Absent (6)", "broken   Unparsed: SyntaxError", "faulty   Crasher"}) {
    EXPECT_TRUE(mentions(run.out, line));
  }
  EXPECT_TRUE(mentions(run.err, "straddles a threshold for Theory"));
  const std::string worksheet = desk.read("out/grades/w.csv");
  for (const char* row : {"P 1,Theory,10,", "P 3,Crasher,0,", "P 4,Unparsed,0,", "P 5,Partner,8.5,",
                          "P 6,Absent,,"}) {
    EXPECT_TRUE(mentions(worksheet, row));
  }
  EXPECT_TRUE(mentions(desk.read("out/feedback/Crasher.html"), "ZeroDivisionError"));
  EXPECT_TRUE(mentions(desk.read("out/feedback/Chance.html"), "more against perfect play"));
  EXPECT_TRUE(mentions(desk.read("out/feedback/Theory.html"), "(100.0%)"));
  for (const std::string name : {"Theory", "Chance", "Crasher", "Unparsed"}) {
    EXPECT_EQ(desk.shell("grep -lw " + name + " out/feedback/* out/published.html").out,
              "out/feedback/" + name + ".html\n");
  }
  EXPECT_EQ(desk.shell("grep -r 31415926535897932384 out").status, 1);
  for (const std::string folder : {"Theory_1", "Partner_5"}) {
    EXPECT_TRUE(
        mentions(desk.read("out/feedback.zip"), folder + "_assignsubmission_file/feedback.html"));
  }
}

TEST(Class, AGradeDependsNeitherOnClassmatesNorOnTheName) {
  const auto grade_of_chance = [](const std::vector<std::pair<std::string, std::string>>& files) {
    const Desk desk;
    desk.write("in.zip", intake::zip_of(files));
    const Finished run = desk.run(R"(
tournaments: [{name: t, game: nim, format: gauntlet, deals: 30, entrants: [{submissions: in.zip}], against: [{type: random, name: staff}]}]
grading: {rules: [{tournament: t, payoff: [0, 1], points: 100}]})");
    EXPECT_TRUE(mentions(run.err, "open seed"));
    return desk.json()["grades"].items().back()["grade"].as_double();
  };
  const double alone = grade_of_chance({{"chance.py", random_bot}});
  EXPECT_GT(alone, 20);
  EXPECT_EQ(alone, grade_of_chance({{"a.py", theory_bot}, {"staff.py", random_bot}}));
}

TEST(Class, ATeammateWhoUploadsAReportGetsTheTeamsGradeAndPage) {
  const Desk desk;
  desk.write("in.zip", intake::zip_of({{"Theory_1_assignsubmission_file/bot.py", theory_bot},
                                       {"Partner_5_assignsubmission_file/report.pdf", "%PDF"}}));
  desk.run(R"(
tournaments: [{name: t, game: nim, format: gauntlet, deals: 2, entrants: [{submissions: in.zip}], against: [perfect]}]
grading: {rules: [{tournament: t, payoff: 0.5, points: 4}], teams: {Theory: [Partner]}})");
  const Value grades = desk.json()["grades"];
  ASSERT_EQ(grades.size(), 2U);
  EXPECT_EQ(grades.at(1)["id"].to_string(), "5");
  EXPECT_EQ(grades.at(1)["grade"].as_double(), 4);
  EXPECT_TRUE(
      mentions(desk.read("out/feedback.zip"), "Partner_5_assignsubmission_file/feedback.html"));
}

TEST(Class, NamesAndLogsStayTextInEveryOutput) {
  const Desk desk;
  const std::string loud = R"(
def choose(view, moves):
    print("\x1b[2J<script>log</script>")
    raise ValueError("\x1b[2J<script>fault</script>")
)";
  for (const char* name :
       {"=1+1", "<script>", "x'); DROP TABLE blocks; --", "a\\..\\..\\b", "\x1b[2Jtwo\nlines"}) {
    desk.write(concat("in/", name, "/bot.py"), loud);
  }
  const Finished run = desk.run(R"(
aliases: true
tournaments: [{name: t, game: nim, format: gauntlet, deals: 1, entrants: [{submissions: in}], against: [perfect]}]
grading: {rules: [{tournament: t, payoff: 0.5, points: 4}], adjust: [{student: =1+1, points: 1, reason: "@<script>"}]})");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(desk.json()["grades"].size(), 5U);
  const Finished replay = desk.shell("agon replay out t --deal 1");
  EXPECT_TRUE(mentions(replay.out, "[2Jtwo lines"));
  EXPECT_FALSE(mentions(run.out + run.err + replay.out, "\x1b"));
  EXPECT_EQ(desk.shell("grep -lE '<script>|\x1b' out/feedback/* out/published.html").out, "");
  EXPECT_EQ(desk.shell("grep -cE '(^|,)\"?[=@]|\x1b' out/grades.csv").out, "0\n");
  EXPECT_EQ(desk.shell("find out/feedback -type f | wc -l").out, "5\n");
  const std::string names = desk.shell("python3 -m zipfile -l out/feedback.zip").out;
  EXPECT_TRUE(mentions(names, "a-..-..-b/feedback.html"));
  EXPECT_FALSE(mentions(names, "\x1b"));
}

TEST(Class, AMistakeInTheGradingIsFoundBeforePlay) {
  const Desk desk;
  lay_out_class(desk);
  const Finished run = desk.run(R"(
tournaments: [{name: t, game: nim, format: gauntlet, entrants: [{submissions: in.zip}], against: [perfect]}]
grading:
  rules: [{tournament: t, against: perfekt, payoff: 70, points: 4}])");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, R"(did you mean "perfect"?)"));
  EXPECT_TRUE(mentions(run.err, "nobody can reach 70"));
}

}  // namespace
}  // namespace agon::test
