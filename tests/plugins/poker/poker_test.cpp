#include <algorithm>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// A hand played from a script of cards and moves.
class Hand {
 public:
  Hand(std::string_view name, const std::vector<std::string>& script) : game_(game(name)) {
    const std::vector<std::string> cards{"J", "Q", "K"};
    for (const std::string& word : script) {
      const bool is_card = game_.turn(position_).is_chance();
      const std::vector<std::string> names = is_card ? cards : offered();
      const auto place = static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
      if (place == names.size()) throw Error(word + " is not possible here");
      game_.apply(position_, is_card ? static_cast<Move>(place) : moves_[place], &logs_);
    }
  }

  std::vector<std::string> offered() {
    const Seat seat = game_.turn(position_).seat;
    game_.moves(position_, seat, moves_);
    std::vector<std::string> names;
    for (const Move move : moves_) names.push_back(game_.move_name(seat, move));
    return names;
  }

  Ratio first_seat_wins() const {
    if (!game_.turn(position_).is_over()) throw Error("the hand is not over");
    std::array<Ratio, 2> payoffs;
    game_.payoffs(position_, payoffs);
    return payoffs[0];
  }

  std::string seen_by(Seat seat) const {
    std::vector<std::string> lines;
    for (const Event& event : logs_.of(seat)) lines.push_back(game_.narrate_event(event));
    return joined(lines);
  }

 private:
  AnyGame game_;
  Position position_ = game_.start();
  MoveBuffer moves_ = game_.move_buffer();
  Logs logs_{2};
};

Hand kuhn(const std::vector<std::string>& script) { return {"kuhn_poker", script}; }
Hand leduc(const std::vector<std::string>& script) { return {"leduc_poker", script}; }

TEST(Poker, BothGamesConform) {
  EXPECT_TRUE(conforms("kuhn_poker"));
  EXPECT_TRUE(conforms("leduc_poker"));
}

TEST(Poker, TheHigherCardTakesWhatTheOtherPutIn) {
  EXPECT_EQ(kuhn({"K", "J", "check", "check"}).first_seat_wins(), 1);
  EXPECT_EQ(kuhn({"J", "Q", "check", "bet", "call"}).first_seat_wins(), -2);
}

TEST(Poker, AFoldLosesOnlyWhatWasPutIn) {
  EXPECT_EQ(kuhn({"J", "K", "bet", "fold"}).first_seat_wins(), 1);
  EXPECT_EQ(leduc({"K", "J", "bet", "raise", "fold"}).first_seat_wins(), -3);
}

TEST(Poker, FoldingIsOfferedOnlyAgainstABetAndABetIsRaisedOnceAtMost) {
  EXPECT_EQ(joined(leduc({"J", "Q", "check"}).offered()), "check, bet");
  EXPECT_EQ(joined(leduc({"J", "Q", "bet"}).offered()), "fold, call, raise");
  EXPECT_EQ(joined(leduc({"J", "Q", "bet", "raise"}).offered()), "fold, call");
  EXPECT_EQ(joined(kuhn({"J", "Q", "bet"}).offered()), "fold, call");
}

TEST(Poker, APairBeatsAKingAndBetsDoubleInTheSecondRound) {
  EXPECT_EQ(leduc({"J", "K", "bet", "raise", "call", "J", "check", "bet", "raise", "call"})
                .first_seat_wins(),
            1 + 4 + 8);
}

TEST(Poker, EqualCardsSplitThePot) {
  EXPECT_EQ(leduc({"Q", "Q", "bet", "call", "K", "bet", "call"}).first_seat_wins(), 0);
}

TEST(Poker, CardsAreShownAtAShowdownButNotAfterAFold) {
  EXPECT_EQ(kuhn({"J", "K", "bet", "fold"}).seen_by(1), "gets a king, bet, fold");
  EXPECT_EQ(kuhn({"J", "K", "bet", "call"}).seen_by(1),
            "gets a king, bet, call, shows a jack, shows a king");
}

TEST(Poker, RandomLeducLastsAsLongAsCounted) {
  // A round takes 5/2 moves, and ends in a fold with 3/8.
  const AnyGame played = game("leduc_poker");
  const Estimate moves = lab().simulate(played, {strategy("random", played)}, 200'000).moves;
  EXPECT_NEAR(moves.mean, 2.5 * (1 + 5.0 / 8), 4 * moves.standard_error);
}

}  // namespace
}  // namespace agon::test
