#include <agon/exact.hpp>
#include <cmath>
#include <numbers>

#include "support/workbench.hpp"

namespace agon::werewolf {
namespace {

Value model(const std::string& parameters) {
  return test::analyze("{type: werewolf.model, " + parameters + "}").values;
}

/// The rules step by step, with the win judged after every death.
Exact wolves_chance(int wolves, int rest, bool night, std::string_view win) {
  if (wolves == 0) return 0;
  if (win == "parity" ? wolves >= rest : win == "majority" ? wolves > rest : rest == 0) return 1;
  if (night) return wolves_chance(wolves, rest - 1, false, win);
  return (wolves * wolves_chance(wolves - 1, rest, true, win) +
          rest * wolves_chance(wolves, rest - 1, true, win)) /
         (wolves + rest);
}

template <class Check>
void under_each_rule(Check check) {
  for (const bool night : {false, true}) {
    for (const char* win : {"parity", "majority", "last_villager"}) {
      check(night, win, concat("first: ", night ? "night" : "day", ", win: ", win));
    }
  }
}

TEST(WerewolfModel, EqualsTheRulesWorkedStepByStep) {
  under_each_rule([](bool night, const char* win, const std::string& rules) {
    for (int players = 1; players <= 15; ++players) {
      for (int wolves = 0; wolves <= players; ++wolves) {
        const std::string cell = concat(rules, ", players: ", players, ", wolves: ", wolves);
        ASSERT_EQ(model(cell)["wolves_win"].to_string(),
                  wolves_chance(wolves, players - wolves, night, win).to_string())
            << cell;
      }
    }
  });
}

TEST(WerewolfModel, OneWolfAmongManyFollowsMigdalsCurve) {
  const double chance =
      model("players: 10000, wolves: 1, first: day, win: majority")["wolves_win"].as_double();
  EXPECT_NEAR(chance / std::sqrt(2 / (std::numbers::pi * 10'000)), 1, 1e-4);
}

TEST(WerewolfModel, SamplingAgreesWithTheExactChance) {
  for (const char* size :
       {"players: 12, wolves: 3, matches: 200001", "players: 4, wolves: 2, matches: 999",
        "players: 1001, wolves: sqrt, matches: 5000"}) {
    under_each_rule([&](bool, const char*, const std::string& rules) {
      const Value values = model(concat(rules, ", ", size));
      const double width =
          values["simulated_high"].as_double() - values["simulated_low"].as_double();
      EXPECT_NEAR(values["simulated"].as_double(), values["wolves_win"].as_double(), width);
      EXPECT_GT(width, 0);
    });
  }
}

TEST(WerewolfModel, RandomPlayOfTheFullGameHasTheSameChances) {
  under_each_rule([](bool night, const char* win, const std::string& rules) {
    const Value played = test::analyze(
                             "{type: simulate, matches: 20000, game: {type: werewolf, "
                             "players: 7, wolves: 2, " +
                             rules + "}}")
                             .values;
    EXPECT_NEAR(played["wolves_win"].as_double(), wolves_chance(2, 5, night, win).to_double(),
                0.012);
  });
}

TEST(WerewolfModel, MoreWolvesThanPlayersIsUndefined) {
  EXPECT_TRUE(
      test::mentions(test::refusal_of([] { model("players: 3, wolves: 4"); }), "cannot be"));
}

}  // namespace
}  // namespace agon::werewolf
