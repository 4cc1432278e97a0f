#include <algorithm>

#include "apps/cli/human.hpp"
#include "apps/cli/terminal.hpp"
#include "base/text.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

std::string accidents() {
  return (build_folder() / "tests/fixtures/libfixture_accidents.so").string();
}

TEST(Usage, AMisspeltCommandOrOptionGetsTheNearestOne) {
  const Desk desk;
  EXPECT_TRUE(mentions(desk.shell("agon analyse").err, R"(did you mean "analyze"?)"));
  EXPECT_TRUE(mentions(desk.shell("agon run s.yaml --job 2").err, R"(did you mean "--jobs"?)"));
  EXPECT_EQ(desk.shell("agon run missing.yaml").status, 2);
  EXPECT_TRUE(mentions(desk.shell("agon play --help").out, "Examples:"));
  EXPECT_TRUE(desk.shell("agon --version").out.starts_with("agon "));
  EXPECT_EQ(desk.shell("agon -- list").out, desk.shell("agon list").out);
}

TEST(Analyze, TakesYamlValuesAndDottedKeys) {
  const Finished run =
      Desk().shell("agon analyze solve game=nim 'game.rows=[1,2,3]' game.misere=no --json");
  EXPECT_EQ(parse_json(run.out)["exact"]["value"], "0");
}

TEST(Usage, NoOptionIsMisreadOrIgnored) {
  const Desk desk;
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"run s.yaml --no-sandbox=false", "no-sandbox"},
      {"run s.yaml --out --quiet", "--out needs a value"},
      {"analyze solve game=nim —json", "two hyphens"},
      {"analyze solve game=nim game.rows=1 Game.Rows=2", "given twice"},
      {"analyze simulate game=nim matches=1,000", "ambiguous"},
      {"check nim --save q.json", "only for checking an entry"},
      {"check bot.py --game nim --patience 3", "only for checking a game"}};
  for (const auto& [words, cause] : mistakes) {
    const Finished run = desk.shell(concat("agon ", words));
    EXPECT_EQ(run.status, 2) << words;
    EXPECT_TRUE(mentions(run.err, cause));
  }
}

TEST(Usage, ANameInBracketsIsNoList) {
  const Desk desk;
  desk.run(
      "tournaments: [{name: t, game: nim, entrants: [{type: random, name: '[a,b]'}, perfect]}]");
  EXPECT_TRUE(mentions(desk.shell("agon replay out T --deal 1 '[a,b]'").out, "[a,b] v perfect"));
}

TEST(Analyze, WordsAsPeoplePasteThemGiveTheSameResult) {
  const Desk desk;
  const Finished clean =
      desk.shell("agon analyze solve game=nim 'game.rows=[1,2]' game.misere=true --json");
  ASSERT_EQ(clean.status, 0);
  EXPECT_EQ(
      desk.shell(
              "agon analyze Solve Game.Misere=Yes\u00a0game=“Nim” 'game.rows=[1,\u00a02]' --json\r")
          .out,
      clean.out);
}

TEST(Analyze, ShowsAMissedExpectation) {
  const Finished run = Desk().shell("agon analyze solve game=nim 'expect={value: 0}'");
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "missed"));
}

TEST(Describe, WorksForEveryComponent) {
  const Desk desk;
  const Value all = parse_json(desk.shell("agon list --json").out);
  ASSERT_GE(all["games"].size(), 14U);
  for (const Value& kind : all.items()) {
    for (const Value& component : kind.items()) {
      const Finished run = desk.shell("agon describe " + component["name"].as_text());
      EXPECT_EQ(run.status, 0) << run.err;
    }
  }
}

TEST(Run, StopsCleanlyOnCtrlC) {
  for (const char* work : {"tournaments: [{game: bluff, deals: 1e11, entrants: [random, weigh]}]",
                           "analyses: [{type: simulate, game: nim, matches: 1e12}]"}) {
    const Desk desk;
    desk.write("s.yaml", work);
    const Finished run = desk.shell(
        "set -m; agon run s.yaml --out out & until [ -d out ]; do sleep 0.05; done; kill -INT $!; "
        "wait $!");
    EXPECT_EQ(run.status, 130);
    EXPECT_TRUE(mentions(run.err, "error: interrupted"));
    EXPECT_EQ(desk.run("analyses: [{type: simulate, game: nim}]").status, 0);
  }
}

TEST(Progress, TellsTheTimeLeft) {
  EXPECT_EQ(cli::progress_line("league", 0.25, 10),
            "league [######..................] 25%  30 s left");
}

TEST(Check, ACrashOrHangIsAFindingWithItsMatch) {
  for (const auto& [kind, finding] :
       {std::pair("crash", "crashed (Segmentation fault)"), {"hang", "hung"}}) {
    const Finished run =
        Desk().shell(concat("agon check ", accidents(), " kind=", kind, " --patience 1"));
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(mentions(run.out, finding));
    EXPECT_TRUE(mentions(run.out, "seed 1"));
    EXPECT_TRUE(mentions(run.out, "2. seat 0: count\n"));
  }
}

TEST(Check, ShowsThatAMisspeltHookWasNotFound) {
  const Finished run = Desk().shell("agon check " + accidents());
  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(mentions(run.out.substr(run.out.find("lacks")), "random_move"));
}

std::string safe() { return (build_folder() / "tests/fixtures/libfixture_safe.so").string(); }

TEST(Check, FailsAGameOnWhichMctsGivesUp) {
  const Finished run = Desk().shell("agon check " + safe());
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.out, "FAIL  mcts can guess"));
  EXPECT_TRUE(mentions(run.out, "State resample(const View&"));
}

TEST(Run, APartThatRefusesCostsOnlyItselfAndWhatReadsIt) {
  const Desk desk;
  const Finished run = desk.run(R"(
tournaments:
  - {name: locked, game: safe, deals: 2, entrants: [random, mcts]}
  - {name: open, game: nim, deals: 2, entrants: [random, mcts]}
analyses:
  - {name: reader, type: evolution, tournament: locked}
  - {name: solved, type: solve, game: nim}
)",
                                "--plugins " + safe());
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, "mcts cannot play safe"));
  EXPECT_EQ(desk.json()["tournaments"].keys(), std::vector<std::string>{"open"});
  EXPECT_EQ(desk.json()["analyses"].keys(), std::vector<std::string>{"solved"});
  EXPECT_TRUE(mentions(desk.read("out/report.html"), "locked: no answer: mcts cannot play safe"));
}

TEST(Check, FindsLuckInAConstructor) {
  const Finished run =
      Desk().shell("agon check accident kind=outside_luck --plugins " + accidents());
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.out, "made twice"));
}

TEST(Check, TriesEveryComponentOfALibrary) {
  const std::string plugins = (build_folder() / "lib/agon/plugins").string();
  const Finished run =
      Desk().shell(concat("set -e; for name in guess_who matrix; do agon check --matches 3 ",
                          plugins, "/lib$name.so; done"));
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  for (const char* line : {"plays guess_who legally", "guess_who.map} gives the same findings",
                           "game matrix\n  skip"}) {
    EXPECT_TRUE(mentions(run.out, line));
  }
}

TEST(Play, ForgivesHowAMoveIsTyped) {
  const std::vector<std::string> names{"bid 9x5", "bid 10x1", "take 2 from 3", "take 3 from 2",
                                       "doubt"};
  const std::vector<std::pair<const char*, std::vector<std::size_t>>> inputs{
      {"2", {1}}, {" BID 9 × 5", {0}}, {"9x5", {0}}, {"2 3", {2}},
      {"d", {4}}, {"take", {2, 3}},    {"fold", {}}, {"", {}}};
  for (const auto& [typed, meant] : inputs)
    EXPECT_EQ(cli::moves_meant(typed, names), meant) << typed;
}

TEST(Play, ATypedNumberIsTheMovesOwn) {
  const std::vector<std::string> names{"pass", "bid 0", "bid 1", "bid 2"};
  EXPECT_EQ(cli::moves_meant("2", names), std::vector<std::size_t>{3});
  EXPECT_EQ(cli::moves_meant("3", names), std::vector<std::size_t>{0});
}

TEST(Play, AHintWinsAndTheOthersSecretsAreNotShown) {
  const Desk desk;
  const Finished nim =
      desk.shell(R"(printf 'hint\n1 2\nhint\n1\n' | agon play nim 'rows=[1,2]' --against perfect)");
  EXPECT_TRUE(mentions(nim.out, "Hint from nim.perfect: take 1 from 2"));
  EXPECT_TRUE(mentions(nim.out, "seat 0 (human): 1\n"));
  const Finished bluff = desk.shell("echo quit | agon play bluff --against weigh --seat 2");
  EXPECT_EQ(bluff.status, 0);
  EXPECT_TRUE(mentions(bluff.out, "seat 2 (human) rolls"));
  EXPECT_FALSE(mentions(bluff.out, "weigh) rolls"));
}

TEST(Play, SuggestsTheNearestMoveAndShowsTheFinalPosition) {
  const Desk desk;
  const std::string out =
      desk.shell(R"(printf '%s\n' 'dorp 4' 1 2 1 2 1 2 1 | agon play connect_four --against human)")
          .out;
  EXPECT_TRUE(mentions(out, "Did you mean \"drop 4\"?"));
  EXPECT_TRUE(mentions(out.substr(out.rfind("drop 1")), "X  .  .  .  .  .  .\n  X  O"));
}

TEST(Play, OpponentAndHintsAreTheStrongestThatFitsTheParameters) {
  const Desk desk;
  for (const auto& [game, strongest] : std::vector<std::pair<std::string, std::string>>{
           {"bluff", "bluff.trained"},
           {"bluff players=2 dice=1 reroll=true", "bluff.endgame"},
           {"coup", "coup.trained"},
           {"werewolf", "werewolf.juror"},
           {"flip7", "flip7.tactician"},
           {"kuhn_poker", "cfr"},
           {"liars_dice dice=5", "mcts"},
           {"guess_who", "guess_who.bold"},
           {"guess_who final_guess=true", "optimal"},
           {"prisoners_dilemma", "matrix.tit_for_tat"},
           {"prisoners_dilemma rounds=1", "matrix.defector"},
           {"matrix 'payoffs=[[[1,-1],[-1,1]],[[-1,1],[1,-1]]]'", "cfr"}}) {
    const std::string out =
        desk.shell("printf 'hint\\n1\\n1\\nquit\\n' | agon play " + game + " --seed 1").out;
    EXPECT_TRUE(mentions(out, "Hint from " + strongest + ": ")) << game;
    if (game == "bluff") {
      EXPECT_TRUE(mentions(out, "seat 1 (" + strongest + ")"));
    }
  }
}

TEST(Schema, KnowsEachComponentsParameters) {
  const Value schema = parse_json(Desk().shell("agon schema").out);
  const auto& cases = schema["definitions"]["game"]["then"]["allOf"].items();
  const auto nim = std::ranges::find_if(
      cases, [](const Value& one) { return one["if"]["properties"]["type"]["const"] == "nim"; });
  ASSERT_NE(nim, cases.end());
  EXPECT_EQ((*nim)["then"]["properties"].keys(),
            (std::vector<std::string>{"type", "rows", "misere", "max_take"}));
}

TEST(Schema, HasTheKeysThatAScenarioTakes) {
  const Desk desk;
  const Value schema = parse_json(desk.shell("agon schema").out);
  const auto expect_same_keys = [&](const Value& part, const std::string& scenario,
                                    const std::string& owner) {
    const std::string complaints = desk.run(scenario).err;
    const std::size_t start =
        complaints.find("choose from ", complaints.find(owner + " has no key")) + 12;
    const std::string offered =
        replace_all(complaints.substr(start, complaints.find('\n', start) - start), " or ", ", ");
    std::vector<std::string> keys = split(replace_all(offered, " ", ""), ',');
    std::vector<std::string> known = part["properties"].keys();
    std::ranges::sort(keys);
    std::ranges::sort(known);
    EXPECT_EQ(keys, known);
  };
  expect_same_keys(schema, "zzzzzz: 1", "a scenario");
  expect_same_keys(schema["definitions"]["tournament"], "tournaments: [{zzzzzz: 1}]",
                   "a tournament");
  expect_same_keys(schema["properties"]["grading"], "grading: {zzzzzz: 1}", "grading");
}

TEST(New, ABotAndACourseRunAsTheyAre) {
  const Desk desk;
  const Finished run = desk.shell(R"(set -e
    agon new bot mine --game kuhn_poker && agon check mine/bot.py --game kuhn_poker && agon run mine/scenario.yaml
    agon new course class --game guess_who && agon new course other && agon run class/course.yaml --out out
    cd class/kit && agon check bot.py --scenario practice.yaml && python3 agon_bot.py bot.py example.json)");
  ASSERT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_EQ(desk.json()["grades"].size(), 2U);
  EXPECT_NE(desk.read("class/final.seed"), desk.read("other/final.seed"));
  EXPECT_EQ(desk.shell("grep -rFf class/final.seed class/kit out").status, 1);
  EXPECT_EQ(desk.shell("agon new bot mine").status, 2);
}

TEST(New, AnyFolderNameGivesAScenarioThatLoads) {
  const Finished run = Desk().shell(
      "agon new bot '[a], #1' --game nim && agon run '[a], #1'/scenario.yaml --dry-run");
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Tutorial, QuotesOnlyCodeThatIsBuiltAndRun) {
  const Desk desk;
  desk.shell("agon new game pebbles");
  const auto source = [](const char* path) {
    return read_file(source_folder() / "docs" / path, 1'000'000);
  };
  const std::string tested = desk.read("pebbles/pebbles.cpp") + source("tutorial/pebbles.cpp") +
                             source("tutorial/scenario.yaml");
  const std::string page = replace_all(source("tutorial.md"), "```yaml\n", "```cpp\n");
  int blocks = 0;
  for (auto start = page.find("```cpp\n"); start != page.npos;
       start = page.find("```cpp\n", start), ++blocks) {
    start += 7;
    EXPECT_TRUE(mentions(tested, page.substr(start, page.find("```", start) - start)));
  }
  EXPECT_GE(blocks, 5);
}

}  // namespace
}  // namespace agon::test
