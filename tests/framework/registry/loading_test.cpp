#include "registry/catalogue.hpp"
#include "registry/python_source.hpp"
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

TEST(Loading, EachBundledComponentIsFoundAsTheFirstThatIsAskedFor) {
  const registry::Catalogue whole(context());
  ASSERT_GT(whole.all().size(), 50U);
  for (const registry::Listing* listed : whole.all()) {
    const registry::Catalogue fresh(context());
    const registry::Listing* found = fresh.find(listed->kind(), listed->name);
    ASSERT_NE(found, nullptr) << listed->name;
    EXPECT_EQ(found->component, listed->component);
    EXPECT_EQ(fresh.libraries().size(), whole.libraries().size());
  }
}

TEST(Loading, AShortRunLoadsOnlyTheLibrariesThatItUses) {
  const Desk desk;
  desk.write("s.yaml", "analyses: [{name: a, type: cfr, game: kuhn_poker}]");
  const Finished run = desk.shell("LD_DEBUG=files agon run s.yaml");
  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(mentions(run.err, "libpoker.so"));
  for (const char* unused : {"libcoup", "libarchive", "libicu"}) {
    EXPECT_FALSE(mentions(run.err, unused));
  }
}

TEST(Loading, AnInstallationWithoutTheModuleForFormatsSaysWhatIsMissing) {
  const Desk desk;
  desk.write("s.yaml", "title: Søren");
  const Finished run =
      desk.shell(R"sh(mkdir bin; cp "$(command -v agon)" bin; bin/agon run s.yaml)sh");
  EXPECT_EQ(run.status, 3);
  EXPECT_TRUE(mentions(run.err, "install it again"));
  EXPECT_TRUE(mentions(run.err, "libagon_formats.so"));
}

TEST(Loading, APythonFilesHashFollowsEveryDataFileThatItNames) {
  const std::vector<std::pair<std::string, std::string>> namings{
      {"cards.csv", "open('cards.csv')"},
      {"my cards (2).csv", "open('my cards (2).csv')"},
      {"data/Zoë's.txt", "open(\"data/Zoë's.txt\")"},
      {"from.txt", "yield from open('from.txt')"},
      {"high.txt", "'low.txt high.txt'.split()"},
      {"high.txt", "'''\n  low.txt\n  high.txt\n'''"}};
  for (const auto& [name, code] : namings) {
    const Desk desk;
    desk.write("game.py", code);
    desk.write(name, "1");
    const std::string before = registry::hash_of_python(desk.path("game.py"));
    desk.write("other.csv", "1");
    EXPECT_EQ(registry::hash_of_python(desk.path("game.py")), before);
    desk.write(name, "2");
    EXPECT_NE(registry::hash_of_python(desk.path("game.py")), before) << code;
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
