#include <algorithm>
#include <map>

#include "positions.hpp"
#include "theory.hpp"

namespace agon::nim {
namespace {

using namespace test;

/// Plain minimax over a game's own moves, which knows no theory.
class BruteForce {
 public:
  explicit BruteForce(AnyGame game) : game_(std::move(game)) {}

  /// Calls `check` with each position that it meets, and a 1 or 0 for each of its moves.
  template <class Check>
  bool mover_wins(const Position& position, const Check& check) {
    if (game_.turn(position).is_over()) return view_in(position).variant.misere;
    Rows rows = rows_in(position);
    std::sort(rows.begin(), rows.end());
    if (const auto found = known_.find(rows); found != known_.end()) return found->second;
    std::vector<double> wins;
    for (const Move move : moves_in(game_, position)) {
      wins.push_back(mover_wins(after(game_, position, move), check) ? 0 : 1);
    }
    check(position, wins);
    return known_[rows] = std::count(wins.begin(), wins.end(), 1) > 0;
  }

 private:
  AnyGame game_;
  std::map<Rows, bool> known_;
};

std::vector<Move> choices_of(const AnyStrategy& player, const AnyGame& played,
                             const Position& position) {
  const std::vector<Move> moves = moves_in(played, position);
  WeightBuffer weights = played.weight_buffer();
  player.policy({played.turn(position).seat, position.data(), {}, std::span(moves)}, weights);
  std::vector<Move> chosen;
  for (const WeightedMove& choice : weights) chosen.push_back(choice.move);
  return chosen;
}

void expect_perfect(const std::string& spec) {
  SCOPED_TRACE(spec);
  const AnyGame played = game(spec);
  const AnyStrategy perfect = strategy("perfect", played);
  BruteForce(played).mover_wins(played.start(), [&](const Position& position, const auto& wins) {
    const std::vector<Move> moves = moves_in(played, position);
    std::vector<double> values(moves.size());
    check(perfect.extension<MoveValues>()->move_values(
        {played.turn(position).seat, position.data(), {}, std::span(moves)}, std::span(values)));
    ASSERT_EQ(values, wins) << Value(rows_in(position)).to_string();
    const Move chosen = choices_of(perfect, played, position).at(0);
    EXPECT_EQ(wins.at(std::find(moves.begin(), moves.end(), chosen) - moves.begin()),
              *std::max_element(wins.begin(), wins.end()));
  });
}

TEST(Perfect, AgreesWithBruteForceOnEveryMoveOfEveryVariant) {
  for (const char* base :
       {"type: nim, rows: [2, 5, 7, 11]", "type: nim_paper, board: 'xxxxxxxxxxxxx|xxxxxx'"}) {
    for (const char* misere : {"false", "true"}) {
      for (const int max_take : {1, 2, 3, 4, 6, 255}) {
        expect_perfect(concat("{", base, ", misere: ", misere, ", max_take: ", max_take, "}"));
      }
    }
  }
}

TEST(Perfect, WinsEveryNewBoardThatCanBeWon) {
  // Whoever should win a board still does when the other seat moves at random.
  const AnyGame paper = game("{type: nim_paper, misere: true, max_take: 2}");
  const AnyStrategy perfect = strategy("perfect", paper);
  Match both(paper);
  both.seat(0, perfect);
  both.seat(1, perfect);
  for (std::uint64_t deal = 0; deal < 200; ++deal) {
    both.play(deal);
    const Seat winner = both.payoffs()[0] == 1 ? 0 : 1;
    Match alone(paper);
    alone.seat(winner, perfect);
    alone.play(deal);
    EXPECT_EQ(alone.payoffs()[winner], 1) << deal;
  }
}

TEST(Perfect, RefusesASearchThatIsTooLarge) {
  const AnyGame paper = game("{type: nim_paper, crosses: 60, misere: true, max_take: 2}");
  EXPECT_TRUE(mentions(refusal_of([&] { strategy("perfect", paper); }), "up to 50 crosses"));
}

TEST(Theory, KaylesHasItsPublishedValues) {
  const Theory kayles({.max_take = 2, .splits = true}, {most_crosses, most_crosses});
  Rows values;
  for (int crosses = 0; crosses < 12; ++crosses) values.push_back(kayles.grundy_value(crosses));
  EXPECT_EQ(values, (Rows{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6}));
  for (int crosses = 71; crosses + 12 <= most_crosses; ++crosses) {
    EXPECT_EQ(kayles.grundy_value(crosses), kayles.grundy_value(crosses + 12));
  }
}

TEST(Theory, SplittingAloneChangesNoValue) {
  const Theory paper({.splits = true}, {most_crosses, most_crosses});
  for (int crosses = 0; crosses <= most_crosses; ++crosses) {
    EXPECT_EQ(paper.grundy_value(crosses), crosses);
  }
}

TEST(Theory, MaxTakeLeavesTheRemainder) {
  for (const std::int16_t max_take : {1, 3, 254, 255}) {
    const Theory limited({.max_take = max_take}, {most_coins, most_coins});
    for (int coins = 0; coins <= most_coins; ++coins) {
      EXPECT_EQ(limited.grundy_value(coins), coins % (max_take + 1));
    }
  }
}

TEST(Memorised, MovesToEachPatternThatItKnows) {
  const auto choices = [](const Rows& rows) {
    const AnyGame nim = game(concat("{type: nim, rows: ", rows, "}"));
    return choices_of(strategy("memorised", nim), nim, nim.start());
  };
  EXPECT_EQ(choices({0, 9}), std::vector{take(9, 1)});
  EXPECT_EQ(choices({9, 7}), std::vector{take(2, 0)});
  EXPECT_EQ(choices({6, 9, 8, 6}), std::vector{take(1, 1)});
  EXPECT_EQ(choices({9, 2, 1}), std::vector{take(6, 0)});
  EXPECT_EQ(choices({5, 9, 1}), std::vector{take(5, 1)});
  EXPECT_EQ(choices({1, 2, 3, 4, 5}), std::vector{take(1, 0)});
  EXPECT_EQ(choices({2, 4, 7}).size(), 13U) << "2-4-6 is safe, but not one of the five";
}

TEST(Memorised, WinsTheStandardGameAgainstEveryReply) {
  const AnyGame nim = game("nim");
  const AnyStrategy memorised = strategy("memorised", nim);
  const std::function<bool(const Position&)> always_wins = [&](const Position& position) {
    const Turn turn = nim.turn(position);
    if (turn.is_over()) return view_in(position).mover == 1;
    const auto moves =
        turn.seat == 0 ? choices_of(memorised, nim, position) : moves_in(nim, position);
    return std::all_of(moves.begin(), moves.end(),
                       [&](Move move) { return always_wins(after(nim, position, move)); });
  };
  EXPECT_TRUE(always_wins(nim.start()));
}

}  // namespace
}  // namespace agon::nim
