// dynamics, grundy and tree.
#include <algorithm>
#include <set>

#include "support/program.hpp"
#include "two_seats.hpp"

namespace agon::test {
namespace {

std::string symmetric(const Grid& earnings) {
  TwoSeats game(earnings.size(), earnings.size(), [](auto, auto) { return Exact(); });
  game.first = game.second = earnings;
  return game.spec();
}

Exact meeting(const Grid& earnings, const Mixture& own, const Mixture& other) {
  Exact sum;
  for (std::size_t a = 0; a < own.size(); ++a) {
    for (std::size_t b = 0; b < own.size(); ++b) sum += own[a] * other[b] * earnings[a][b];
  }
  return sum;
}

/// By Maynard Smith's two conditions, against every mutant whose shares are twelfths.
bool resists_all(const Grid& earnings, const Mixture& mix) {
  for (int a = 0; a <= 12; ++a) {
    for (int b = 0; a + b <= 12; ++b) {
      const Mixture mutant{Exact(a, 12), Exact(b, 12), Exact(12 - a - b, 12)};
      const auto own = std::pair(meeting(earnings, mix, mix), meeting(earnings, mix, mutant));
      const auto its = std::pair(meeting(earnings, mutant, mix), meeting(earnings, mutant, mutant));
      if (mutant != mix && !(its < own)) return false;
    }
  }
  return true;
}

TEST(Dynamics, StableMixesResistEveryMutantAndNoPureOneIsMissed) {
  Rng rng(3);
  int mixed = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Grid earnings(3);
    for (auto& row : earnings) row = {rng.below(4), rng.below(4), rng.below(4)};
    const Value stable = ask("dynamics", symmetric(earnings)).values["stable"];
    std::set<Mixture> found;
    for (const Value& mix : stable.items()) found.insert(exact_items(mix));
    for (const Mixture& mix : found) {
      EXPECT_TRUE(resists_all(earnings, mix)) << symmetric(earnings);
      mixed += std::ranges::count(mix, Exact(1)) == 0 ? 1 : 0;
    }
    for (const Mixture& pure : {Mixture{1, 0, 0}, Mixture{0, 1, 0}, Mixture{0, 0, 1}}) {
      EXPECT_EQ(found.contains(pure), resists_all(earnings, pure)) << symmetric(earnings);
    }
  }
  EXPECT_GT(mixed, 10);
}

TEST(Dynamics, AConstantAdvantageFixesAsMoransFormulaSays) {
  for (const int size : {2, 5, 12}) {
    const Value found = ask("dynamics", symmetric({{3, 3}, {2, 2}}), concat("population: ", size))
                            .values["fixation"];
    Exact power = 1;
    for (int i = 0; i < size; ++i) power *= Exact(2, 3);
    EXPECT_EQ(Exact::from_value(found["1"]["2"]), Exact(1, 3) / (1 - power));
  }
}

TEST(Dynamics, RefusalsNameAWay) {
  const auto why = [](const std::string& game, const char* more) {
    return refusal_of([&] { ask("dynamics", game, more); });
  };
  EXPECT_TRUE(mentions(why("{type: matrix, payoffs: [[[3, 2], [0, 0]], [[0, 0], [2, 3]]]}", ""),
                       "use nash"));
  EXPECT_TRUE(mentions(why(symmetric({{-1, 2}, {0, 1}}), "population: 5"), "background: 1"));
}

TEST(Grundy, FindsKaylesAndTheNimSumFromTheRules) {
  const std::array kayles{1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6};
  for (std::size_t pins = 1; pins <= kayles.size(); ++pins) {
    const std::string game =
        "{type: nim_paper, max_take: 2, board: " + std::string(pins, 'x') + "}";
    EXPECT_EQ(ask("grundy", game).values["value"], kayles[pins - 1]);
  }
  EXPECT_EQ(ask("grundy", "{type: nim, rows: [3, 5, 9]}").values["value"], 3 ^ 5 ^ 9);
}

TEST(Grundy, RefusesWhatIsNotImpartialOrNotWonByTheLastMove) {
  for (const char* game : {"{type: nim, misere: true}", "kuhn_poker", "{type: pig, target: 5}",
                           "{type: connect_four, columns: 4, rows: 4}"}) {
    EXPECT_TRUE(mentions(refusal_of([&] { ask("grundy", game); }), "; use ")) << game;
  }
}

TEST(Tree, SavedForGambitIsTheSameGame) {
  const Desk desk;
  const Finished run = desk.run(R"(analyses:
  - {name: a, type: tree, game: kuhn_poker, save: kuhn.efg, expect: {payoffs.0: -1/18}})");
  ASSERT_EQ(run.status, 0) << run.err << run.out;
  const Finished again = desk.run(R"(analyses:
  - {name: b, type: cfr, game: {type: efg, file: kuhn.efg}, target: 0.00001,
     expect: {value: {near: -1/18, within: 0.00002}, information_sets: 12}})");
  EXPECT_EQ(again.status, 0) << again.err << again.out;
}

TEST(Expect, AWrongPathIsReportedBeforeAnyWork) {
  for (const std::string analysis :
       {"type: nash, game: kuhn_poker", "type: dominance, game: kuhn_poker",
        "type: solve, game: nim", "type: cfr, game: kuhn_poker", "type: evaluate, game: nim",
        "type: simulate, game: nim", "type: exploitability, game: nim, strategy: random",
        "type: coup.train, save: net"}) {
    const Desk desk;
    const Finished run = desk.run("analyses: [{" + analysis + ", expect: {valeu: 1}}]");
    EXPECT_EQ(run.status, 2) << analysis;
    EXPECT_TRUE(mentions(run.err, "valeu"));
    EXPECT_FALSE(fs::exists(desk.path("out"))) << analysis;
  }
}

}  // namespace
}  // namespace agon::test
