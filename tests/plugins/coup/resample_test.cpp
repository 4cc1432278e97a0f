#include <map>

#include "scripted.hpp"

namespace agon::coup {
namespace {

using Hands = std::array<Cards, most_players>;

/// The share of guesses in which `holder` has `card`, as seat 0 sees it.
double share_holding(const Scripted& match, Seat holder, Card card) {
  constexpr int guesses = 20'000;
  Rng rng(1);
  int hits = 0;
  for (int i = 0; i < guesses; ++i) hits += match.resample(0, rng).hands[holder][card] > 0 ? 1 : 0;
  return static_cast<double>(hits) / guesses;
}

TEST(CoupResample, DealsTheUnseenCardsWithTheirTrueOdds) {
  EXPECT_NEAR(share_holding(three_seats(), 2, duke), 1 - (11.0 / 13) * (10.0 / 12), 0.012);
}

TEST(CoupResample, ASeatCaughtWithoutACardHasNoneUntilItDraws) {
  Scripted match = three_seats();
  match.play({"income", "tax", "challenge", "lose captain", "income"});
  EXPECT_EQ(share_holding(match, 1, duke), 0);
  match.play({"income", "exchange", "pass", "pass", "captain", "captain", "return captain captain",
              "income"});
  EXPECT_GT(share_holding(match, 1, duke), 0.1);
}

TEST(CoupResample, CardsPutBackAreInNoHandUntilItDraws) {
  Scripted match = three_seats();
  match.play({"exchange", "pass", "pass", "duke", "duke", "return duke duke", "income"});
  match.play({"exchange", "pass", "pass", "captain", "captain", "return captain captain"});
  EXPECT_EQ(share_holding(match, 1, duke), 0);
  EXPECT_GT(share_holding(match, 2, duke), 0.1);
}

TEST(CoupResample, ACardShownAndShuffledInWasInNoOtherHand) {
  Scripted match({"duke", "duke", "duke", "captain", "contessa", "contessa"});
  match.play({"income", "tax", "challenge", "assassin", "lose contessa", "income"});
  EXPECT_EQ(share_holding(match, 2, duke), 0);
}

/// Brute force: the odds of every position that would have shown seat 0 the same log.
class Possible {
 public:
  explicit Possible(const Scripted& match) : match_(match), cases_{{{}, {match.state, 1}}} {}

  /// Call it after each step, with the length that the log had before.
  void follow(std::size_t known) {
    const Log news = match_.logs.of(0).subspan(known);
    Scripted trial = match_;
    double total = 0;
    for (const auto& [hands, before] : std::exchange(cases_, {})) {
      trial.state = before.state;
      for (const auto& [option, chance] : options(trial)) {
        trial.state = before.state;
        trial.logs.restart();
        trial.apply(option);
        if (!std::ranges::equal(trial.logs.of(0), news)) continue;
        cases_.try_emplace(trial.state.hands, Case{trial.state, 0}).first->second.odds +=
            before.odds * chance;
        total += before.odds * chance;
      }
    }
    for (auto& [hands, after] : cases_) after.odds /= total;
  }

  double odds_of(const Hands& hands) const {
    return cases_.contains(hands) ? cases_.at(hands).odds : 0;
  }

  double odds_of_holding(Seat seat, Card card) const {
    double sum = 0;
    for (const auto& [hands, one] : cases_) sum += hands[seat][card] > 0 ? one.odds : 0;
    return sum;
  }

 private:
  struct Case {
    Coup::State state;
    double odds;
  };

  static std::map<Move, double> options(const Scripted& trial) {
    std::map<Move, double> chances;
    if (trial.rules.turn(trial.state).is_chance()) {
      const WeightBuffer deck = trial.cards();
      for (const WeightedMove& card : deck) chances[card.move] = 1.0 * card.weight / deck.total();
    } else {
      const MoveBuffer moves = trial.moves();
      for (const Move move : moves) chances[move] = 1.0 / moves.size();
    }
    return chances;
  }

  const Scripted& match_;
  std::map<Hands, Case> cases_;
};

/// Mostly passing and exchanging, which makes for long matches with much to remember.
Move leisurely_move(const Scripted& match, Rng& rng) {
  if (match.rules.turn(match.state).is_chance()) return match.cards().draw(rng);
  const MoveBuffer moves = match.moves();
  for (const Move move : moves) {
    if ((move == pass || move == act(Verb::exchange)) && rng.below(4) > 0) return move;
  }
  return moves.draw(rng);
}

void expect_the_odds_of(const Possible& possible, const Scripted& match, Rng& rng) {
  constexpr int guesses = 2000;
  std::map<Hands, int> times;
  for (int i = 0; i < guesses; ++i) ++times[match.resample(0, rng).hands];
  for (const auto& [hands, count] : times) ASSERT_GT(possible.odds_of(hands), 0);
  for (Seat seat = 1; seat < match.state.players; ++seat) {
    for (const Card card : all_cards) {
      double share = 0;
      for (const auto& [hands, count] : times) share += hands[seat][card] > 0 ? count : 0;
      ASSERT_NEAR(share / guesses, possible.odds_of_holding(seat, card), 0.05);
    }
  }
}

TEST(CoupResample, HasTheOddsThatBruteForceFinds) {
  Rng rng(5);
  for (int number = 0; number < 13; ++number) {
    Scripted match(number < 12 ? 2 + number % 2 : 4, 200, number % 3 == 1);
    Possible possible(match);
    while (contains(match.state.alive, 0) && match.state.phase != Phase::over) {
      if (match.rules.turn(match.state).seat == 0 && match.state.phase != Phase::challenge) {
        ASSERT_NO_FATAL_FAILURE(expect_the_odds_of(possible, match, rng));
      }
      const std::size_t known = match.logs.of(0).size();
      match.apply(leisurely_move(match, rng));
      possible.follow(known);
    }
  }
}

TEST(CoupResample, SucceedsInLongMatchesAtTheFullestTable) {
  Rng rng(9);
  for (int number = 0; number < 12; number += 5) {
    Scripted match(most_players);
    while (match.state.phase != Phase::over) {
      if (const Seat seat = match.rules.turn(match.state).seat; seat != no_seat) {
        const Coup::State guess = match.resample(seat, rng);
        Cards counted = guess.deck;
        for (Seat other = 0; other < most_players; ++other) {
          for (const Card card : all_cards)
            counted[card] += guess.hands[other][card] + guess.lost[other][card];
        }
        ASSERT_EQ(counted, (Cards{3, 3, 3, 3, 3}));
      }
      const bool is_calm = match.state.phase == Phase::challenge && match.state.turn < number;
      match.apply(is_calm ? pass : leisurely_move(match, rng));
    }
  }
}

}  // namespace
}  // namespace agon::coup
