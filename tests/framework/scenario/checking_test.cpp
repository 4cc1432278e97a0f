#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

TEST(Checking, AllErrorsAreListedBeforeAnythingIsPlayed) {
  const Desk desk;
  const Finished run = desk.run(R"(sead: 3
tournaments:
  - {name: long, game: bluff, deals: 2e11, entrants: [random, threshold]}
  - {name: a, game: {type: bluff, dices: 3}, entrants: [random]}
  - {name: b, game: nim, deals: 1.000, entrants: [perfekt, bluff.threshold, random, random]}
  - {name: c, game: nim, entrants: [random, perfect], expect: {perfect.mean_payof: 1}}
  - {name: c, game: nim, rounds: 3, entrants: [random, perfect]}
analyses:
  - {name: d, type: simulate, game: {type: nim, misere: maybe}}
  - {name: e, type: simulate, game: nim, strategies: [random, random, random]}
  - {name: f, type: compare, tournament: lonk, a: x, b: y}
)");
  EXPECT_EQ(run.status, 2);
  for (const char* message :
       {R"(s.yaml:1:1: a scenario has no key "sead"; did you mean "seed"?)",
        R"(s.yaml:4:35: bluff has no parameter "dices"; did you mean "dice"?)", "write 1000 or 1",
        R"(did you mean "nim.perfect"?)", "bluff.threshold plays bluff",
        R"(two entrants are called "random")", R"(did you mean "perfect.mean_payoff"?)",
        R"(s.yaml:7:12: the name "c" is taken)", "rounds belongs to format: swiss",
        "misere must be true or false", "has 2 seats", R"(did you mean "long"?)"}) {
    EXPECT_TRUE(mentions(run.err, message));
  }
  EXPECT_FALSE(fs::exists(desk.path("out")));
}

TEST(Checking, LetterCaseAndNumberFormsChangeNoResult) {
  const Desk plain;
  const Desk typed;
  plain.run(
      "{seed: 10, analyses: [{name: a, type: simulate, game: {type: nim, max_take: 2, misere: "
      "true}, matches: 1000}]}");
  typed.run(
      "{Seed: 010, ANALYSES: [{Name: a, Type: Simulate, game: {type: NIM, Max-Take: '2', misere: "
      "Yes}, matches: 1e3}]}");
  EXPECT_EQ(typed.read("out/results.json"), plain.read("out/results.json"));
}

TEST(Checking, LetterCaseInPathsAndNamesChangesNoResult) {
  const std::string scenario = R"(tournaments:
  - {name: t, game: nim, entrants: [random, perfect]}
  - name: s
    game: bluff
    entrants: [{type: threshold, name: Jörg}, random]
    sweep: {@: [0.1, 0.2]}
analyses:
  - {type: compare, tournament: @, a: @, b: random}
  - {type: werewolf.model, sweep: {@: [4, 5]}, chart: {y: @, reference: @}})";
  const auto results_with = [&](std::initializer_list<const char*> words) {
    std::string text = scenario;
    for (const char* word : words) text.replace(text.find('@'), 1, word);
    const Desk desk;
    EXPECT_EQ(desk.run(text).err, "");
    return desk.read("out/results.json");
  };
  EXPECT_EQ(results_with({"Entrants.JÖRG.Doubt-Below", "T", "perfect", "Players", "Wolves_Win",
                          "1/Players"}),
            results_with({"entrants.Jörg.doubt_below", "t", "perfect", "players", "wolves_win",
                          "1/players"}));
}

TEST(Checking, ANameIsTextWhateverItLooksLike) {
  const Desk desk;
  ASSERT_EQ(desk.run("tournaments: [{name: no, game: nim, entrants: [{type: random, name: 007}, "
                     "{type: perfect, name: null}]}]")
                .status,
            0);
  EXPECT_TRUE(desk.json()["tournaments"]["no"]["head_to_head"]["null"].has("007"));
}

TEST(Checking, ADryRunCountsTheMatchesAndWritesNothing) {
  const Desk desk;
  const Finished run = desk.run(
      "tournaments: [{name: t, game: bluff, deals: 1e9, entrants: [random, threshold, weigh]}]",
      "--dry-run");
  EXPECT_TRUE(mentions(run.out, "3,000,000,000 matches"));
  EXPECT_FALSE(fs::exists(desk.path("out")));
}

TEST(Checking, ASecretSeedIsInNoOutput) {
  const Desk desk;
  desk.write("final.seed", "8675309123456\n");
  ASSERT_EQ(desk.run("{seed_file: final.seed, tournaments: [{name: t, game: bluff, entrants: "
                     "[random, weigh]}]}")
                .status,
            0);
  EXPECT_EQ(desk.shell("grep -r 8675309123456 out").status, 1);
  EXPECT_TRUE(desk.json()["seed"].is_null());
}

TEST(Expect, HoldsValuesToNumbersBoundsAndLists) {
  const auto status_of = [](const std::string& expectation) {
    return Desk()
        .run("analyses: [{name: a, type: solve, game: {type: guess_who, pool: [20, 5]}, expect: {" +
             expectation + "}}]")
        .status;
  };
  for (const char* met : {"value: 9/50", "value: 18%", "value: {near: 0.2, within: 0.02}",
                          "value: {above: 0.1, below: 0.2}", "best_moves: [ask 16, ask 4]"}) {
    EXPECT_EQ(status_of(met), 0) << met;
  }
  for (const char* missed : {"value: 0.1801", "value: {near: 0.2, within: 0.01}",
                             "value: {below: 9/50}", "best_moves: [ask 4]"}) {
    EXPECT_EQ(status_of(missed), 1) << missed;
  }
  EXPECT_EQ(status_of("value: {within: 1}"), 2);
  EXPECT_EQ(status_of("value: {near: 0.18}"), 2);
  EXPECT_EQ(status_of("valu: 1"), 2);
}

TEST(Expect, TheHostsOwnKeysWinOverAnEntrantsName) {
  const Finished run = Desk().run(R"(tournaments:
  - game: nim
    deals: 4
    entrants: [{type: random, name: matches}, perfect]
    expect: {matches: 8, standings.matches.rank: 2, Perfect.problem: null, by_seat_high.0: {above: 0}})");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

TEST(Checking, WhatWouldBeMisreadOrLostIsRefusedBeforePlay) {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"type: simulate\n    game: nim\n    expect:\n      mean_moves: 1,000", "ambiguous"},
      {"{name: t, type: solve, game: nim}", R"(the name "t" is taken)"},
      {R"({name: "a\nb", type: solve, game: nim})", "one line"},
      {"{type: evolution, tournament: t}", "some do not"},
      {"{type: compare, tournament: t, a: random, b: Random}", "the same entrant"},
      {"{type: cfr, game: kuhn_poker, save: p.json, sweep: {target: [0.1, 0.2]}}",
       "more than once"},
      {"{type: cfr, game: kuhn_poker, save: ./s.yaml}", "would overwrite"}};
  for (const auto& [analysis, cause] : mistakes) {
    const Desk desk;
    const Finished run =
        desk.run(concat("tournaments: [{name: t, game: nim, format: knockout, entrants: [random, "
                        "perfect, memorised]}]\n",
                        "analyses:\n  - ", analysis));
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, cause));
    EXPECT_FALSE(fs::exists(desk.path("out")));
  }
}

TEST(Running, ALateRefusalLosesNoOtherResult) {
  const Desk desk;
  const Finished run = desk.run(R"(analyses:
  - {name: good, type: simulate, game: nim}
  - {name: unfit, type: evaluate, game: flip7})");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.err.starts_with("s.yaml:3:5: ")) << run.err;
  EXPECT_TRUE(desk.json()["analyses"].has("good"));
}

TEST(Running, AnUnsetParameterIsNullAndReadsBack) {
  const Desk desk;
  desk.run("analyses: [{name: a, type: solve, game: nim}]");
  const Value first = desk.json();
  const Value& spec = first["analyses"]["a"]["parameters"];
  ASSERT_TRUE(spec["game"].has("max_take"));
  EXPECT_TRUE(spec["game"]["max_take"].is_null());
  ASSERT_EQ(desk.run("analyses: " + Value(spec).set("name", "a").to_json()).status, 0);
  EXPECT_EQ(desk.json(), first);
}

TEST(Running, NamesStayTextInEveryOutput) {
  const Desk desk;
  const std::string odd = R"(<script>&\e[2J\u202e{}%s)";
  const Finished run = desk.shell(concat("cat >s.yaml <<'END'\ntitle: \"", odd, R"("
tournaments:
  - name: "../)",
                                         odd, std::string(150, 'x'), R"("
    game: nim
    entrants: [{type: random, name: "=1+1"}, {type: perfect, name: ")",
                                         odd, R"("}]
    expect: {"=1+1.rank": ")",
                                         odd, R"("}
END
agon run s.yaml --out deep/out; sed -i 's/game: nim/game: "\\e[2J"/' s.yaml; agon run s.yaml)"));
  EXPECT_TRUE(mentions(run.err, "<script>&\ufffd[2J\ufffd{}%s"));
  EXPECT_TRUE(mentions(run.err, "there is no game \"\ufffd[2J\""));
  EXPECT_FALSE(mentions(run.out + run.err, "\x1b"));
  EXPECT_EQ(desk.shell("ls deep; ls deep/out/charts | wc -l").out, "out\n3\n");
  EXPECT_EQ(desk.shell(R"(cd deep/out; grep -lP '<script|\x1b' report.html charts/*)").out, "");
  EXPECT_EQ(
      desk.shell(R"(cd deep/out; ls -R | grep -P '\x1b'; grep -lP '(^|,)\x22?=|\x1b' tables/*)")
          .out,
      "");
  EXPECT_EQ(desk.json("deep/out/results.json")["title"], "<script>&\x1b[2J\xe2\x80\xae{}%s");
}

}  // namespace
}  // namespace agon::test
