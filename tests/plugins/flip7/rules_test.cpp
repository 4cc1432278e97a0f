#include "scripted.hpp"

namespace agon::flip7 {
namespace {

TEST(Flip7Deal, TheDecksHave94And85And79Cards) {
  EXPECT_EQ(size_of(Scripted().state.deck), 94);
  EXPECT_EQ(size_of(Scripted("{deck: no_actions}").state.deck), 85);
  EXPECT_EQ(size_of(Scripted("{deck: numbers}").state.deck), 79);
}

TEST(Flip7Deal, EachGetsOneCardFromTheDealersLeftAndTheDealPassesLeft) {
  Scripted match;
  EXPECT_EQ(match.next(), "card for 0");
  EXPECT_EQ(match.play({"5", "6", "7"}).next(), "0: hit, stay");
  EXPECT_EQ(match.play({"stay", "stay", "stay"}).totals(), "[5, 6, 7]");
  EXPECT_EQ(match.next(), "card for 1");
  EXPECT_EQ(match.play({"8", "9"}).next(), "card for 0");
  EXPECT_EQ(match.play({"10"}).next(), "1: hit, stay");
}

TEST(Flip7Deal, AHitIsOneCardAndThenTheNextActivePlayerIsAsked) {
  Scripted match;
  EXPECT_EQ(match.play({"5", "6", "7", "hit", "8"}).next(), "1: hit, stay");
  EXPECT_EQ(match.play({"stay", "hit", "9", "hit", "10"}).next(), "2: hit, stay");
}

TEST(Flip7Deal, StayingNeedsACardAndAnyHeldCardWillDo) {
  Scripted match("{players: 4}");
  EXPECT_EQ(match.play({"freeze", "give freeze to 3", "x2", "second_chance"}).next(), "0: hit");
  EXPECT_EQ(match.play({"hit", "0"}).next(), "1: hit, stay");
  EXPECT_EQ(match.play({"stay"}).next(), "2: hit, stay");
}

TEST(Flip7Score, ARepeatedNumberScoresNothingNotEvenThePlusCards) {
  Scripted match("{players: 2}");
  EXPECT_EQ(match.play({"+10", "3", "hit", "9", "stay", "hit", "9"}).totals(), "[0, 3]");
}

TEST(Flip7Score, DoublingLeavesOutThePlusCardsAndTheBonus) {
  Scripted match("{players: 1}");
  match.play({"+4", "hit", "x2"});
  for (const auto* number : {"0", "1", "2", "3", "4", "5", "6"}) match.play({"hit", number});
  EXPECT_EQ(match.totals(), concat("[", 21 * 2 + 4 + 15, "]"));
}

TEST(Flip7Score, SevenNumbersEndTheRoundForAllAndTheOthersBank) {
  Scripted match("{players: 2}");
  match.play(
      {"1", "12", "hit", "2", "hit", "+2", "hit", "3", "hit", "+4", "hit", "4", "hit", "+6"});
  match.play({"hit", "5", "hit", "+8", "hit", "6", "hit", "+10", "hit", "7"});
  EXPECT_EQ(match.totals(), "[43, 42]");
}

TEST(Flip7Freeze, GoesAtOnceToAnyActivePlayerWhoBanks) {
  Scripted match;
  match.play({"5", "6", "7", "stay", "hit", "freeze"});
  EXPECT_EQ(match.next(), "1: give freeze to 1, give freeze to 2");
  EXPECT_EQ(match.play({"give freeze to 2"}).next(), "1: hit, stay");
  EXPECT_EQ(match.play({"stay"}).totals(), "[5, 6, 7]");
}

TEST(Flip7Freeze, TheLastActivePlayerMustFreezeThemselves) {
  Scripted match("{players: 2}");
  EXPECT_EQ(match.play({"5", "6", "stay", "hit", "freeze"}).next(), "1: give freeze to 1");
  EXPECT_EQ(match.play({"give freeze to 1"}).totals(), "[5, 6]");
}

TEST(Flip7Freeze, APlayerFrozenDuringTheDealGetsNoCard) {
  Scripted match;
  EXPECT_EQ(match.play({"freeze", "give freeze to 1"}).next(), "card for 2");
}

TEST(Flip7FlipThree, IsThreeCardsOfAnyKindAndPlayGoesOnFromTheGiver) {
  Scripted match;
  match.play({"5", "6", "7", "hit", "flip_three", "give flip_three to 2", "+2", "second_chance"});
  EXPECT_EQ(match.next(), "card for 2");
  EXPECT_EQ(match.play({"8"}).next(), "1: hit, stay");
  EXPECT_EQ(match.state.score(2), 17);
}

TEST(Flip7FlipThree, DuringTheDealItIsPlayedAtOnceAndItsReceiverIsStillDealtACard) {
  Scripted match;
  EXPECT_EQ(match.play({"flip_three", "give flip_three to 2"}).next(), "card for 2");
  EXPECT_EQ(match.play({"3", "4", "5"}).next(), "card for 1");
  EXPECT_EQ(match.play({"6"}).next(), "card for 2");
}

TEST(Flip7FlipThree, APlayerWhoBustsDuringTheDealGetsNoFurtherCard) {
  Scripted match;
  EXPECT_EQ(match.play({"flip_three", "give flip_three to 2", "3", "3", "6"}).next(), "0: hit");
}

TEST(Flip7FlipThree, AFreezeAmongTheCardsWaitsAndIsGivenByItsDrawer) {
  Scripted match("{players: 2}");
  match.play({"5", "6", "hit", "flip_three", "give flip_three to 1", "freeze"});
  EXPECT_EQ(match.next(), "card for 1");
  EXPECT_EQ(match.play({"7", "8"}).next(), "1: give freeze to 0, give freeze to 1");
}

TEST(Flip7FlipThree, WaitingCardsLapseOnABust) {
  Scripted match("{players: 2}");
  match.play({"5", "6", "hit", "flip_three", "give flip_three to 1", "freeze", "flip_three", "6"});
  EXPECT_EQ(match.next(), "0: hit, stay");
  EXPECT_EQ(match.count<Lapsed>(), 2);
}

TEST(Flip7FlipThree, ASeventhNumberEndsItAndWaitingCardsLapse) {
  Scripted match("{players: 1}");
  match.play({"1", "hit", "2", "hit", "3", "hit", "4", "hit", "5", "hit", "6"});
  match.play({"hit", "flip_three", "give flip_three to 0", "freeze", "7"});
  EXPECT_EQ(match.totals(), "[43]");
  EXPECT_EQ(match.play({"9"}).next(), "0: hit, stay");
}

TEST(Flip7FlipThree, ANestedOneIsFinishedBeforeTheCardsThatWaitBehindIt) {
  Scripted match;
  match.play({"5", "6", "7", "hit", "flip_three", "give flip_three to 1"});
  match.play({"flip_three", "freeze", "8", "give flip_three to 2", "9", "freeze", "10"});
  EXPECT_EQ(match.next(), "2: give freeze to 0, give freeze to 1, give freeze to 2");
  EXPECT_EQ(match.play({"give freeze to 0"}).next(), "1: give freeze to 1, give freeze to 2");
}

TEST(Flip7FlipThree, ABustInANestedOneCostsOnlyThatPlayersWaitingCards) {
  Scripted match;
  match.play({"5", "6", "7", "hit", "flip_three", "give flip_three to 1"});
  match.play({"flip_three", "freeze", "8", "give flip_three to 2", "freeze", "7"});
  EXPECT_EQ(match.next(), "1: give freeze to 0, give freeze to 1");
}

TEST(Flip7FlipThree, AFrozenPlayerStillGivesTheCardThatWaits) {
  Scripted match("{players: 2}");
  match.play({"5", "6", "hit", "flip_three", "give flip_three to 1", "freeze", "flip_three", "8"});
  EXPECT_EQ(match.play({"give freeze to 1"}).next(), "1: give flip_three to 0");
}

TEST(Flip7SecondChance, CancelsOneRepeatedNumberOnly) {
  Scripted match("{players: 1}");
  EXPECT_EQ(match.play({"second_chance", "hit", "9", "hit", "9"}).next(), "0: hit, stay");
  EXPECT_EQ(match.state.score(0), 9);
  EXPECT_EQ(match.state.hands[0].number_count, 1);
  EXPECT_EQ(match.play({"hit", "9"}).count<Busted>(), 1);
}

TEST(Flip7SecondChance, WorksWithinTheFlipThreeThatBroughtItWhichGoesOn) {
  Scripted match("{players: 1}");
  match.play({"9", "hit", "flip_three", "give flip_three to 0", "second_chance", "9"});
  EXPECT_EQ(match.next(), "card for 0");
  EXPECT_EQ(match.play({"4", "stay"}).totals(), "[13]");
}

TEST(Flip7SecondChance, ASecondGoesToAnActivePlayerWithoutOne) {
  Scripted match("{players: 4}");
  match.play({"5", "second_chance", "second_chance", "6", "stay", "hit", "second_chance"});
  EXPECT_EQ(match.next(), "1: give second_chance to 3");
  EXPECT_TRUE(match.play({"give second_chance to 3"}).state.hands[3].holds(second_chance));
}

TEST(Flip7SecondChance, ASecondIsDiscardedIfNobodyCanTakeIt) {
  Scripted match("{players: 2}");
  EXPECT_EQ(match.play({"5", "second_chance", "stay", "hit", "second_chance"}).next(),
            "1: hit, stay");
  EXPECT_EQ(match.count<Lapsed>(), 1);
}

TEST(Flip7SecondChance, ASecondIsPassedOnInTheMiddleOfAFlipThree) {
  Scripted match("{players: 2}");
  match.play({"5", "second_chance", "hit", "flip_three", "give flip_three to 1", "freeze"});
  EXPECT_EQ(match.play({"second_chance", "give second_chance to 0"}).next(), "card for 1");
  EXPECT_EQ(match.play({"8"}).next(), "1: give freeze to 0, give freeze to 1");
}

TEST(Flip7SecondChance, LapsesWithTheRound) {
  Scripted match("{players: 1}");
  EXPECT_EQ(match.play({"second_chance", "stay", "9", "hit", "9"}).count<Busted>(), 1);
}

TEST(Flip7Deck, CarriesOverBetweenRounds) {
  Scripted match("{players: 1}");
  match.play({"1", "stay"});
  EXPECT_EQ(match.state.deck[1], 0);
  EXPECT_EQ(size_of(match.state.deck), 93);
}

TEST(Flip7Deck, AReshuffleTakesInASpentSecondChanceAndItsNumberButNoBustHand) {
  Scripted match("{players: 2}");
  match.thin_deck_to({second_chance, 12, 12, 5, 5});
  match.play({"second_chance", "5", "hit", "12", "hit", "5", "hit", "12"});
  EXPECT_EQ(match.count<Reshuffled>(), 1);
  EXPECT_EQ(size_of(match.state.deck), 91);
  EXPECT_EQ(match.state.deck[12], 11);
  EXPECT_EQ(match.state.deck[5], 3);
  EXPECT_EQ(match.state.deck[second_chance], 3);
}

TEST(Flip7Deck, AReshuffleTakesInASecondChanceThatNobodyCouldTake) {
  Scripted match("{players: 1}");
  match.thin_deck_to({second_chance, second_chance});
  EXPECT_EQ(match.play({"second_chance", "hit", "second_chance"}).state.deck[second_chance], 2);
}

TEST(Flip7Deck, SecondChancesDoNotGoRoundForEver) {
  Scripted match("{players: 1}");
  match.thin_deck_to({5, second_chance, second_chance});
  match.state.discards = {};
  match.play({"5", "hit", "second_chance"});
  for (int i = 0; i < most_reshuffles; ++i) match.play({"hit", "second_chance"});
  EXPECT_EQ(match.totals(), "[0]");
  EXPECT_EQ(match.play({"hit", "second_chance"}).totals(), "[5]");
}

TEST(Flip7Deck, ADeckEmptiedByTheRoundsLastCardIsMadeAnewOfAllCards) {
  Scripted match("{players: 1}");
  match.thin_deck_to({12, 12});
  EXPECT_EQ(match.play({"12", "hit", "12"}).state.deck, cards_of(Deck::full));
}

TEST(Flip7Deck, WithNothingLeftToDrawAllStillActiveBank) {
  Scripted match("{players: 2}");
  match.thin_deck_to({3, 4, flip_three, 5});
  match.state.discards = {};
  EXPECT_EQ(match.play({"3", "4", "hit", "flip_three", "give flip_three to 1", "5"}).totals(),
            "[3, 9]");
  EXPECT_EQ(match.count<RanOut>(), 1);
}

TEST(Flip7End, TheRoundIsFinishedAndTheHighestTotalWinsNotTheFirstAtTheTarget) {
  Scripted match("{players: 2, totals: 195}");
  EXPECT_EQ(match.play({"5", "6", "stay"}).next(), "1: hit, stay");
  EXPECT_EQ(match.play({"stay"}).next(), "over");
  EXPECT_EQ(match.payoffs(), "[0, 1]");
}

TEST(Flip7End, OnATieAtTheTargetAllPlayOnAndAThirdCanWin) {
  Scripted match("{totals: 195}");
  EXPECT_EQ(match.play({"5", "5", "4", "stay", "stay", "stay"}).next(), "card for 1");
  EXPECT_EQ(match.play({"2", "12", "3", "stay", "stay", "stay"}).payoffs(), "[0, 0, 1]");
  EXPECT_EQ(match.next(), "over");
}

TEST(Flip7End, ATieBelowTheLeaderProlongsNothing) {
  EXPECT_EQ(Scripted("{totals: 195}").play({"5", "5", "6", "stay", "stay", "stay"}).next(), "over");
}

TEST(Flip7End, ATieInTheLastAllowedRoundIsShared) {
  Scripted match("{rounds: 1}");
  EXPECT_EQ(match.play({"5", "5", "4", "stay", "stay", "stay"}).next(), "over");
  EXPECT_EQ(match.payoffs(), "[1/2, 1/2, 0]");
}

TEST(Flip7Setup, StartingTotalsMustFitTheSeatsAndTheTarget) {
  using test::mentions, test::refusal_of;
  EXPECT_TRUE(
      mentions(refusal_of([] { test::game("{type: flip7, totals: [1, 2]}"); }), "one per seat"));
  EXPECT_TRUE(
      mentions(refusal_of([] { test::game("{type: flip7, totals: 200}"); }), "below the target"));
}

/// Follows the events alone, to know where every card must be.
void expect_cards_accounted_for(const Scripted& match, std::size_t& read, Pile& deck, Pile& drawn) {
  const Pile all = cards_of(Deck::full);
  for (; read < match.told.lines.size(); ++read) {
    const Event& event = match.told.lines[read].event;
    if (const auto drew = event.as<Drew>()) {
      ASSERT_GT(deck[drew->card]--, 0);
      ++drawn[drew->card];
    } else if (const auto saved = event.as<Saved>()) {
      --drawn[saved->card];
      --drawn[second_chance];
    } else if (const auto lapsed = event.as<Lapsed>()) {
      drawn[second_chance] -= lapsed->card == second_chance ? 1 : 0;
    } else if (event.is<Scored>()) {
      drawn = {};
    } else if (event.is<Reshuffled>()) {
      ASSERT_EQ(size_of(deck), 0);
      for (Card card = 0; card < card_kinds; ++card) deck[card] = all[card] - drawn[card];
    }
  }
  const View& state = match.state;
  ASSERT_EQ(state.deck, deck);
  ASSERT_EQ(state.drawn, drawn);
  for (Card card = 0; card < card_kinds; ++card) {
    ASSERT_EQ(state.deck[card] + state.discards[card] + state.drawn[card], all[card]);
    int in_use = 0;
    for (const Hand& hand : state.hands) in_use += hand.holds(card) ? 1 : 0;
    for (int i = 0; i < state.waiting_count; ++i) in_use += state.waiting[i].card == card ? 1 : 0;
    ASSERT_LE(in_use, drawn[card]);
  }
}

TEST(Flip7Always, ThereAre94Cards) {
  Rng rng(7);
  for (int number = 0; number < 10 * most_players; ++number) {
    Scripted match(concat("{players: ", 1 + number % most_players, "}"));
    std::size_t read = 0;
    Pile deck = cards_of(Deck::full);
    Pile drawn{};
    while (match.state.phase != Phase::over) {
      // Mostly hitting reaches the long rounds in which the cards run out.
      const bool hits = match.state.phase == Phase::hit_or_stay && rng.below(10) < number / 18;
      const Move move = match.state.phase == Phase::draw ? match.rules.sample(match.state, rng)
                        : hits                           ? hit
                                                         : match.moves().draw(rng);
      match.rules.apply(match.state, move, Events(&match.told));
      ASSERT_NO_FATAL_FAILURE(expect_cards_accounted_for(match, read, deck, drawn));
    }
  }
}

TEST(Flip7Always, ConformsAtEveryPlayerCountWithEveryDeck) {
  for (int players = 1; players <= most_players; ++players) {
    for (const std::string& deck : deck_names) {
      EXPECT_TRUE(test::conforms(concat("{type: flip7, players: ", players, ", deck: ", deck, "}"),
                                 {.matches = 10, .turns_per_check = 1000}));
    }
  }
}

TEST(Flip7Always, PlayersWhoNeverStayStillFinishAloneAndAtTheFullestTable) {
  for (const int players : {1, most_players}) {
    const AnyGame game = test::game(concat("{type: flip7, players: ", players, "}"));
    const auto never = test::strategy("{type: flip7.stay_at, points: 1000}", game);
    double wins = 0;
    for (const Estimate& seat : test::lab().simulate(game, {never}, 200).payoffs) wins += seat.mean;
    EXPECT_NEAR(wins, 1, 1e-9);
  }
}

TEST(Flip7Luck, ACardIsNamedByRoundSeatAndCountWhateverTheOthersDid) {
  Scripted one("{players: 2}");
  Scripted other("{players: 2}");
  one.play({"5", "6", "stay", "hit"});
  other.play({"5", "6", "hit", "7", "hit"});
  EXPECT_EQ(one.rules.turn(one.state), other.rules.turn(other.state));
}

TEST(Flip7View, ShowsABotHandsScoresAndTheDeck) {
  Scripted match("{players: 2}");
  match.play({"5", "6", "hit", "x2", "hit", "6", "hit", "flip_three"});
  Fields fields;
  match.rules.describe(match.state, fields);
  const Value& view = fields.values();
  EXPECT_EQ(concat(view["numbers"], view["modifiers"]), "[[5], [6]][[x2], []]");
  EXPECT_EQ(concat(view["scores"], view["status"]), "[10, 0][active, bust]");
  EXPECT_EQ(view["deck"]["6"], 4);
  EXPECT_EQ(view["giving"], "flip_three");
  EXPECT_TRUE(test::mentions(match.rules.draw(match.state), "10  active  5 x2"));
}

}  // namespace
}  // namespace agon::flip7
