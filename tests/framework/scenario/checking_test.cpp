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
  for (const char* met : {"value: 9/50", "value: 18%", "value: {near: 0.2}",
                          "value: {above: 0.1, below: 0.2}", "best_moves: [ask 16, ask 4]"}) {
    EXPECT_EQ(status_of(met), 0) << met;
  }
  for (const char* missed :
       {"value: 0.1801", "value: {near: 0.20}", "value: {below: 9/50}", "best_moves: [ask 4]"}) {
    EXPECT_EQ(status_of(missed), 1) << missed;
  }
  EXPECT_EQ(status_of("value: {within: 1}"), 2);
  EXPECT_EQ(status_of("valu: 1"), 2);
}

TEST(Running, ALateRefusalLosesNoOtherResult) {
  const Desk desk;
  const Finished run = desk.run(R"(analyses:
  - {name: good, type: simulate, game: nim}
  - {name: unfit, type: evolution, tournament: t}
tournaments:
  - {name: t, game: nim, format: gauntlet, entrants: [random, memorised], against: [perfect]})");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.err.starts_with("s.yaml:3:5: ")) << run.err;
  EXPECT_TRUE(desk.json()["analyses"].has("good"));
}

}  // namespace
}  // namespace agon::test
