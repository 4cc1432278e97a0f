#include <agon/games/bluff.hpp>
#include <agon/plugin.hpp>

#include "juror.hpp"
#include "sleuth.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// What `best` wins among copies of `rival`, over all its seats.
double share_of_best(const std::string& spec, const std::string& rival, int deals) {
  const AnyGame played = game(spec);
  const AnyStrategy best = strategy("best", played);
  const AnyStrategy other = strategy(rival, played);
  double sum = 0;
  for (Seat seat = 0; seat < played.seats(); ++seat) {
    std::vector<AnyStrategy> seating(played.seats(), other);
    seating[seat] = best;
    sum += lab().simulate(played, seating, deals).payoffs[seat].mean;
  }
  return sum / played.seats();
}

TEST(Best, WinsOverSixtyInAHundredDuelsOfBluffAndCoup) {
  EXPECT_GT(share_of_best("{type: bluff, players: 2}", "endgame", 3000), 0.6);
  EXPECT_GT(share_of_best("{type: coup, players: 2}", "counter", 3000), 0.6);
}

TEST(Best, WinsMoreThanItsShareAtFullTablesAndUnderOtherRules) {
  EXPECT_GT(share_of_best("{type: bluff, players: 6}", "weigh", 200), 1.0 / 6);
  EXPECT_GT(share_of_best("{type: coup, players: 6}", "counter", 200), 1.0 / 6);
  EXPECT_GT(share_of_best("{type: coup, players: 2, may_concede: true}", "counter", 500), 0.5);
  for (const std::string rule : {"exact: doubter", "opener: loser", "dice: 10"}) {
    EXPECT_GT(share_of_best("{type: bluff, players: 2, " + rule + "}", "weigh", 1000), 0.5) << rule;
  }
}

TEST(Best, DoubtsABidThatHardlyAnyDiceCouldBear) {
  const AnyGame played = game("{type: bluff, players: 2}");
  const auto player = strategy("best", played).make_player();
  MoveBuffer moves = played.move_buffer();
  ViewBuffer view = played.view_buffer();
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    Logs logs(2);
    Position position = played.start();
    while (played.turn(position).is_chance()) {
      played.apply(position, played.sample(position, rng), &logs);
    }
    // Even with five of its own, it would need four of the other five: 11 in 243.
    played.apply(position, bluff::bid(9, 3), &logs);
    played.moves(position, 1, moves);
    played.view(position, 1, view);
    Move move = 0;
    check(player->begin(1, seed));
    check(player->choose({1, view.data(), logs.of(1), moves.items()}, move));
    EXPECT_EQ(move, bluff::doubt);
  }
}

TEST(Best, BeatsCatchUpInFlipSeven) {
  EXPECT_GT(share_of_best("{type: flip7, players: 2}", "catch_up", 5000), 0.5);
}

TEST(Best, PlaysLegallyAtTheEdgesOfEachGamesParameters) {
  for (const char* spec :
       {"{type: bluff, players: 6, dice: 10, reroll: true}", "{type: bluff, players: 2, dice: 1}",
        "{type: bluff, players: 3, dice: [10, 1, 1]}",
        "{type: coup, players: 6, may_concede: true}", "{type: flip7, players: 18, target: 40}",
        "{type: flip7, players: 1, rounds: 3}",
        "{type: werewolf, players: 2, wolves: 1, win: last_villager}",
        "{type: werewolf, players: 30, wolves: sqrt}",
        ("{type: werewolf, players: 8, wolves: 3, win: last_villager, roles: [seer, healer, witch, "
         "hunter, cupid]}")}) {
    const AnyGame played = game(spec);
    const int deals = played.seats() > 10 ? 3 : 100;
    EXPECT_NO_THROW(lab().simulate(played, {strategy("best", played)}, deals)) << spec;
  }
}

/// Plays its wolves by one strategy, and all other roles by another.
struct Sides {
  static constexpr auto name = "sides", about = "A village and its wolves.";
  static constexpr bool reads_log = true;
  using View = werewolf::View;
  struct Memory {
    werewolf::Minutes minutes;
    werewolf::Record record;
  };

  bool village_is_juror;
  bool wolves_are_jurors;
  werewolf::Juror juror;

  explicit Sides(Params& params)
      : village_is_juror(params.flag("village", false, "Jurors, or else sleuths")),
        wolves_are_jurors(params.flag("wolves", false, "The same")) {}
  void prepare(const AnyGame& played, Lab& tools) { juror.prepare(played, tools); }
  Move choose(const Decision<View>& decision, Memory& memory, Rng& rng) const {
    const bool is_wolf = decision.view().role == werewolf::Role::wolf;
    return (is_wolf ? wolves_are_jurors : village_is_juror)
               ? juror.choose(decision, memory.minutes, rng)
               : werewolf::Sleuth().choose(decision, memory.record, rng);
  }
};

TEST(Best, InWerewolfItsVillageBeatsSleuthsAndItsWolvesHideBetter) {
  add_plugin(detail::plugin_of<Sides>());
  for (const std::string rules :
       {"players: 8", "players: 12, wolves: 3, roles: [seer, healer, witch, hunter]"}) {
    const auto wolves_win = [&](const char* sides) {
      return analyze(concat("{type: simulate, matches: 500, game: {type: werewolf, ", rules,
                            "}, strategies: {type: sides, ", sides, "}}"))
          .values["wolves_win"]
          .as_double();
    };
    const double village = wolves_win("village: true");
    EXPECT_LT(village, wolves_win("village: false")) << rules;
    EXPECT_GT(wolves_win("village: true, wolves: true"), village) << rules;
  }
}

}  // namespace
}  // namespace agon::test
