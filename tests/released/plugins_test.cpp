#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

std::string released_plugin(const std::string& kind) {
  return (build_folder() / "tests/fixtures" / ("libreleased_" + kind + ".so")).string();
}

TEST(ReleasedPlugins, PassTheirCheck) {
  for (const char* kind : {"compiled", "source"}) {
    const Finished check = Desk().shell("agon check --matches 20 " + released_plugin(kind));
    EXPECT_EQ(check.status, 0) << check.out << check.err;
  }
}

TEST(ReleasedPlugins, ACompiledOnePlaysWithTodaysAndHearsWhatItHeardBefore) {
  const Desk desk;
  desk.write("last.py", "def choose(view, moves):\n    return moves[view['coins'] % 3 == 2]\n");
  const Finished run = desk.run(R"(
tournaments:
  - {name: league, game: pile, deals: 4, entrants: [thirds, optimal, mcts, {file: last.py}]}
analyses:
  - {name: six, type: solve, game: {type: pile, coins: 6}, expect: {value: 0}}
  - {name: sure, type: evaluate, game: pile, strategies: [thirds, random]}
  - {name: survey, type: survey}
)",
                                "--plugins " + released_plugin("compiled"));
  ASSERT_EQ(run.status, 0) << run.err;
  const Value results = desk.json();
  // With seven coins whoever starts wins, and all four know how.
  EXPECT_EQ(results["tournaments"]["league"]["by_seat"].to_string(), "[1, 0]");
  EXPECT_EQ(results["analyses"]["sure"]["exact"]["payoffs"].to_string(), "[1, 0]");

  const Value& survey = results["analyses"]["survey"];
  EXPECT_EQ(survey["tables"]["squares"]["rows"].to_string(), "[[1, 1], [2, 4]]");
  EXPECT_TRUE(mentions(desk.read("out/charts/survey-squares.svg"), "<svg"));
  const Value& heard = survey["values"];
  EXPECT_EQ(heard["sum"].as_int(), 5050);
  EXPECT_FALSE(heard["has_oracle"].as_bool());
  EXPECT_EQ(heard["spec"]["rows"].to_string(), "[2]");
  EXPECT_EQ(heard["solved"]["values"]["value"].as_text(), "63/100");

  const auto keeps = [](const Value& document, std::initializer_list<const char*> keys) {
    for (const char* key : keys) EXPECT_TRUE(document.has(key)) << key;
  };
  keeps(heard["facts"], {"seats", "teams", "lowest_payoff", "highest_payoff", "constant_sum",
                         "hidden_information", "hidden_turn_order", "perfect_recall",
                         "most_choices", "most_turns", "measures", "has_chance", "has_joint_turns",
                         "resample_reads_log", "state_size", "key_size", "view_size", "abilities"});
  keeps(heard["solved"], {"conclusion", "values", "help", "blocks"});
  keeps(heard["record"], {"deals", "all_may_meet", "entrants"});
  const Value& first = heard["record"]["entrants"].at(0);
  keeps(first, {"name", "rank", "rating", "payoff", "against"});
  // A bucket is a count and two halves of a sum: in the first deal, three wins in six matches.
  EXPECT_EQ(first["payoff"].at(0).to_string(), concat("[6, 0, ", 3 * Tally::unit, "]"));
}

TEST(ReleasedPlugins, ACompiledOneIsDescribedAndRejectsAsBefore) {
  const Desk desk;
  const std::string plugins = " --plugins " + released_plugin("compiled");
  EXPECT_TRUE(mentions(desk.shell("agon describe pile" + plugins).out, "How many are left"));
  const Finished unlucky = desk.shell("agon analyze solve game=pile game.coins=13" + plugins);
  EXPECT_EQ(unlucky.status, 2);
  EXPECT_TRUE(mentions(unlucky.err, "coins: that is unlucky"));
}

TEST(ReleasedPlugins, OneRebuiltFromSourceKeepsItsHooksAndParameters) {
  const Desk desk;
  const Finished run = desk.run(R"(
tournaments:
  - {name: league, game: {type: nim, rows: [3, 4]}, entrants: [sweeper, stubborn]}
analyses:
  - {name: bold, type: evaluate, game: {type: duel, sides: 2}, strategies: [bold, random]}
  - {name: echo, type: echo, game: duel, strategies: bold, integers: [4, 5], flag: yes, choice: b,
     words: {w: [no, 1/4, hi]}, record: {n: 3}, league: league, save: nothing, file: s.yaml}
)",
                                "--plugins " + released_plugin("source"));
  ASSERT_EQ(run.status, 0) << run.err;
  const Value analyses = desk.json()["analyses"];
  // With a 1, bold's four cases give -1/2, 0, 1/2 and -1/2; with a 2, its two give 1/2 each.
  EXPECT_EQ(analyses["bold"]["exact"]["payoffs"].at(0).as_text(), "3/16");
  EXPECT_EQ(analyses["echo"]["exact"]["third"].as_text(), "10/3");
  EXPECT_EQ(analyses["echo"]["values"]["given"].to_json(),
            R"({"integers":[4,5],"optional":null,"flag":true,"choice":1,"text":"x / 3",)"
            R"("words":{"w":[false,0.25,"hi"]},"record":{"n":3},"league":"league","saves":true,)"
            R"("file":"\ntour"})");
  const Finished duel =
      desk.shell("agon check duel --matches 20 --plugins " + released_plugin("source"));
  EXPECT_TRUE(mentions(duel.out,
                       "chance, apply_joint, view, resample, EventTypes, measure, describe_move, "
                       "draw, sample, random_move, key_size"));
}

}  // namespace
}  // namespace agon::test
