// Resuming and replay through the built program.
#include "support/program.hpp"

#include <agon/words.hpp>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

constexpr auto league = R"(
tournaments:
  - {name: t, game: {type: bluff, players: 2}, deals: 5, entrants: [random, threshold, weigh]}
)";

TEST(ReplayCommand, ShowsADealAtTheNamedTablesAndHidesWhatASeatDidNotSee) {
  const Desk desk;
  ASSERT_EQ(desk.run(league).status, 0);
  EXPECT_EQ(desk.shell("agon replay out t --deal 3 | grep -c '^Deal 3'").out, "6\n");
  EXPECT_EQ(desk.shell("agon replay out t --deal 3 weigh | grep -c '^Deal 3'").out, "4\n");
  const Finished all = desk.shell("agon replay out t --deal 3 weigh random");
  EXPECT_TRUE(mentions(all.out, "doubt"));
  const Finished one = desk.shell("agon replay out t --deal 3 weigh random --seat 0");
  EXPECT_TRUE(mentions(one.out, "doubt"));
  EXPECT_LT(one.out.size(), all.out.size());
  EXPECT_EQ(desk.shell("agon replay out t").status, 2);
}

TEST(ReplayCommand, ShowsMatchesAmongPluginsAfterARebuildThatPlaysAlike) {
  const Desk desk;
  fs::copy_file(build_folder() / "lib/agon/plugins/libbluff.so", desk.path("mine.so"));
  ASSERT_EQ(desk.run(league, "--plugins mine.so").status, 0);
  const Finished before = desk.shell("cd out && agon replay . t --deal 1");
  EXPECT_TRUE(mentions(before.out, "Deal 1"));
  EXPECT_EQ(desk.shell("cp mine.so old.so; echo >>mine.so; agon replay out t --deal 1").out,
            before.out);
  EXPECT_EQ(desk.shell("rm mine.so; agon replay out t --deal 1 --plugins old.so").out, before.out);
}

TEST(LaterBuild, ReplaysEveryMatchAndPlaysEntriesAgainOnceABundledPluginHasChanged) {
  const Desk desk;
  desk.write("bot.py",
             "import os\ndef choose(view, moves):\n    raise Exception(os.urandom(8).hex())\n");
  const char* scenario =
      "tournaments: [{name: t, game: nim, deals: 5, entrants: [{file: bot.py}, random, perfect]}]";
  ASSERT_EQ(desk.run(scenario).status, 0);
  const std::string replay = desk.shell("agon replay out t --deal 2").out;
  const auto replay_after = [&](const std::string& command) {
    EXPECT_EQ(desk.shell(command + " run s.yaml --out out --quiet").status, 0);
    return desk.shell("agon replay out t --deal 2").out;
  };
  desk.shell(R"sh(built=$(dirname "$(which agon)")/..
    mkdir -p later/bin later/lib
    cp "$built/bin/agon" later/bin
    cp -r "$built/lib/agon" later/lib
    cp -r "$built/share" later)sh");
  // The entry's message shows whether it has played again.
  EXPECT_EQ(replay_after("later/bin/agon"), replay);
  desk.shell("echo >>later/lib/agon/plugins/libnim.so");
  EXPECT_EQ(desk.shell("later/bin/agon replay out t --deal 2").out, replay);
  EXPECT_NE(replay_after("later/bin/agon"), replay);
}

TEST(ReplayCommand, NeedsNeitherTheInputFilesNorTheSecretSeedWhichIsNotStored) {
  const Desk desk;
  desk.write("final.seed", "correct-horse-battery-staple");
  desk.write("pennies.nfg", R"(NFG 1 R "" { "A" "B" } { 2 2 } 1 -1 -1 1 -1 1 1 -1)");
  const Finished run = desk.run(R"(
seed_file: final.seed
tournaments:
  - {name: t, game: {type: matrix, file: pennies.nfg}, entrants: [random, {type: random, name: b}]}
)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_FALSE(mentions(desk.read("out/run.sqlite"), "horse"));
  const Finished replay = desk.shell("rm final.seed pennies.nfg; agon replay out t --deal 100");
  EXPECT_TRUE(mentions(replay.out, "Deal 100")) << replay.err;
}

TEST(ReplayCommand, TellsApartTwoInputFilesOfOneName) {
  const Desk desk;
  const std::string start = R"(NFG 1 R "" { "A" "B" } { 1 1 } )";
  desk.write("a/game.nfg", start + "17 17");
  desk.write("b/game.nfg", start + "23 23");
  const auto tournament = [&](const std::string& name) {
    return concat("  - {name: ", name, ", entrants: [random], game: {type: matrix, file: ",
                  desk.path(name + "/game.nfg").string(), "}}\n");
  };
  ASSERT_EQ(desk.run("tournaments:\n" + tournament("a") + tournament("b")).status, 0);
  EXPECT_TRUE(mentions(desk.shell("rm -r a b; agon replay out a --deal 1").out, "17"));
  EXPECT_TRUE(mentions(desk.shell("agon replay out b --deal 1").out, "23"));
}

}  // namespace
}  // namespace agon::test
