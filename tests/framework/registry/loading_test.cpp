#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

std::string fixture(const std::string& flaw) {
  return (build_folder() / "tests/fixtures" / ("libfixture_" + flaw + ".so")).string();
}

Finished run_with(const Desk& desk, const std::string& plugins,
                  const std::string& entrant = "random") {
  return desk.run(concat("plugins: [", plugins,
                         "]\ntournaments:\n  - {name: t, game: nim, entrants: [", entrant,
                         ", perfect]}"));
}

TEST(Loading, ALibraryThatCannotBeUsedIsNamedWithTheCause) {
  const Desk desk;
  desk.write("libtext.so", "not a library");
  desk.write("libshort.so", read_file(fixture("twin_a"), 1'000'000'000).substr(0, 5000));
  const std::vector<std::pair<std::string, std::string>> causes{
      {"libgone.so", "No such file"},
      {"libtext.so", "not a shared library"},
      {"libshort.so", "cut short"},
      {fixture("foreign"), "AGON_PLUGIN"},
      {fixture("unresolved"), "undefined symbol: left_undefined\n"},
      {fixture("future"), "version 99"},
      {fixture("future"), "update agon"}};
  for (const auto& [library, cause] : causes) {
    const Finished run = run_with(desk, library);
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, "s.yaml:1:11: "));
    EXPECT_TRUE(mentions(run.err, library));
    EXPECT_TRUE(mentions(run.err, cause));
  }
}

TEST(Loading, ANameInTwoOfTheUsersPluginsNamesBothFiles) {
  const Finished run = run_with(Desk(), fixture("twin_a") + ", " + fixture("twin_b"));
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, "both " + fixture("twin_a") + " and " + fixture("twin_b")));
}

TEST(Loading, AUsersComponentHidesABundledOneWithANote) {
  const Desk desk;
  const Finished run = desk.shell("AGON_PLUGIN_PATH=" + fixture("twin_a") +
                                  " agon analyze simulate game=nim --json >a.json");
  EXPECT_TRUE(mentions(run.err, "hides the bundled one"));
  // Taking the first move is taking one coin at a time, of fifteen.
  EXPECT_EQ(desk.json("a.json")["values"]["mean_moves"].as_double(), 15);
}

TEST(Loading, AUsersStrategyForAFamilyOfGamesComesBeforeABundledOne) {
  const Finished run =
      Desk().shell("agon analyze simulate game=nim_paper --json --plugins " + fixture("odd_names"));
  EXPECT_EQ(parse_json(run.out)["parameters"]["strategies"].at(0)["type"], "nim.random");
}

TEST(Loading, AParameterWhoseNameIsNotPlainIsThePluginsFault) {
  const Finished run = run_with(Desk(), fixture("odd_names"), "dotted");
  EXPECT_EQ(run.status, 3);
  EXPECT_TRUE(mentions(run.err, R"(calls a parameter "a.b")"));
}

TEST(Loading, AFailingPluginExitsWithThreeAndIsNamed) {
  for (const auto& [strategy, cause] : {std::pair("thrower", "no idea"), {"cheat", "not legal"}}) {
    const Finished run = run_with(Desk(), fixture("throwing"), strategy);
    EXPECT_EQ(run.status, 3);
    EXPECT_TRUE(mentions(run.err, fixture("throwing")));
    EXPECT_TRUE(mentions(run.err, cause));
  }
}

TEST(Loading, AStrategyForAnotherRevisionOfTheViewIsRefused) {
  const Finished run = run_with(Desk(), fixture("stale_view"), "stale");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(mentions(run.err, "rebuild it"));
}

TEST(Loading, NoGameIsLinkedIntoTheProgram) {
  const Finished run =
      Desk().shell("mkdir bin && cp \"$(command -v agon)\" bin && bin/agon list --json");
  EXPECT_EQ(parse_json(run.out)["games"].size(), 0U);
}

}  // namespace
}  // namespace agon::test
