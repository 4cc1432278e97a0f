// A whole class, from the platform's zip to grades and feedback.
#include <agon/words.hpp>
#include <set>

#include "base/text.hpp"
#include "course/aliases.hpp"
#include "entries/intake/archive.hpp"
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

TEST(Class, AMarkThatLuckCouldTipIsPointedOut) {
  const Desk desk;
  lay_out_class(desk);
  const Finished run = desk.run(replace_all(final_scenario, "payoff: [0.2, 0.8]", "payoff: 0.5"));
  EXPECT_TRUE(mentions(run.err, "straddles a threshold for Chance"));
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
  EXPECT_FALSE(mentions(run.err, "straddles"))
      << "Theory's 0.5 against perfect owes nothing to luck";
  const std::string worksheet = desk.read("out/grades/w.csv");
  for (const char* row : {"P 1,Theory,10,", "P 3,Crasher,0,", "P 4,Unparsed,0,", "P 5,Partner,8.5,",
                          "P 6,Absent,,"}) {
    EXPECT_TRUE(mentions(worksheet, row));
  }
  EXPECT_TRUE(mentions(desk.read("out/feedback/Crasher.html"), "ZeroDivisionError"));
  EXPECT_FALSE(mentions(desk.read("out/feedback/Crasher.html"), "keeps the points"));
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
seed: 1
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

constexpr const char* small_final = R"(
tournaments: [{name: t, game: nim, format: gauntlet, deals: 2, entrants: [{submissions: in}], against: [perfect]}]
grading: {rules: [{tournament: t, payoff: 0.5, points: 4}])";

TEST(Class, AGradeThatMoodleWouldSkipIsNotCalledDone) {
  const Desk desk;
  for (const char* name : {"Ada", "Bo", "Cy"}) desk.write(concat("in/", name, ".py"), theory_bot);
  desk.write("w.csv",
             "Identifier,Full name,Grade,Maximum grade,Grade can be changed\n"
             "P 1,Ada,,4,Yes\nP 2,Bo,,4,No\nP 3,Cy,,4,Yes\n");
  const Finished run =
      desk.run(concat(small_final, ", worksheet: w.csv, adjust: [{student: Cy, points: 1}]}"));
  EXPECT_TRUE(mentions(run.out, "lacks 1 grade"));
  EXPECT_TRUE(mentions(run.err, "Bo (4) is not entered on w.csv: the grade is locked"));
  EXPECT_TRUE(mentions(desk.read("out/grades/w.csv"), "Ada,4,4,Yes\nP 2,Bo,,4,No\nP 3,Cy,4,4,Yes"));
}

TEST(Class, AnIliasTeamsPageGoesUnderTheTeamsIdAndItsMembers) {
  const Desk desk;
  desk.write("in/Abgaben/Team 7/Weber_Eva_ew_1/bot.py", theory_bot);
  desk.run(concat(small_final, "}"));
  for (const std::string folder : {"Team_t7", "Weber_Eva_ew_1"})
    EXPECT_TRUE(
        mentions(desk.read("out/feedback.zip"), "multi_feedback/" + folder + "/feedback.html"));
}

TEST(SecretSeed, IsMadeByTheFirstRunAndByNoStudentsCheck) {
  const Desk desk;
  desk.write("in/Ada.py", random_bot);
  desk.write("s.yaml", concat(small_final, "}"));
  const Finished run = desk.shell(R"(set -e
    agon check in/Ada.py --scenario s.yaml --matches 1; test ! -e s.seed
    agon run s.yaml --out out --quiet; cp s.seed first; test $(stat -c %a s.seed) = 600
    agon run s.yaml --out again --quiet; cmp s.seed first; cmp {out,again}/results.json)");
  ASSERT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_TRUE(desk.json()["seed"].is_null());
  EXPECT_EQ(desk.shell("grep -rFf s.seed out").status, 1);
}

TEST(SecretSeed, IsNotCopiedIntoAnEntryWhoseFolderHoldsIt) {
  const Desk desk;
  desk.write("class/bot.py",
             concat("import os\nassert not os.path.exists('s.seed')\n", random_bot));
  desk.write("class/s.yaml",
             replace_all(concat(small_final, "}"), "submissions: in", "folder: ., name: Ada"));
  const Finished run =
      desk.shell("agon run class/s.yaml --out out --quiet && test -s class/s.seed");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(mentions(run.out, "none is missing, late or broken"));
}

TEST(Aliases, StayTheSameWhoeverElseHandsIn) {
  const auto aliases_of = [](int first, int last, bool has_namesakes) {
    results::Run run;
    results::Tournament& tournament = run.tournaments.emplace_back();
    for (int id = first; id <= last; ++id) {
      results::Entrant& entrant = tournament.entrants.emplace_back();
      entrant.name = has_namesakes ? concat("Kim (", id, ")") : "Kim";
      entrant.spec = Value::map({{"hash", "same"}});
      tournament.entries.emplace_back().entrant = entrant.name;
      tournament.entries.back().student = {"Kim", concat(id), ""};
    }
    return course::aliases_for(run, 42);
  };
  const course::Aliases all = aliases_of(1, 1000, true);
  std::set<std::string> different;
  for (int id = 1; id <= 1000; ++id) {
    const std::string alone = aliases_of(id, id, false).at("Kim");
    EXPECT_EQ(all.at(concat("Kim (", id, ")")), alone);
    different.insert(alone);
  }
  EXPECT_EQ(different.size(), 1000U);
}

TEST(NewCourse, PaysTheStarterLittleAndGoodPlayInFull) {
  const Desk desk;
  ASSERT_EQ(desk.shell("agon new course class --game nim && rm class/handins/* class/final.seed && "
                       "sed -i s/1000/100/ class/course.yaml && "
                       "echo 1 > class/final.seed && cp class/kit/bot.py class/handins/starter.py")
                .status,
            0);
  desk.write("class/handins/theory.py", theory_bot);
  ASSERT_EQ(desk.shell("agon run class/course.yaml --out out --quiet").status, 0);
  EXPECT_LT(desk.json()["grades"].at(0)["grade"].as_double(), 1);
  EXPECT_EQ(desk.json()["grades"].at(1)["grade"].as_double(), 10);
  EXPECT_TRUE(mentions(desk.read("out/feedback/starter.html"), "the starter, unchanged"));
  const Finished dry = desk.shell("agon run class/course.yaml --dry-run");
  EXPECT_TRUE(mentions(dry.err, "starter handed in the untouched starter"));
  EXPECT_TRUE(mentions(dry.err, "so few deals"));
}

TEST(NewCourse, RestsOnNoBundledNetwork) {
  const Desk desk;
  const Finished run =
      desk.shell("agon new course c --game coup && agon run c/course.yaml --dry-run");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(mentions(desk.read("c/course.yaml"), "deals: 1000"));
}

TEST(NewCourse, KeepsTheStaffsStrategiesOutOfTheKit) {
  const Desk desk;
  fs::copy(build_folder() / "lib/agon/plugins/libnim.so", desk.path("both.so"));
  fs::copy(build_folder() / "lib/agon/plugins/libsolvers.so", desk.path("secret.so"));
  EXPECT_TRUE(mentions(desk.shell("agon new course c --game nim --plugins both.so").err,
                       "would get nim.memorised"));
  const Finished run = desk.shell(R"(set -e
    agon new course c --game kuhn_poker --plugins secret.so; rm secret.so
    agon run c/course.yaml --dry-run; agon check c/kit/bot.py --scenario c/kit/practice.yaml)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(desk.shell("find c -name '*.so'; grep -rlE 'secret.so|cfr, name' c/*.yaml c/kit").out,
            "c/staff/secret.so\nc/course.yaml\n");
}

TEST(NewCourse, CopiesWhatAPythonGameNeedsAndNoMore) {
  const Desk desk;
  if (desk.shell("agon new game g --python && agon describe g --plugins g/g.py").status != 0)
    GTEST_SKIP() << "built without Python";
  desk.write("g/helper.py",
             "import os, parts.cards\nopen(os.path.dirname(__file__) + os.sep + 'deck.txt')\n");
  for (const char* file : {"g/parts/cards.py", "g/deck.txt", "g/solution.py"}) desk.write(file, "");
  const Finished run = desk.shell(R"(set -e
    echo 'import helper  # but not "solution.py"' >>g/g.py
    agon new course c --game g --plugins g/g.py; rm -r g; agon run c/course.yaml --dry-run)");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_FALSE(fs::exists(desk.path("c/kit/solution.py")));
}

TEST(NewBot, RunsWithPythonAlone) {
  const Finished run = Desk().shell(R"(set -e
    agon new bot b --game nim; cd b; python3 search.py; python3 agon_bot.py bot.py example.json
    agon check . --game nim --matches 1)");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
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
