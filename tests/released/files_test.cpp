#include "base/text.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

class ReleasedFiles : public ::testing::Test {
 protected:
  ReleasedFiles() {
    fs::copy(source_folder() / "tests/released/1/stored", desk.path());
    fs::create_directory(desk.path("out"));
    fs::rename(desk.path("run.sqlite"), desk.path("out/run.sqlite"));
  }

  /// The words around the moves may change.
  void expect_the_stored_moves() const {
    const Finished replay =
        desk.shell("set -e; for deal in 1 2 3; do agon replay out marks --deal $deal; done");
    ASSERT_EQ(replay.status, 0) << replay.err;
    std::size_t at = 0;
    for (const std::string& move : split(trimmed(desk.read("moves.txt")), '\n')) {
      at = replay.out.find(move, at);
      ASSERT_NE(at, std::string::npos) << move << " is missing from\n" << replay.out;
      at += move.size();
    }
  }

  const Desk desk;
};

TEST_F(ReleasedFiles, TheStoreReplaysEveryMatch) { expect_the_stored_moves(); }

/// Its blocks do not say which interpreter played them, and their globals outlived the match.
TEST_F(ReleasedFiles, TheStoreTakesANewRunAndThenResumesWithoutPlayingAgain) {
  const Finished run = desk.shell(
      "set -e; agon run scenario.yaml --out out --quiet; cp out/results.json first.json;"
      "agon run scenario.yaml --out out --quiet");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(desk.read("out/results.json"), desk.read("first.json"));
}

TEST_F(ReleasedFiles, TheStoreGivesBackWhatWasHandedIn) {
  desk.write("query.py", R"(import sqlite3
rows = sqlite3.connect("out/run.sqlite").execute(
    "SELECT content FROM entries JOIN entry_files USING (hash) WHERE entrant = 'whim'")
print(rows.fetchone()[0].decode(), end=""))");
  const Finished query =
      desk.shell("agon run scenario.yaml --out out --quiet >/dev/null && python3 query.py");
  EXPECT_EQ(query.out, desk.read("whim.py")) << query.err;
}

TEST_F(ReleasedFiles, ThePolicyIsStillAnEquilibrium) {
  const Finished run = desk.shell(
      "agon analyze exploitability game=kuhn_poker 'strategy={type: cfr, policy: kuhn.policy}' "
      "--json");
  ASSERT_EQ(run.status, 0) << run.err;
  const Value found = parse_json(run.out)["values"];
  const Value header = parse_json(split(desk.read("kuhn.policy"), '\n').front());
  EXPECT_NEAR(found["exploitability"].as_double(), header["exploitability"].as_double(), 1e-9);
  EXPECT_NEAR(found["payoffs"].at(0).as_double(), -1.0 / 18, 0.002);
}

/// It learnt against `honest`, and would play nonsense if the features had changed under it.
TEST_F(ReleasedFiles, TheNetworkStillBeatsItsPartner) {
  fs::copy(source_folder() / "tests/released/2/stored/coup.network", desk.path());
  const Finished run = desk.shell(
      "agon analyze simulate 'game={type: coup, players: 2}' matches=500 "
      "'strategies=[{type: trained, file: coup.network}, honest]' --json");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_GT(parse_json(run.out)["values"]["payoffs"].at(0).as_double(), 0.7);
}

}  // namespace
}  // namespace agon::test
