// Matches that end by chance.
#include <map>
#include <set>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

TEST(EndChance, Conforms) {
  for (const char* spec :
       {"{type: prisoners_dilemma, end_chance: 0.2}", "{type: prisoners_dilemma, end_chance: 1}",
        "{type: prisoners_dilemma, end_chance: 0.2, noise: 0.2, rounds: 4, sucker: 1/2}",
        "{type: matrix, end_chance: 0.3, payoffs: [[[-1, -2], [-3, -1/3]]]}",
        "{type: matrix, end_chance: 0.3, payoffs: [[[1, 2], [3, 0]]]}",
        "{type: matrix, end_chance: 0.5, payoffs: [[7]]}"}) {
    EXPECT_TRUE(conforms(spec)) << spec;
  }
}

TEST(EndChance, ExpectedPayoffsAreAGeometricSeries) {
  const auto expected = [](std::string_view more) {
    return analyze(concat("{type: evaluate, strategies: [defector, tit_for_tat], game: {type: ",
                          "prisoners_dilemma, end_chance: 1/4", more, "}}"))
        .values["payoffs"];
  };
  // 5 and 0, and then 1 in each of 3/4 + 9/16 + … rounds.
  EXPECT_EQ(expected(", rounds: 3").to_string(), "[101/16, 21/16]");
  EXPECT_NEAR(expected("").at(0).as_double(), 8, 1e-12);
}

TEST(EndChance, ADealHasOneLengthWhoeverPlaysAndWhateverTheNoise) {
  const AnyGame clean = game("{type: prisoners_dilemma, end_chance: 0.1}");
  const AnyGame noisy = game("{type: prisoners_dilemma, end_chance: 0.1, noise: 0.3}");
  Match calm(clean);
  for (const Seat seat : {0, 1}) calm.seat(seat, strategy("gradual", clean));
  Match wild(noisy);
  constexpr int deals = 4000;
  double rounds = 0;
  int single = 0;
  for (int deal = 0; deal < deals; ++deal) {
    calm.play(derive_seed(1, deal));
    wild.play(derive_seed(1, deal));
    ASSERT_EQ(calm.moves(), wild.moves());
    rounds += static_cast<double>(calm.moves()) / 2;
    single += calm.moves() == 2 ? 1 : 0;
  }
  EXPECT_NEAR(rounds / deals, 10, 0.6);
  EXPECT_NEAR(single, 0.1 * deals, 80);
}

/// Cooperates, and writes down all that it is shown in each round.
struct Diarist final : Player {
  Status begin(Seat, std::uint64_t) noexcept override {
    round = 0;
    return nullptr;
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    const auto log = std::as_bytes(situation.log.view());
    shown[round++].insert(std::string(static_cast<const char*>(situation.view), view_size) +
                          std::string(reinterpret_cast<const char*>(log.data()), log.size()));
    out = 0;
    return nullptr;
  }

  std::size_t view_size = 0;
  int round = 0;
  std::map<int, std::set<std::string>> shown;
};

TEST(EndChance, TheLastRoundLooksLikeAnyOther) {
  const AnyGame dilemma = game("{type: prisoners_dilemma, end_chance: 0.3}");
  Diarist diarist;
  diarist.view_size = dilemma.info().view_size;
  Match match(dilemma);
  match.seat(0, &diarist, true);
  match.seat(1, strategy("cooperator", dilemma));
  for (int deal = 0; deal < 200; ++deal) match.play(derive_seed(1, deal));
  EXPECT_GT(diarist.shown.size(), 8U);
  for (const auto& [round, sights] : diarist.shown) EXPECT_EQ(sights.size(), 1U) << round;
}

TEST(EndChance, OnlyASumOfNothingStaysConstant) {
  const auto sum_of = [](const char* payoffs) {
    return game(concat("{type: matrix, end_chance: 0.5, payoffs: ", payoffs, "}"))
        .info()
        .constant_sum;
  };
  EXPECT_EQ(sum_of("[[[1, -1], [-2, 2]]]"), 0);
  EXPECT_FALSE(sum_of("[[[1, 0], [0, 1]]]"));
}

}  // namespace
}  // namespace agon::test
