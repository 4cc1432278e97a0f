#include <set>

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

/// Brute force: every position that would have shown seat 0 the same log.
class Possible {
 public:
  explicit Possible(const Scripted& match) : match_(match), states_{match.state} {}

  /// Call it after each step, with the length that the log had before.
  void follow(std::size_t known) {
    const Log news = match_.logs.of(0).subspan(known);
    std::vector<Coup::State> next;
    std::set<Hands> listed;
    Scripted trial = match_;
    for (const Coup::State& state : states_) {
      trial.state = state;
      for (const Move option : options(trial)) {
        trial.state = state;
        trial.logs.restart();
        trial.apply(option);
        if (std::ranges::equal(trial.logs.of(0), news) && listed.insert(trial.state.hands).second) {
          next.push_back(trial.state);
        }
      }
    }
    states_ = std::move(next);
  }

  std::set<Hands> hands() const {
    std::set<Hands> all;
    for (const Coup::State& state : states_) all.insert(state.hands);
    return all;
  }

 private:
  static std::vector<Move> options(const Scripted& trial) {
    std::vector<Move> list;
    if (trial.rules.turn(trial.state).is_chance()) {
      for (const WeightedMove& card : trial.cards()) list.push_back(card.move);
    } else {
      for (const Move move : trial.moves()) list.push_back(move);
    }
    return list;
  }

  const Scripted& match_;
  std::vector<Coup::State> states_;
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

TEST(CoupResample, GivesThePositionsThatFitTheLogAndNoOthers) {
  Rng rng(5);
  int covered = 0;
  for (int number = 0; number < 42; ++number) {
    Scripted match(number < 40 ? 2 + number % 2 : 4);
    Possible possible(match);
    while (contains(match.state.alive, 0) && match.state.phase != Phase::over) {
      if (match.rules.turn(match.state).seat == 0) {
        const std::set<Hands> fitting = possible.hands();
        const bool are_few = fitting.size() <= 15;
        std::set<Hands> guessed;
        for (int i = 0; i < (are_few ? 2000 : 30) && guessed.size() < fitting.size(); ++i) {
          guessed.insert(match.resample(0, rng).hands);
        }
        ASSERT_TRUE(std::ranges::includes(fitting, guessed));
        ASSERT_TRUE(!are_few || guessed == fitting);
        covered += are_few ? 1 : 0;
      }
      const std::size_t known = match.logs.of(0).size();
      match.apply(leisurely_move(match, rng));
      possible.follow(known);
    }
  }
  EXPECT_GT(covered, 200);
}

TEST(CoupResample, SucceedsInLongMatchesAtTheFullestTable) {
  Rng rng(9);
  for (int number = 0; number < 100; ++number) {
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
