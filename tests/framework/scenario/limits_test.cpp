// The limits in docs/limits.md that a scenario or a command line can pass.
#include <algorithm>

#include "support/caps.hpp"

namespace agon::test {
namespace {

/// `pattern` so many times, with its number for each #.
std::string numbered(std::string_view pattern, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) {
    for (const char letter : pattern)
      text += letter == '#' ? std::to_string(i) : std::string(1, letter);
  }
  return text;
}

std::string analysis(std::string_view keys) {
  return concat("analyses: [{type: simulate, game: nim, ", keys, "}]");
}

std::string tournament(int entrants, std::string_view keys) {
  return concat("{game: nim, entrants: [", numbered("{type: random, name: e#}, ", entrants), "], ",
                keys, "}, ");
}

std::string nested_aliases() {
  std::string text = "k0: &k0 [x, x]\n";
  for (int i = 1; i < 40; ++i)
    text += concat("k", i, ": &k", i, " [*k", i - 1, ", *k", i - 1, "]\n");
  return text;
}

struct Excess {
  std::string scenario;
  std::string refusal;
  std::string command = "run s.yaml --jobs 2";
};

std::vector<Excess> excesses() {
  const std::string full_sweep = "sweep: {matches: {from: 1, to: 1e5}}";
  const auto tournaments = [](const std::string& list) {
    return concat("tournaments: [", list, "]");
  };
  return {
      {std::string(4'000'001, '#'), "limit of 4,000,000 bytes"},
      {"", "limit of 4,000,000 bytes", "run /dev/zero"},
      {std::string(3'900'000, '['), "limit of"},
      {numbered("- ", 100), "limit of 64 levels"},
      {"[" + numbered("1,", 1'900'000) + "]", "limit of 500,000 values"},
      {nested_aliases(), "limit of 500,000 values"},
      {concat("a: &a ", std::string(99'000, 'x'), "\nb: [", numbered("*a, ", 400), "]"),
       "32,000,000 bytes"},
      {numbered("k#: 1\n", 10'001), "limit of 10,000 keys"},
      {concat("{<<: {", numbered("k#: 1, ", 201), "}}"), "limit of 200 keys"},
      {"about: " + std::string(100'001, 'x'), "limit of 100,000 bytes"},
      {"title: " + std::string(1001, 'x'), "limit of 1,000 characters"},
      {analysis("name: " + std::string(201, 'x')), "limit of 200 characters"},
      {analysis("matches: 1e999"), "limit of 18 digits"},
      {analysis("matches: 1e99999999999"), "limit of 18 digits"},
      {analysis("matches: " + std::string(5000, '9')), "limit of 18 digits"},
      {analysis("matches: 1e13"), "past that limit"},
      {analysis("strategies: [" + numbered("random, ", 65) + "]"), "past that limit"},
      {"seed_file: /dev/zero", "limit of 4,096 bytes"},
      {"plugins: [" + numbered("a#.so, ", 1001) + "]", "limit of 1,000 items"},
      {"analyses: [" + numbered("{type: solve, game: nim}, ", 1001) + "]", "limit of 1,000 items"},
      {tournaments(numbered(tournament(2, ""), 1001)), "limit of 1,000 items"},
      {tournaments(tournament(5001, "")), "limit of 5,000 entrants"},
      {tournaments(tournament(2000, "")),
       "limit of 200,000; give each entrant some balanced tables"},
      {tournaments(numbered(tournament(632, ""), 6)), "limit of 1,000,000 pairs"},
      {tournaments(tournament(3, "deals: 1e12")), "limit of 1,000,000,000,000 matches"},
      {tournaments(tournament(2, "sweep: {deals: [4e11, 3e11]}")),
       "limit of 1,000,000,000,000 matches"},
      {tournaments(tournament(3, "tables: 100001")), "past that limit"},
      {tournaments(tournament(3, "format: swiss, rounds: 1001")), "past that limit"},
      {tournaments(tournament(500, full_sweep)), "limit of 5,000,000 values"},
      {analysis("sweep: {" + numbered("k#: 1, ", 7) + "}"), "1 to 6 parameters"},
      {analysis("sweep: {" + numbered("k#: {from: 1, to: 1e5}, ", 6) + "}"),
       "limit of 100,000 cells"},
      {analysis("sweep: {" + numbered("a.", 300) + "a: 1}"), "limit of 500 bytes"},
      {"analyses: [" + numbered("{type: simulate, game: nim, " + full_sweep + "}, ", 1000) + "]",
       "limit of 1,000,000 cells"},
      {analysis("sweep: {matches: 1}, chart: [" + numbered("{}, ", 21) + "]"),
       "limit of 20 charts"},
      {analysis("sweep: {matches: 1}, chart: {y: [" + numbered("a, ", 25) + "]}"),
       "past that limit"},
      {analysis("expect: {" + numbered("k#: 1, ", 1001) + "}"), "limit of 1,000 paths"},
      {analysis("expect: {" + numbered("a.", 300) + "a: 1}"), "limit of 500 bytes"},
      {"", "limit of 500 bytes", "analyze simulate " + numbered("a.", 50'000) + "a=1"},
      {"", "limit of 256,000,000 bytes", "analyze solve game=efg game.file=/dev/zero"},
      {"", "limit of 10,000 bytes", "play nim --against random </dev/zero"},
      {"", "limit of 200 bytes", "new bot --game nim " + std::string(300, 'x')},
      {"", "from 1 to 1,024", "run s.yaml --jobs 1025"}};
}

TEST(Limits, PastEachComesAQuickRefusalThatNamesIt) {
  const Desk desk;
  for (const auto& [scenario, refusal, command] : excesses()) {
    desk.write("s.yaml", scenario);
    EXPECT_TRUE(refused_within_caps(desk, "agon " + command, refusal));
  }
  EXPECT_FALSE(fs::exists(desk.path("results")));
}

TEST(Limits, FilesThatAreEachWithinTheirsHaveOneInAll) {
  const Desk desk;
  desk.write("fat/bot.py", "def choose(view, moves): return moves[0]");
  desk.write("fat/weights", repeated(" ", 30'000'000));
  desk.write("s.yaml", concat("tournaments: [{game: nim, entrants: [",
                              numbered("{file: fat, name: e#, options: {k: #}}, ", 100), "]}]"));
  EXPECT_TRUE(refused_within_caps(desk, "agon run s.yaml --jobs 2", "500 MB in all"));
  desk.shell("for i in $(seq 0 39); do ln fat/weights $i.efg; done");
  desk.write("s.yaml",
             "analyses: [" + numbered("{type: solve, game: {type: efg, file: #.efg}}, ", 40) + "]");
  EXPECT_TRUE(refused_within_caps(desk, "agon run s.yaml --jobs 2", "400 MB in all"));
}

TEST(Limits, AMistakeInEveryCellOrKeyIsToldAtOnce) {
  const Desk desk;
  const std::string unknown_keys = "{game: nim, " + numbered("k#: 1, ", 9000) + "}, ";
  for (const std::string& scenario :
       {analysis("mathces: 1, sweep: {matches: {from: 1, to: 1e5}}"),
        "tournaments: [&t " + unknown_keys + numbered("*t, ", 20) + "]"}) {
    desk.write("s.yaml", scenario);
    const Finished run = within_caps(desk, "agon run s.yaml --jobs 2");
    EXPECT_EQ(run.status, 2);
    EXPECT_LE(std::ranges::count(run.err, '\n'), 101);
  }
}

}  // namespace
}  // namespace agon::test
