#include "evidence.hpp"
#include "seats.hpp"
#include "support/workbench.hpp"

namespace agon::werewolf {
namespace {

double wolves_win(const std::string& rules, const char* strategy, int matches = 4000) {
  return test::analyze(concat("{type: simulate, game: {type: werewolf, ", rules,
                              "}, strategies: ", strategy, ", matches: ", matches, "}"))
      .values["wolves_win"]
      .as_double();
}

TEST(WerewolfPack, WolvesVoteAsOneAndNeverForAWolf) {
  const AnyGame game = test::game("{type: werewolf, players: 11, wolves: 3}");
  const auto count_votes = [](std::int64_t deal, const Match&, const Transcript& told,
                              std::span<Tally> strays) {
    Seats wolves = nobody;
    Seats named = nobody;
    for (const auto& [event, audience] : told.lines) {
      if (const auto met = event.as<Met>()) wolves = met->wolves;
      if (event.is<Day>()) named = nobody;
      const Act act = Act::of(event.as<Moved>().value_or(Moved{}).move);
      if (act.kind != Act::vote || !contains(wolves, event.seat)) continue;
      named |= only(act.target);
      strays[0].add(deal, count(named) > 1 || (named & wolves) != nobody ? 1 : 0);
    }
  };
  const Tally strays =
      test::lab().observe(game, {test::strategy("pack", game)}, 100, 1, count_votes)[0];
  EXPECT_GT(strays.count(), 300);
  EXPECT_EQ(strays.mean(), 0);
}

TEST(WerewolfLovers, NoStrategyHarmsItsLoverAndASleuthAccusesNone) {
  for (const char* size : {"players: 6, wolves: 1", "players: 7, wolves: 3"}) {
    const AnyGame game = test::game(concat(
        "{type: werewolf, win: last_villager, roles: [seer, witch, hunter, cupid], ", size, "}"));
    for (const std::string name : {"random", "pack", "sleuth", "{type: mcts, simulations: 3}"}) {
      const auto count_harm = [&](std::int64_t deal, const Match&, const Transcript& told,
                                  std::span<Tally> harm) {
        Seats lovers = nobody;
        for (const auto& [event, audience] : told.lines) {
          if (const auto bound = event.as<Bound>()) lovers = bound->lovers;
          const Act act = Act::of(event.as<Moved>().value_or(Moved{}).move);
          const bool accuses = act.kind == Act::accuse || act.kind == Act::accuse_as_seer;
          if (act.kind == Act::vote || act.kind == Act::attack || act.kind == Act::shoot ||
              act.poisons() || (accuses && name == "sleuth")) {
            harm[0].add(deal, contains(beloved_of(event.seat, lovers), act.target) ? 1 : 0);
          }
        }
      };
      const Tally harm =
          test::lab().observe(game, {test::strategy(name, game)}, 300, 1, count_harm)[0];
      EXPECT_GT(harm.count(), 1000) << name;
      EXPECT_EQ(harm.mean(), 0) << name;
    }
  }
}

TEST(WerewolfSleuth, ASeerHelpsTheVillage) {
  EXPECT_LT(wolves_win("players: 9, roles: [seer]", "sleuth"),
            wolves_win("players: 9", "sleuth") - 0.1);
}

TEST(WerewolfSleuth, BeatsRandomAtOneTable) {
  const Value payoffs = test::analyze(
                            "{type: simulate, matches: 6000, game: {type: werewolf, wolves: 1, "
                            "players: 6, roles: [seer]},"
                            " strategies: [sleuth, random, sleuth, random, sleuth, random]}")
                            .values["payoffs"];
  double lead = 0;
  for (std::size_t seat = 0; seat < 6; ++seat)
    lead += (seat % 2 == 0 ? 1 : -1) * payoffs.at(seat).as_double() / 3;
  EXPECT_GT(lead, 0.03);
}

TEST(WerewolfSleuth, PlaysEveryRoleAtEverySize) {
  const std::string roles = ", win: last_villager, roles: [seer, healer, witch, hunter, cupid]";
  for (const char* size :
       {"players: 6, wolves: 1", "players: 9, wolves: 4", "players: 64, wolves: 8"}) {
    EXPECT_GT(wolves_win(size + roles, "sleuth", 100), 0) << size;
  }
}

TEST(WerewolfSleuth, ASeerCaughtInALieIsSuspectAndNoLongerBelieved) {
  const std::vector<Event> log{Event::of(1, Moved{Act{Act::accuse_as_seer, 2}.move()}),
                               Event::of(2, Moved{Act{Act::accuse_as_seer, 1}.move()})};
  Record record;
  record.catch_up(log);
  const Evidence undecided(record, {}, nobody);
  EXPECT_EQ(undecided.suspicion(1), undecided.suspicion(2));
  const Evidence informed(record, {}, only(2));
  EXPECT_EQ(informed.seers(), only(2));
  EXPECT_GT(informed.suspicion(1), Evidence::seers_word);
}

}  // namespace
}  // namespace agon::werewolf
