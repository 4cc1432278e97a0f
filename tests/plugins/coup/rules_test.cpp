#include "scripted.hpp"

namespace agon::coup {
namespace {

TEST(CoupStart, EveryoneHasTwoCoinsButTheStarterOfTwo) {
  EXPECT_EQ(three_seats().seen("coins"), "[2, 2, 2]");
  EXPECT_EQ(Scripted(2).seen("coins"), "[1, 2]");
}

TEST(CoupActions, NeedTheirFeeAndWithTenCoinsOneMustCoup) {
  const std::string free = "0: income, foreign aid, tax, exchange, steal from 1, steal from 2";
  EXPECT_EQ(three_seats({2}).next(), free);
  EXPECT_EQ(three_seats({6}).next(), free + ", assassinate 1, assassinate 2");
  EXPECT_EQ(three_seats({9}).next(), free + ", assassinate 1, assassinate 2, coup 1, coup 2");
  EXPECT_EQ(three_seats({10}).next(), "0: coup 1, coup 2");
}

TEST(CoupActions, IncomeAidAndTaxBringOneTwoAndThree) {
  Scripted match = three_seats();
  match.play({"income", "foreign aid", "pass", "pass", "tax", "pass", "pass"});
  EXPECT_EQ(match.seen("coins"), "[3, 4, 5]");
}

TEST(CoupActions, ACoupCostsSevenAndCannotBeAnswered) {
  Scripted match = three_seats({7});
  EXPECT_EQ(match.play({"coup 1"}).next(), "1: lose captain, lose contessa");
  EXPECT_EQ(match.play({"lose contessa"}).seen("lost"), "[[], [contessa], []]");
  EXPECT_EQ(match.seen("coins"), "[0, 2, 2]");
}

TEST(CoupActions, AThiefTakesTwoOrWhatThereIs) {
  for (const auto& [coins, after] :
       {std::pair(5, "[4, 3, 2]"), {1, "[3, 0, 2]"}, {0, "[2, 0, 2]"}}) {
    EXPECT_EQ(three_seats({2, coins}).play({"steal from 1", "pass", "pass", "pass"}).seen("coins"),
              after);
  }
}

TEST(CoupActions, AnExchangeReturnsAnyTwo) {
  Scripted match = three_seats();
  EXPECT_EQ(
      match.play({"exchange", "pass", "pass", "duke", "captain"}).next(),
      "0: return duke duke, return duke assassin, return duke captain, return assassin captain");
  EXPECT_EQ(match.play({"return duke duke"}).seen("hand"), "[assassin, captain]");
}

TEST(CoupActions, AnExchangeNeverTouchesALostCard) {
  Scripted match = three_seats({7});
  match.play({"coup 1", "lose contessa", "exchange", "pass", "pass", "duke", "duke"});
  EXPECT_EQ(match.next(), "1: return duke duke, return duke captain");
  EXPECT_EQ(match.play({"return duke captain"}).seen("hand", 1), "[duke]");
  EXPECT_EQ(match.state.deck[contessa], 2);
}

TEST(CoupChallenges, AllAreAskedFromTheClaimantsLeft) {
  Scripted match = three_seats();
  EXPECT_EQ(match.play({"income", "steal from 0"}).next(), "2: pass, challenge");
  EXPECT_EQ(match.play({"pass"}).next(), "0: pass, challenge");
  EXPECT_EQ(match.play({"pass"}).next(), "0: pass, block with captain, block with ambassador");
  EXPECT_EQ(match.play({"block with captain"}).next(), "1: pass, challenge");
  EXPECT_EQ(match.play({"pass"}).next(), "2: pass, challenge");
  EXPECT_EQ(match.play({"pass"}).seen("coins"), "[3, 2, 2]");
}

TEST(CoupChallenges, AProvenCardIsShuffledInBeforeItsReplacementIsDrawn) {
  Scripted match({"duke", "assassin", "duke", "duke"});
  match.play({"tax", "challenge"});
  EXPECT_EQ(match.state.deck[duke], 1);
  EXPECT_EQ(match.play({"duke", "lose duke"}).seen("hand"), "[duke, assassin]");
  EXPECT_EQ(match.seen("coins"), "[4, 2]");
}

TEST(CoupChallenges, ALiarGivesUpACardOfTheirChoiceAndTheActionFalls) {
  Scripted match = three_seats();
  EXPECT_EQ(match.play({"steal from 1", "pass", "challenge"}).next(),
            "0: lose duke, lose assassin");
  EXPECT_EQ(match.play({"lose duke"}).seen("coins"), "[2, 2, 2]");
  EXPECT_EQ(match.seen("actor"), "1");
}

TEST(CoupChallenges, ALostCardProvesNothing) {
  Scripted match = three_seats({7});
  match.play({"coup 1", "lose captain", "steal from 0", "challenge"});
  EXPECT_EQ(match.seen("influence"), "[2, 0, 2]");
}

TEST(CoupChallenges, ACardIsNeverLostTwiceNorReturnedToTheDeck) {
  Scripted match = three_seats({7, 2, 7});
  const Cards deck = match.state.deck;
  match.play({"coup 1", "lose captain", "income", "coup 1"});
  EXPECT_EQ(match.seen("lost"), "[[], [captain, contessa], []]");
  EXPECT_EQ(match.state.deck, deck);
}

TEST(CoupAssassin, TheFeeComesBackWhenTheActionFallsToAChallenge) {
  Scripted match = three_seats({2, 3});
  match.play({"income", "assassinate 0", "challenge", "lose captain"});
  EXPECT_EQ(match.seen("coins"), "[3, 3, 2]");
  EXPECT_EQ(match.seen("influence"), "[2, 1, 2]");
}

TEST(CoupAssassin, TheFeeIsGoneWhenTheActionIsBlocked) {
  Scripted match = three_seats({3});
  match.play({"assassinate 1", "pass", "pass", "block with contessa", "pass", "pass"});
  EXPECT_EQ(match.seen("coins"), "[0, 2, 2]");
  EXPECT_EQ(match.seen("influence"), "[2, 2, 2]");
}

TEST(CoupAssassin, AWrongChallengeCostsACardAndThenTheAssassination) {
  Scripted match = three_seats({3});
  match.play({"assassinate 2", "pass", "challenge", "duke", "lose ambassador"});
  EXPECT_EQ(match.next(), "2: pass, block with contessa");
  EXPECT_EQ(match.play({"pass"}).seen("influence"), "[2, 2, 0]");
}

TEST(CoupAssassin, AFalseContessaFoundOutCostsACardAndThenTheAssassination) {
  Scripted match = three_seats({3});
  match.play(
      {"assassinate 2", "pass", "pass", "block with contessa", "challenge", "lose ambassador"});
  EXPECT_EQ(match.seen("influence"), "[2, 2, 0]");
  EXPECT_EQ(match.seen("coins"), "[0, 2, 0]");
}

TEST(CoupAssassin, ATargetWhoWentOutOverTheChallengeLosesNothingMore) {
  Scripted match = three_seats({3});
  match.play({"income", "tax", "challenge", "lose contessa", "income"});
  match.play({"assassinate 1", "challenge", "duke"});
  EXPECT_EQ(match.seen("influence"), "[2, 0, 2]");
  EXPECT_EQ(match.next(), "2: income, foreign aid, tax, exchange, steal from 0, assassinate 0");
}

TEST(CoupBlocks, AnyoneMayBlockForeignAid) {
  Scripted match = three_seats();
  EXPECT_EQ(match.play({"foreign aid", "pass"}).next(), "2: pass, block with duke");
  EXPECT_EQ(match.play({"block with duke", "pass", "pass"}).seen("coins"), "[2, 2, 2]");
}

TEST(CoupBlocks, TheActionIsCarriedOutAfterItsBlockWasExposed) {
  Scripted match = three_seats();
  match.play({"foreign aid", "block with duke", "challenge", "lose captain"});
  EXPECT_EQ(match.seen("coins"), "[4, 2, 2]");
}

TEST(CoupBlocks, AProvenBlockStandsAndCostsItsChallenger) {
  Scripted match = three_seats();
  match.play({"steal from 1", "pass", "pass", "block with captain", "pass", "challenge"});
  match.play({"duke", "lose assassin"});
  EXPECT_EQ(match.seen("coins"), "[2, 2, 2]");
  EXPECT_EQ(match.seen("hand", 1), "[duke, contessa]");
}

TEST(CoupBlocks, AThiefCollectsFromATargetWhoWentOutOverAFalseBlock) {
  Scripted match = three_seats({7, 5});
  match.play({"coup 2", "lose ambassador", "steal from 2", "pass", "pass", "block with captain"});
  EXPECT_EQ(match.play({"challenge"}).seen("coins"), "[0, 7, 0]");
}

TEST(CoupEnd, TheLastWithACardWinsAtOnce) {
  Scripted match({"duke", "ambassador", "captain", "captain"});
  match.play(
      {"tax", "challenge", "duke", "lose captain", "income", "exchange", "challenge", "duke"});
  EXPECT_EQ(match.next(), "over");
  std::vector<Ratio> payoffs(2);
  match.rules.payoffs(match.state, payoffs);
  EXPECT_EQ(concat(payoffs), "[1, 0]");
}

TEST(CoupEnd, AfterTheLastTurnTheSurvivorsShareADraw) {
  Scripted match = three_seats({7}, 2);
  EXPECT_EQ(match.play({"coup 1", "lose contessa", "tax", "challenge"}).next(), "over");
  std::vector<Ratio> payoffs(3);
  match.rules.payoffs(match.state, payoffs);
  EXPECT_EQ(concat(payoffs), "[1/2, 0, 1/2]");
}

TEST(CoupSecrets, ASeatWithTwoLikeCardsIsAskedAllTheSame) {
  EXPECT_EQ(three_seats({7}).play({"coup 2"}).next(), "2: lose ambassador");
}

TEST(CoupSecrets, AnExchangeShowsTheOthersNoCard) {
  Scripted one = three_seats();
  Scripted other = three_seats();
  one.play({"exchange", "pass", "pass", "duke", "duke", "return duke duke"});
  other.play({"exchange", "pass", "pass", "captain", "contessa", "return duke assassin"});
  EXPECT_TRUE(std::ranges::equal(one.logs.of(1), other.logs.of(1)));
  EXPECT_EQ(one.seen("unseen", 1), other.seen("unseen", 1));
}

TEST(CoupView, ShowsTheOpenClaimAndThoseThatStillStand) {
  Scripted match = three_seats();
  match.play({"tax", "pass", "pass", "steal from 0", "pass", "pass", "block with ambassador"});
  EXPECT_EQ(concat(match.seen("phase"), match.seen("claimant"), match.seen("claim")),
            "challenge_block0ambassador");
  EXPECT_EQ(match.seen("claims"), "[[duke, ambassador], [captain], []]");
  EXPECT_EQ(match.play({"challenge", "lose assassin"}).seen("claims"), "[[duke], [captain], []]");
  EXPECT_TRUE(test::mentions(match.rules.draw(match.rules.view(match.state, 1)),
                             "Seat 0: [?], 3 coins; lost assassin; claims duke"));
}

TEST(CoupAlways, ThereAre15Cards) {
  Rng rng(3);
  for (int number = 0; number < 1000; ++number) {
    Scripted match(2 + number % 5);
    const Coup::State& state = match.state;
    while (state.phase != Phase::over) {
      match.apply(match.rules.turn(state).is_chance() ? match.cards().draw(rng)
                                                      : match.moves().draw(rng));
      Cards counted = state.deck;
      for (Seat seat = 0; seat < state.players; ++seat) {
        int held = 0;
        int lost = 0;
        for (const Card card : all_cards) {
          ASSERT_LE(state.hands[seat][card], copies);
          counted[card] += state.hands[seat][card] + state.lost[seat][card];
          held += state.hands[seat][card];
          lost += state.lost[seat][card];
        }
        ASSERT_EQ(lost + state.influence[seat], 2);
        ASSERT_TRUE(state.phase != Phase::action || held == state.influence[seat]);
      }
      ASSERT_EQ(counted, (Cards{3, 3, 3, 3, 3}));
    }
  }
}

TEST(CoupBlock, IsLoggedOnlyOnceItsChallengeIsSettled) {
  Scripted match = three_seats();
  match.play({"steal from 1", "pass", "pass"});
  Scripted lie = match;
  match.play({"block with captain", "challenge"});
  EXPECT_EQ(match.last_events(2), "move, prove");
  EXPECT_EQ(match.play({"duke", "lose ambassador"}).last_events(3), "prove, lose, block");
  lie.play({"block with ambassador", "challenge", "lose captain"});
  EXPECT_EQ(lie.last_events(4), "disprove, lose, coins, coins");
}

Scripted three_who_may_concede() {
  Scripted match(3, 200, true);
  match.state.coins[0] = 3;
  match.play({"duke", "assassin", "captain", "contessa", "ambassador", "ambassador"});
  return match;
}

TEST(CoupConcede, TheChallengedIsAlwaysAskedButCanShowOnlyWhatItHolds) {
  EXPECT_EQ(three_who_may_concede().play({"tax", "challenge"}).next(), "0: show, concede");
  EXPECT_EQ(three_who_may_concede().play({"exchange", "challenge"}).next(), "0: concede");
}

TEST(CoupConcede, ShowingCostsTheChallengerACard) {
  Scripted match = three_who_may_concede();
  match.play({"tax", "pass", "challenge", "show", "duke", "lose ambassador"});
  EXPECT_EQ(match.seen("coins") + match.seen("influence"), "[6, 2, 2][2, 2, 1]");
}

TEST(CoupConcede, LosesTheChallengeAndBringsTheFeeBack) {
  Scripted match = three_who_may_concede();
  match.play({"assassinate 1", "challenge", "concede", "lose duke"});
  EXPECT_EQ(match.seen("coins") + match.seen("influence"), "[3, 2, 2][1, 2, 2]");
  EXPECT_EQ(match.seen("hand"), "[assassin]");
}

TEST(CoupConcede, AConcededBlockLetsTheActionThrough) {
  Scripted match = three_who_may_concede();
  match.play({"steal from 1", "pass", "pass", "block with captain", "challenge", "concede"});
  EXPECT_EQ(match.play({"lose contessa"}).seen("coins"), "[5, 0, 2]");
}

TEST(CoupConcede, LeavesOpenWhetherTheCardWasHeld) {
  Scripted match = three_who_may_concede();
  match.play({"exchange", "challenge", "concede", "lose duke"});
  Rng rng(1);
  int held = 0;
  for (int i = 0; i < 200; ++i) held += match.resample(1, rng).hands[0][ambassador];
  EXPECT_GT(held, 0);
}

TEST(CoupConcede, EveryStrategyPlaysWithIt) {
  const Findings found = test::analyze(
      "{type: simulate, matches: 100, game: {type: coup, players: 6, may_concede: true}, "
      "strategies:"
      " [counter, honest, bluffer, {type: ally, with: [1]}, random, {type: mcts, simulations: "
      "5}]}");
  EXPECT_GT(found.values["payoffs"].at(0).as_double(), 1.0 / 6);
}

TEST(CoupAlways, ConformsAtEveryPlayerCount) {
  for (int players = 2; players <= most_players; ++players) {
    EXPECT_TRUE(test::conforms(concat("{type: coup, may_concede: true, players: ", players, "}")));
    EXPECT_TRUE(test::conforms(concat("{type: coup, players: ", players, "}")));
  }
  EXPECT_TRUE(test::conforms("{type: coup, players: 6, max_turns: 1}"));
}

}  // namespace
}  // namespace agon::coup
