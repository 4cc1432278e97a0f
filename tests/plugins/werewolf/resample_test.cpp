#include <agon/detail/game_adapter.hpp>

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

/// In what share of guesses each seat is a wolf, a lover or shielded, and each potion is left.
template <class Guess>
std::map<int, double> shares_of_secrets(const AnyGame& game, Guess guess) {
  constexpr int draws = 3000;
  std::map<int, double> shares;
  Position position = game.start();
  for (int i = 0; i < draws; ++i) {
    guess(position);
    const auto& state = *static_cast<const Werewolf::State*>(position.data());
    const Seats secrets = state.cast.wolves | state.lovers << 8 | set_of(state.shielded) << 16 |
                          (state.has_cure ? only(24) : 0) | (state.has_poison ? only(25) : 0);
    for (const int secret : EachSeat(secrets)) shares[secret] += 1.0 / draws;
  }
  return shares;
}

TEST(WerewolfResample, HasTheOddsThatTheSdkFindsFromTheRulesAlone) {
  Rng rng(2);
  for (const char* rules : {"wolves: 1, roles: [healer, witch]", "wolves: 2, roles: [cupid]",
                            "wolves: 1, roles: [cupid, witch]", "wolves: 2, roles: [healer]"}) {
    const AnyGame game =
        test::game(concat("{type: werewolf, players: 5, win: last_villager, ", rules, "}"));
    for (int match = 0; match < 8; ++match) {
      Position position = game.start();
      Logs logs(game.seats());
      for (Turn turn = game.turn(position); !turn.is_over(); turn = game.turn(position)) {
        if (turn.is_joint()) {
          const Seat seat = any_of(turn.movers, rng);
          ViewBuffer view = game.view_buffer();
          game.view(position, seat, view);
          const Situation known{seat, view.data(), logs.of(seat), {}};
          auto own =
              shares_of_secrets(game, [&](Position& out) { game.resample(known, rng, out); });
          for (const auto& [secret, share] : shares_of_secrets(game, [&](Position& out) {
                 detail::resample_by_replay(game.boundary(), game.info(), known, rng, out.data());
               })) {
            ASSERT_NEAR(own[secret], share, 0.06) << rules << ", match " << match << ", " << secret;
          }
        }
        game.apply_random(position, turn, rng, &logs);
      }
    }
  }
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
