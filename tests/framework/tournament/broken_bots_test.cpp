// Broken Python bots, and luck, through the built program.
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

class Dilemma : public ::testing::Test {
 protected:
  void bot(const std::string& name, std::string_view move) const {
    desk.write("in/" + name + ".py", concat("def choose(view, moves):\n    return ", move, "\n"));
  }
  /// The standings by entrant.
  Value play(std::string_view entrants, std::string_view rest = "") const {
    const Finished run = desk.run(
        concat("seed: 1\ntournaments: [{name: t, game: {type: prisoners_dilemma, rounds: 10}, "
               "deals: 4, entrants: [",
               entrants, "]}]\n", rest));
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_FALSE(mentions(run.out, "rating"));
    const Value results = desk.json();
    Value rows = Value::map();
    for (const Value& row : results["tournaments"]["t"]["standings"].items()) {
      rows.set(row["entrant"].as_text(), row);
    }
    return rows;
  }

  static constexpr auto fails_once_betrayed =
      "1 / 0 if view['round'] > 1 and 'defect' in view['last'] else 'cooperate'";
  const Desk desk;
};

TEST_F(Dilemma, AnEntryThatFailsOnlyAgainstStandInsIsNotOut) {
  bot("naive", fails_once_betrayed);
  for (const char* name : {"a", "b", "c"}) bot(name, concat("1 / 0 + ", int{*name}));
  const Value rows = play("{submissions: in}, cooperator");
  EXPECT_EQ(rows["naive"]["faults"], 0);
  EXPECT_EQ(rows["naive"]["mean_payoff"].as_double(), 30);
}

TEST_F(Dilemma, AnEntryThatIsOutOnlyOnceOthersHaveLeftLeavesToo) {
  // Against the two that leave first, it is faultless.
  bot("late",
      "1 / 0 if view['round'] == 2 and view['last'][1 - view['seat']] == 'cooperate' "
      "else 'cooperate'");
  for (const char* name : {"a", "b"}) bot(name, "'defect' if view['round'] < 5 else 1 / 0");
  const Value rows = play("{submissions: in}, cooperator, tit_for_tat");
  EXPECT_EQ(rows["late"]["problem"], "it forfeited 16 of 16 matches through faults");
  EXPECT_EQ(rows["cooperator"]["matches"], 8);
}

TEST_F(Dilemma, NobodyGainsByMilkingAStandIn) {
  bot("naive", fails_once_betrayed);
  const Value rows = play("{submissions: in}, tit_for_tat, defector");
  EXPECT_EQ(rows["naive"]["faults"], 8);
  EXPECT_EQ(rows["defector"]["mean_payoff"].as_double(), 5 + 9);
  EXPECT_EQ(rows["defector"]["low"], rows["defector"]["high"]);
}

TEST_F(Dilemma, AReplayGivesAStandInsMovesNoStudentsName) {
  bot("Ada", "'cooperate' if view['round'] < 4 else 1 / 0");
  play("{submissions: in}, defector");
  EXPECT_EQ(desk.shell("agon replay out t --deal 1 | grep -c '^ *Ada: '").out, "6\n");
  EXPECT_EQ(desk.shell("agon replay out t --deal 1 | grep -c '^ *stand-in (seat .): '").out,
            "14\n");
}

TEST_F(Dilemma, AnEntryThatIsOutKeepsItsMarksAndChangesNoAnalysis) {
  bot("naive", fails_once_betrayed);
  play("{submissions: in}, cooperator, defector, {type: defector, name: twin}",
       "grading: {rules: [{tournament: t, payoff: [0, 30], points: 6}]}\n"
       "analyses: [{name: all, type: overall, tournaments: [t]}]");
  const Value results = desk.json();
  EXPECT_EQ(results["grades"].at(0)["grade"].as_double(), 2);
  const Value& overall = results["analyses"]["all"]["tables"]["standings"]["rows"];
  EXPECT_EQ(overall.at(0).at(2).as_double(), 0.75);
  EXPECT_EQ(overall.at(3).to_json(), R"([4,"naive",0,null])");
}

TEST_F(Dilemma, LuckThatHappenedToFallAlikeGivesNoPoint) {
  ASSERT_EQ(desk.run(R"(analyses:
  - {name: sure, type: simulate, matches: 20, strategies: [tit_for_tat], game: prisoners_dilemma}
  - name: lucky
    type: simulate
    matches: 20
    strategies: [tit_for_tat]
    game: &noisy {type: prisoners_dilemma, rounds: 2, noise: 0.00001}
tournaments: [{name: t, game: *noisy, deals: 20, entrants: [cooperator, tit_for_tat]}])")
                .status,
            0);
  const Value results = desk.json();
  EXPECT_EQ(results["analyses"]["sure"]["values"]["payoffs_low"].at(0).as_double(), 600);
  EXPECT_LT(results["analyses"]["lucky"]["values"]["payoffs_low"].at(0).as_double(), 6);
  EXPECT_LT(results["tournaments"]["t"]["standings"].at(0)["low"].as_double(), 6);
}

}  // namespace
}  // namespace agon::test
