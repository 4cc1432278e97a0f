#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

Value sweep_of(const Desk& desk, const char* part = "analyses") {
  return desk.json()[part]["a"]["tables"]["sweep"];
}

TEST(Sweep, HasAColumnPerKeyThenPerValueAndNullWhereUndefined) {
  const Desk desk;
  const Finished run = desk.run(R"(analyses:
  - name: a
    type: werewolf.model
    sweep: {players: {from: 2, to: 5}, wolves: [1, 3]}
    expect: {sweep.5.1.wolves_win: 3/4, sweep.2.3.wolves_win: null})");
  ASSERT_EQ(run.status, 0) << run.out << run.err;
  const Value sweep = sweep_of(desk);
  EXPECT_EQ(sweep["columns"].at(1), "wolves");
  EXPECT_EQ(sweep["columns"].at(2), "wolves_win");
  ASSERT_EQ(sweep["rows"].size(), 8U);
  EXPECT_TRUE(sweep["rows"].at(1).at(2).is_null());
  EXPECT_EQ(sweep["rows"].at(6).at(2).as_double(), 0.75);
}

TEST(Sweep, OfATournamentSaysWhoLeadsWhere) {
  const Desk desk;
  // In n rounds the defector averages n + 4, and the others (4n - 1) / 2.
  const Finished run = desk.run(R"(tournaments:
  - {name: a, game: prisoners_dilemma, entrants: [defector, grudger, tit_for_tat], deals: 2,
     sweep: {game.rounds: [1, 10, 20]}})");
  EXPECT_TRUE(mentions(desk.read("out/report.html"),
                       "goes to defector at rounds = 1, grudger in 2 of 3 cells and tit_for_tat"))
      << run.err;
}

TEST(Sweep, ACellIsTheSameAsARunOfItsOwn) {
  const Desk swept;
  const Desk alone;
  const auto scenario = [](const char* entrant, const char* rest) {
    return concat("tournaments: [{name: a, game: {type: bluff, players: 2}, entrants: [", entrant,
                  ", random]", rest, "}]");
  };
  swept.run(
      scenario("bluff.threshold",
               ", sweep: {entrants.bluff.threshold.doubt_below: {from: 0.1, to: 0.3, step: 0.1}}"));
  alone.run(scenario("{type: bluff.threshold, doubt_below: 0.3}", ""));
  const Value last_cell = sweep_of(swept, "tournaments")["rows"].at(2);
  EXPECT_EQ(last_cell.at(0).as_double(), 0.3);
  EXPECT_EQ(
      last_cell.at(1),
      alone.json()["tournaments"]["a"]["head_to_head"]["bluff.threshold"]["random"]["mean_payoff"]);
}

TEST(Sweep, ReachesIntoGamesAndListsAndDrawsAReference) {
  const Desk desk;
  ASSERT_EQ(desk.run(R"(analyses:
  - name: a
    type: solve
    game: {type: nim, rows: [1, 2, 0]}
    sweep: {game.rows.2: {from: 4, to: 2, step: -1}}
    chart: {kind: bars, y: value, reference: game.rows.2 / 4})")
                .status,
            0);
  const Value rows = sweep_of(desk)["rows"];
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_EQ(rows.at(i).at(1).as_double(), i == 1 ? 0 : 1);
    EXPECT_EQ(rows.at(i).items().back().as_double(), rows.at(i).at(0).as_double() / 4);
  }
  EXPECT_EQ(desk.shell("grep -l '<svg' out/charts/*").status, 0);
}

TEST(Sweep, AColumnIsCalledAsItsPathAndWhatIsSweptIsNoParameter) {
  const Desk desk;
  const Finished run = desk.run(R"(tournaments:
  - name: a
    game: {type: nim, rows: [1, 2]}
    entrants: [random, perfect]
    sweep: {deals: [5, 6], game.rows.1: [3]}
    chart: [{kind: line, y: random}, {kind: line, y: by_seat.0}]
    expect: {sweep.5.3.perfect.low: {below: 1}, sweep.6.3.by_seat_high.0: {above: 0}})");
  ASSERT_EQ(run.status, 0) << run.out << run.err;
  const Value parameters = desk.json()["tournaments"]["a"]["parameters"];
  EXPECT_FALSE(parameters.has("deals"));
  EXPECT_EQ(parameters["game"].keys(), (std::vector<std::string>{"type", "misere", "max_take"}));
  EXPECT_EQ(desk.shell("ls out/charts").out,
            "a-sweep-by_seat.0.svg\na-sweep-random.mean_payoff.svg\n");
}

TEST(Sweep, MayWriteAFileForEachCell) {
  const Desk desk;
  ASSERT_EQ(
      desk.run("analyses: [{type: cfr, game: kuhn_poker, sweep: {save: [a.json, b.json]}}]").status,
      0);
  EXPECT_EQ(desk.read("a.json"), desk.read("b.json"));
}

TEST(Sweep, AMistakeIsAnErrorAndNotAnUndefinedCell) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"{game.playrs: [2, 3]}", R"(did you mean "players"?)"},
      {"{game.players: [2, many]}", "not \"many\""},
      {"{game.dice.0: [1, 2]}", "write the whole list out"},
      {"{game.players: [2], Game.Players: [3]}", "swept twice"},
      {"{game.players: [2, 3], game: [coup]}", "would undo game.players"},
      {"{game.players: [8, 9]}", "from 2 to 6"},
      {"{game.players: {from: 6, to: 2}}", "do not lead"},
      {"{matches: {from: 1, to: 1e9}}", "limit of 100,000 cells"}};
  for (const auto& [sweep, message] : mistakes) {
    const Finished run =
        Desk().run("analyses: [{name: a, type: simulate, game: bluff, sweep: " + sweep + "}]");
    EXPECT_EQ(run.status, 2) << sweep;
    EXPECT_TRUE(mentions(run.err, message));
  }
}

}  // namespace
}  // namespace agon::test
