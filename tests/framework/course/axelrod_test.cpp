// Axelrod's tournament as a class holds it: self-play, measures, evolution and marks by rank.
#include <agon/words.hpp>

#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

class Axelrod : public ::testing::Test {
 protected:
  /// `move` is a Python expression that is true to defect.
  void hand_in(const std::string& name, std::string_view move) const {
    desk.write("in/" + name + ".py",
               concat("def choose(view, moves):\n    n, other = view['round'], "
                      "view['last'][1 - view['seat']]\n    return moves[int(",
                      move, ")]\n"));
  }
  Value run(std::string_view tournament, std::string_view more = "") const {
    const Finished finished =
        desk.run(concat("seed: 1\ntournaments: [{name: t, ", tournament, "}]\n", more));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return desk.json()["tournaments"]["t"];
  }
  static Value with(const Value& list, const char* entrant) {
    for (const Value& item : list.items()) {
      if (item["entrant"] == entrant) return item;
    }
    return {};
  }
  /// The cell that follows the given first cells of a row.
  static double after(const Value& played, const char* table, const std::vector<Value>& first) {
    for (const Value& row : played["tables"][table]["rows"].items()) {
      if (std::equal(first.begin(), first.end(), row.items().begin())) {
        return row.at(first.size()).as_double();
      }
    }
    return -1;
  }
  double grade(const char* entrant, const char* part = "grade") const {
    return with(desk.json()["grades"], entrant)[part].as_double();
  }

  const Desk desk;
};

constexpr const char* five_rounds = "game: {type: prisoners_dilemma, rounds: 5}, deals: 2, ";

TEST_F(Axelrod, SelfPlayCountsAsOneMoreTableAndReplays) {
  hand_in("kind", "other == 'defect'");
  const Value played = run(
      concat(five_rounds, "self_play: true, entrants: [{submissions: in}, defector, alternator]"));
  // Against the defector, the alternator and itself.
  EXPECT_DOUBLE_EQ(with(played["standings"], "kind")["mean_payoff"].as_double(),
                   (4 + 13 + 15) / 3.0);
  EXPECT_EQ(with(played["standings"], "kind")["matches"], 12);
  EXPECT_EQ(played["head_to_head"]["defector"]["defector"]["mean_payoff"].as_double(), 5);
  EXPECT_EQ(played["matches"], 24);
  EXPECT_TRUE(mentions(desk.shell("agon replay out t --deal 1 kind").out, "kind (seat 1) 15"));
}

TEST_F(Axelrod, SelfPlayFillsEverySeatAndSuitsALoneEntrantAndBalancedTables) {
  EXPECT_EQ(run(concat(five_rounds, "self_play: true, entrants: [grudger]"))["matches"], 4);
  const Value played =
      run("game: {type: bluff, players: 3}, deals: 4, self_play: true, tables: 3, "
          "entrants: [{type: random, name: a}, {type: random, name: b}, {type: random, name: c},"
          " {type: random, name: d}, {type: random, name: e}, {type: random, name: f}]");
  EXPECT_EQ(with(played["standings"], "a")["matches"], (3 + 1) * 3 * 4);
  EXPECT_NEAR(played["head_to_head"]["a"]["a"]["mean_payoff"].as_double(), 1.0 / 3, 1e-12);
}

TEST_F(Axelrod, EntriesEvolveOnTheTournamentsOwnDealsWithOrWithoutSelfPlay) {
  hand_in("kind", "other == 'defect'");
  hand_in("sweet", "False");
  for (const char* self_play : {"true", "false"}) {
    const Value played = run(concat("game: {type: prisoners_dilemma, end_chance: 0.1}, deals: 3, "
                                    "entrants: [{submissions: in}, grudger], self_play: ",
                                    self_play),
                             "analyses: [{name: e, type: evolution, tournament: t}]");
    EXPECT_EQ(played["head_to_head"]["kind"].has("kind"), self_play == std::string("true"));
    // All cooperate throughout, so only unequal lengths could favour one.
    const Value shares = desk.json()["analyses"]["e"]["values"]["shares"];
    for (const char* name : {"kind", "sweet", "grudger"}) {
      EXPECT_NEAR(shares[name].as_double(), 1.0 / 3, 1e-9);
    }
  }
}

TEST_F(Axelrod, MeasuresTellWhoCooperatedWithWhomAndWhen) {
  hand_in("late", "n > 3");
  hand_in("broken", "1 / 0");
  const Value played = run(concat(five_rounds,
                                  "entrants: [{submissions: in}, tit_for_tat, defector],"
                                  " expect: {measures.late.cooperation: {below: 1}}"));
  EXPECT_NEAR(after(played, "measures", {"late"}), 0.6, 1e-9);
  EXPECT_NEAR(after(played, "measures", {"tit_for_tat"}), (0.8 + 0.2) / 2, 1e-9);
  EXPECT_EQ(after(played, "measures", {"broken"}), -1);
  EXPECT_NEAR(after(played, "measures_by_opponent", {"tit_for_tat", "late"}), 0.8, 1e-9);
  EXPECT_NEAR(after(played, "measures_by_opponent", {"tit_for_tat", "defector"}), 0.2, 1e-9);
  EXPECT_EQ(after(played, "moves_by_turn", {"late", 3}), 1);
  EXPECT_EQ(after(played, "moves_by_turn", {"late", 4}), 0);
  EXPECT_EQ(after(played, "moves_by_turn", {"tit_for_tat", 4}), 0.5);
  EXPECT_EQ(after(played, "moves_by_turn", {"tit_for_tat", 5}), 0);
  for (const char* chart : {"measures", "measures_by_opponent", "moves_by_turn"}) {
    EXPECT_TRUE(mentions(desk.read(concat("out/charts/t-", chart, ".svg")), "tit_for_tat"));
  }
}

TEST_F(Axelrod, AForfeitCostsTheWorstOfAMatchOfThatLength) {
  hand_in("broken", "1 / 0");
  // Seat 0's first move wins 1/3 a round from seat 1's, and nothing is worse than to lose that.
  const Value played = run(
      "game: {type: matrix, end_chance: 0.1, payoffs: [[[1/3, -1/3], [0, 0]], [[0, 0], [0, 0]]]},"
      " deals: 9, format: gauntlet, entrants: [{submissions: in}, cooperator], against: [{type: "
      "cooperator, name: staff}]");
  EXPECT_NEAR(with(played["standings"], "broken")["mean_payoff"].as_double(),
              played["by_seat"].at(1).as_double(), 1e-9);
}

TEST_F(Axelrod, TiesShareTheBetterRankAndEntriesThatAreOutHaveNone) {
  hand_in("Ada", "True");
  hand_in("Bodil", "n > 2");
  hand_in("Cyrus", "n >= 3");
  hand_in("Dmitri", "False");
  hand_in("Eszter", "1 / 0");
  run(concat(five_rounds, "format: gauntlet, entrants: [{submissions: in}], against: [cooperator]"),
      "grading: {rules: [{tournament: t, rank: [9, 1], points: 8}, {tournament: t, rank: 50%, "
      "points: 10}]}");
  EXPECT_EQ(grade("Ada"), 18);
  EXPECT_EQ(grade("Bodil"), 17);
  EXPECT_EQ(grade("Cyrus"), 17);
  EXPECT_EQ(grade("Dmitri"), 5);
  EXPECT_EQ(grade("Eszter"), 0);
  EXPECT_TRUE(mentions(desk.read("out/feedback/Bodil.html"), "rank 2 of 4, shared with 1 other"));
  EXPECT_TRUE(mentions(desk.read("out/feedback/Eszter.html"), "no rank"));
  EXPECT_TRUE(mentions(desk.read("out/grades.csv"), "rank in t,points by rank in t"));
}

TEST_F(Axelrod, OnlyLuckThatIsNotSharedMakesARankUncertain) {
  hand_in("Ada", "n % 3 > 0");
  hand_in("Bodil", "n % 2 > 0 and n > 1");
  const auto graded = [&] {
    run("game: {type: prisoners_dilemma, end_chance: 0.1}, deals: 32, format: gauntlet, "
        "entrants: [{submissions: in}], against: [cooperator]",
        "grading: {rules: [{tournament: t, rank: 1, points: 1}]}");
  };
  graded();
  const Value standings = desk.json()["tournaments"]["t"]["standings"];
  EXPECT_LT(standings.at(0)["low"].as_double(), standings.at(1)["high"].as_double());
  EXPECT_TRUE(mentions(desk.read("out/report.html"), "deal by deal it is clearly ahead"));
  EXPECT_EQ(grade("Ada", "low"), 1);
  EXPECT_EQ(grade("Bodil", "high"), 0);
  hand_in("Ada", "__import__('random').random() < 0.5");
  hand_in("Bodil", "__import__('random').random() > 0.5");
  graded();
  EXPECT_EQ(grade("Ada", "high") - grade("Ada", "low"), 1);
}

TEST_F(Axelrod, RefusesRanksThatMeanNothing) {
  for (const auto& [rule, complaint] : std::vector<std::pair<const char*, const char*>>{
           {"rank: [1, 20]", "worse rank first"},
           {"rank: 0", "whole number from 1"},
           {"rank: 0.5", "whole number from 1"},
           {"rank: 120%", "share of the entrants"},
           {"rank: 1, payoff: 3", "by payoff or by rank"},
           {"rank: 1, against: grudger", "leave out"}}) {
    const Finished finished =
        desk.run(concat("tournaments: [{name: t, ", five_rounds, "entrants: [grudger, joss]}]\n",
                        "grading: {rules: [{tournament: t, points: 1, ", rule, "}]}"));
    EXPECT_EQ(finished.status, 2) << rule;
    EXPECT_TRUE(mentions(finished.err, complaint));
  }
}

TEST_F(Axelrod, ANewCourseRunsAndItsFeedbackNamesNoClassmate) {
  const Finished finished = desk.shell(
      "set -e; agon new course c --game prisoners_dilemma; cd c\n"
      "sed -i 's/end_chance: 1%/end_chance: 20%/; s/deals: 20/deals: 2/' course.yaml "
      "kit/practice.yaml\n"
      "agon run course.yaml --out out --quiet; cd kit\n"
      "agon check bot.py --scenario practice.yaml; agon run practice.yaml --quiet");
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_TRUE(mentions(desk.read("c/kit/README.md"), "agon play prisoners_dilemma end_chance=1%"));
  const std::string page = desk.read("c/out/feedback/first_move.html");
  for (const char* part : {"a copy of itself", "extortioner", "cooperation", " of 12"}) {
    EXPECT_TRUE(mentions(page, part));
  }
  EXPECT_FALSE(mentions(page, "last_move"));
  EXPECT_FALSE(mentions(desk.read("c/out/published.html"), "last_move"));
}

}  // namespace
}  // namespace agon::test
