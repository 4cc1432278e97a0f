#include "village.hpp"

namespace agon::werewolf {
namespace {

TEST(Werewolf, ConformsUnderEveryRuleAndRole) {
  const std::string all = ", roles: [seer, healer, witch, hunter, cupid]";
  for (const std::string& rules :
       std::vector<std::string>{"players: 8", "players: 2, wolves: 1, first: day, win: majority",
                                "players: 3, wolves: 3", "players: 9" + all,
                                "players: 6, wolves: 1, first: day, win: last_villager" + all,
                                "players: 7, wolves: 3, win: majority, roles: [healer, cupid]",
                                "players: 64, wolves: sqrt" + all}) {
    EXPECT_TRUE(test::conforms("{type: werewolf, " + rules + "}", {.turns_per_check = 15'000}))
        << rules;
  }
}

TEST(Werewolf, RolesMustFitTheTable) {
  const auto refusal = [](const std::string& rules) {
    return test::refusal_of([&] { test::game("{type: werewolf, " + rules + "}"); });
  };
  EXPECT_TRUE(test::mentions(refusal("players: 3, wolves: 4"), "4 wolves among 3"));
  EXPECT_TRUE(test::mentions(refusal("players: 3, roles: [seer, witch]"), "need 4 players"));
  EXPECT_TRUE(test::mentions(refusal("roles: [seer, seer]"), "only one seer"));
}

TEST(Werewolf, WolvesKnowEachOtherAndVillagersOnlyThemselves) {
  const Village village("wolf villager wolf villager villager");
  EXPECT_EQ(village.sees(0, "wolves"), "[0, 2]");
  EXPECT_EQ(village.sees(1, "wolves"), "[]");
  EXPECT_EQ(village.sees(1, "harmless"), "[1]");
  EXPECT_EQ(joined(village.offered(0)), "attack 1, attack 3, attack 4");
}

TEST(Werewolf, ANightLooksTheSameToAVillagerWhoeverHasWhichRole) {
  Village one("villager villager wolf seer healer witch");
  Village other("villager villager witch healer wolf seer");
  one.turn({{2, "attack 1"}, {3, "inspect 2"}, {4, "shield 0"}});
  other.turn({{4, "attack 3"}, {5, "inspect 0"}, {3, "shield 3"}});
  one.turn();
  other.turn({{2, "poison 1"}});
  EXPECT_TRUE(std::ranges::equal(one.log(0), other.log(0)));
}

TEST(Werewolf, TheThreeWinRulesEndAtParityMajorityAndTheLastVillager) {
  const auto after_a_night = [](const char* roles, const char* rule) {
    Village village(roles, concat("win: ", rule));
    village.turn();
    return village.payoffs();
  };
  EXPECT_EQ(after_a_night("wolf villager villager", "parity"), "[1, 0, 0]");
  EXPECT_EQ(after_a_night("wolf villager villager", "majority"), "undecided");
  EXPECT_EQ(after_a_night("wolf wolf villager villager", "majority"), "[1, 1, 0, 0]");
  EXPECT_EQ(after_a_night("wolf wolf villager villager", "last_villager"), "undecided");
}

TEST(Werewolf, TheDeadShowTheirRoleAndShareTheWin) {
  Village village("wolf seer villager villager");
  village.turn({{0, "attack 1"}});
  EXPECT_TRUE(test::mentions(village.sees(2, "roles"), "seer"));
  village.vote_out(0);
  EXPECT_EQ(village.payoffs(), "[0, 1, 1, 1]");
}

TEST(Werewolf, EachSpeaksOnceAndATieGoesToTheLot) {
  Village village("wolf villager villager seer", "first: day");
  village.turn({{0, "claim seer and accuse 1"}});
  village.turn({{1, "claim villager"}});
  village.turn({{2, "clear 1"}});
  village.turn({{3, "accuse 0"}});
  EXPECT_EQ(joined(village.offered(1)), "vote 0, vote 2, vote 3");
  village.turn({{0, "vote 1"}, {1, "vote 0"}, {2, "vote 1"}, {3, "vote 0"}});
  EXPECT_EQ(village.state().in_lot, only(0) | only(1));
}

TEST(Werewolf, TheSeerAloneLearnsTheRole) {
  Village village("wolf seer hunter villager villager");
  village.turn({{0, "attack 4"}, {1, "inspect 2"}});
  EXPECT_TRUE(test::mentions(village.sees(1, "roles"), "hunter"));
  EXPECT_FALSE(test::mentions(village.sees(3, "roles"), "hunter"));
}

TEST(Werewolf, TheHealerSavesTheVictimButNotTwiceRunning) {
  Village village("wolf healer villager villager");
  village.turn({{0, "attack 2"}, {1, "shield 2"}});
  village.vote_out(3);
  EXPECT_EQ(village.alive(), "[0, 1, 2]");
  EXPECT_EQ(joined(village.offered(1)), "shield 0, shield 1");
}

TEST(Werewolf, ADeadHealersShieldIsGone) {
  Village village("wolf healer villager villager");
  village.turn({{0, "attack 2"}, {1, "shield 2"}});
  village.vote_out(1);
  village.turn({{0, "attack 2"}});
  EXPECT_EQ(village.alive(), "[0, 3]");
}

TEST(Werewolf, TheShieldDoesNotStopPoison) {
  Village village("wolf healer witch villager");
  village.turn({{0, "attack 3"}, {1, "shield 3"}});
  village.turn({{2, "poison 3"}});
  EXPECT_EQ(village.alive(), "[0, 1, 2]");
}

TEST(Werewolf, TheWitchCanSaveHerselfButOnlyOnce) {
  Village village("wolf witch villager villager");
  village.turn({{0, "attack 1"}});
  EXPECT_EQ(village.sees(1, "victim"), "1");
  village.turn({{1, "cure"}});
  village.vote_out(3);
  village.turn({{0, "attack 1"}});
  EXPECT_EQ(joined(village.offered(1)), "pass, poison 0, poison 1, poison 2");
}

TEST(Werewolf, TheWitchMayUseBothPotionsInOneNight) {
  Village village("wolf wolf witch villager villager");
  village.turn({{0, "attack 3"}, {1, "attack 3"}});
  village.turn({{2, "cure and poison 0"}});
  village.vote_out(4);
  village.turn();
  EXPECT_EQ(village.alive(), "[1, 2, 3]");
  EXPECT_EQ(joined(village.offered(2)), "pass");
}

TEST(Werewolf, TheHunterShootsBeforeTheWinIsJudged) {
  Village village("wolf hunter villager", "win: parity");
  village.turn({{0, "attack 1"}});
  EXPECT_EQ(village.payoffs(), "undecided");
  village.turn({{1, "shoot 0"}});
  EXPECT_EQ(village.payoffs(), "[0, 1, 1]");
}

TEST(Werewolf, AHunterWhoDiesOfGriefShoots) {
  Village village("wolf cupid hunter villager villager villager");
  village.turn({{1, "bind 2 and 3"}});
  village.turn({{0, "attack 3"}});
  village.turn({{2, "shoot 4"}});
  EXPECT_EQ(village.alive(), "[0, 1, 5]");
  EXPECT_EQ(village.sees(0, "phase"), "talk");
}

TEST(Werewolf, AShotLoverTakesTheOtherAlong) {
  Village village("wolf cupid hunter villager villager villager", "first: day");
  village.turn({{1, "bind 3 and 4"}});
  village.vote_out(2);
  village.turn({{2, "shoot 4"}});
  EXPECT_EQ(village.alive(), "[0, 1, 5]");
  EXPECT_EQ(village.sees(0, "phase"), "hunt");
}

TEST(Werewolf, OnlyCupidAndTheLoversKnowOfThem) {
  Village village("wolf cupid villager villager");
  village.turn({{1, "bind 0 and 2"}});
  for (const Seat seat : {0, 1, 2}) EXPECT_EQ(village.sees(seat, "lovers"), "[0, 2]");
  EXPECT_EQ(village.sees(3, "lovers"), "[]");
  EXPECT_EQ(village.sees(2, "wolves"), "[]");
}

TEST(Werewolf, LoversMayNeitherAttackNorPoisonNorVoteForEachOther) {
  Village village("wolf witch cupid villager");
  village.turn({{2, "bind 0 and 1"}});
  EXPECT_EQ(joined(village.offered(0)), "attack 2, attack 3");
  village.turn({{0, "attack 3"}});
  EXPECT_EQ(joined(village.offered(1)),
            "pass, cure, poison 1, poison 2, poison 3, cure and poison 1, cure and poison 2, "
            "cure and poison 3");
  village.turn({{1, "cure"}});
  while (village.state().phase == Phase::talk) village.turn();
  EXPECT_EQ(joined(village.offered(0)), "vote 2, vote 3");
  EXPECT_EQ(joined(village.offered(1)), "vote 2, vote 3");
  EXPECT_EQ(joined(village.offered(2)), "vote 0, vote 1, vote 3");
}

TEST(Werewolf, AWolfWhoseLoverIsTheLastVillagerLeavesTheHuntToThePack) {
  Village village("wolf wolf cupid");
  village.turn({{2, "bind 1 and 2"}});
  EXPECT_EQ(joined(village.offered(1)), "pass");
  village.turn();
  EXPECT_EQ(village.alive(), "[0]");
}

TEST(Werewolf, AMixedPairWinsAsTheLastTwo) {
  Village village("wolf cupid villager", "win: parity");
  village.turn({{1, "bind 0 and 2"}});
  village.turn({{0, "attack 1"}});
  EXPECT_EQ(village.payoffs(), "[1, 0, 1]");
}

TEST(Werewolf, AMixedPairSharesNeitherSidesWin) {
  Village lynched("wolf cupid villager villager villager", "first: day");
  lynched.turn({{1, "bind 0 and 2"}});
  lynched.vote_out(2);
  EXPECT_EQ(lynched.payoffs(), "[0, 1, 0, 1, 1]");

  Village overrun("wolf wolf cupid villager villager", "first: day");
  overrun.turn({{2, "bind 0 and 3"}});
  overrun.vote_out(4);
  EXPECT_EQ(overrun.payoffs(), "[0, 1, 0, 0, 0]");
}

TEST(Werewolf, WithEveryoneDeadAtOnceNoWolfIsLeftSoTheVillageWins) {
  Village village("wolf witch hunter cupid");
  village.turn({{3, "bind 1 and 2"}});
  village.turn({{0, "attack 3"}});
  village.turn({{1, "poison 1"}});
  village.turn({{2, "shoot 0"}});
  EXPECT_EQ(village.alive(), "[]");
  EXPECT_EQ(village.payoffs(), "[0, 1, 1, 1]");
}

TEST(Werewolf, AHunterWithNobodyLeftDoesNotShoot) {
  Village village("wolf witch hunter cupid", "first: day");
  village.turn({{3, "bind 1 and 2"}});
  village.vote_out(3);
  village.turn({{0, "attack 2"}});
  village.turn({{1, "poison 0"}});
  EXPECT_EQ(village.payoffs(), "[0, 1, 1, 1]");
}

}  // namespace
}  // namespace agon::werewolf
