#include "village.hpp"

namespace agon::werewolf {
namespace {

constexpr int guesses = 600;

TEST(WerewolfResample, UnknownSeatsAreEquallySuspect) {
  const Village village("villager wolf villager villager", "first: day");
  Rng rng(1);
  std::array<int, 4> times{};
  for (int i = 0; i < guesses; ++i) ++times.at(lowest(village.guess(0, rng).cast.wolves));
  EXPECT_EQ(times[0], 0);
  for (const Seat seat : {1, 2, 3}) EXPECT_NEAR(times[seat], guesses / 3.0, 45);
}

TEST(WerewolfResample, TwoDeadInANightMeansThePoisonIsSpent) {
  Village village("villager wolf witch villager villager villager");
  village.turn({{1, "attack 4"}});
  village.turn({{2, "poison 5"}});
  Rng rng(1);
  for (int i = 0; i < guesses; ++i) ASSERT_FALSE(village.guess(0, rng).has_poison);
}

TEST(WerewolfResample, AQuietNightWithoutAHealerMeansTheCureIsSpent) {
  Village village("villager wolf witch villager");
  village.turn({{1, "attack 3"}});
  village.turn({{2, "cure"}});
  Rng rng(1);
  for (int i = 0; i < guesses; ++i) ASSERT_FALSE(village.guess(0, rng).has_cure);
}

TEST(WerewolfResample, AHealerWhoseShieldHeldKnowsAVillager) {
  Village village("healer wolf villager villager");
  village.turn({{1, "attack 3"}, {0, "shield 3"}});
  Rng rng(1);
  for (int i = 0; i < guesses; ++i) ASSERT_FALSE(contains(village.guess(0, rng).cast.wolves, 3));
}

TEST(WerewolfResample, EveryGuessGivesItsSeatTheSameView) {
  const std::string parameters =
      "players: 14, wolves: 3, win: last_villager, roles: [seer, healer, witch, hunter, cupid]}";
  const auto rules = test::make<Werewolf>("{" + parameters);
  const AnyGame game = test::game("{type: werewolf, " + parameters);
  Rng rng(5);
  for (int match = 0; match < 150; ++match) {
    Position position = game.start();
    Logs logs(game.seats());
    for (Turn turn = game.turn(position); !turn.is_over(); turn = game.turn(position)) {
      const auto& state = *static_cast<const Werewolf::State*>(position.data());
      for (const Seat seat : EachSeat(turn.movers)) {
        const View view = rules.view(state, seat);
        const View guessed = rules.view(rules.resample(view, seat, logs.of(seat), rng), seat);
        ASSERT_EQ(std::memcmp(&view, &guessed, sizeof(View)), 0);
      }
      game.apply_random(position, turn, rng, &logs);
    }
  }
}

}  // namespace
}  // namespace agon::werewolf
