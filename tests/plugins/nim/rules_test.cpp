#include "positions.hpp"

namespace agon::nim {
namespace {

using namespace test;

std::vector<std::string> first_moves(const AnyGame& played) {
  std::vector<std::string> names;
  for (const Move move : moves_in(played, played.start())) {
    names.push_back(played.move_name(0, move));
  }
  return names;
}

std::vector<Ratio> payoffs_after_one_move(std::string_view spec) {
  const AnyGame played = game(spec);
  std::vector<Ratio> payoffs(2);
  played.payoffs(after(played, played.start(), take(1, 0)), payoffs);
  return payoffs;
}

TEST(NimRules, ARandomMoveIsDrawnFromTheListOnEitherSideOfEachShortcut) {
  for (const char* rows : {"[0, 127]", "[1, 0, 127]", "[255, 255, 1]", "[0, 9, 0, 1, 5, 0, 2, 7]",
                           "[3, 0, 1, 4, 1, 5, 9, 2, 6]"}) {
    const AnyGame played = game(concat("{type: nim, rows: ", rows, "}"));
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Rng rng(seed);
      for (Position position = played.start(); !played.turn(position).is_over();) {
        const auto moves = moves_in(played, position);
        const Move listed = Rng(rng).pick(moves);
        ASSERT_EQ(played.random_move(position, played.turn(position).seat, rng), listed) << rows;
        played.apply(position, listed);
        ASSERT_EQ(moves_in(played, position).size(), moves.size() - coins_of(listed)) << rows;
      }
    }
  }
}

TEST(NimRules, EveryVariantConforms) {
  for (const char* spec :
       {"nim", "{type: nim, rows: [0, 7, 255], max_take: 3, misere: true}", "nim_paper",
        "{type: nim_paper, crosses: 1}", "{type: nim_paper, crosses: 75, max_take: 2}",
        "{type: nim_paper, board: 'xxxxx|x', misere: true}"}) {
    EXPECT_TRUE(conforms(spec, {.matches = 40})) << spec;
  }
}

TEST(NimRules, AMoveTakesUpToMaxTakeFromOneRow) {
  EXPECT_EQ(first_moves(game("{type: nim, rows: [1, 0, 5], max_take: 2}")),
            (std::vector<std::string>{"take 1 from 1", "take 1 from 3", "take 2 from 3"}));
}

TEST(NimRules, AnEmptiedRowKeepsItsPlace) {
  const AnyGame nim = game("nim");
  const Position position = after(nim, nim.start(), take(2, 1));
  EXPECT_EQ(nim.describe_view(position.data()).to_json(),
            Value::map({{"rows", Rows{1, 0, 3, 4, 5}}}).to_json());
}

TEST(NimRules, TheLastCoinWinsButLosesInMisere) {
  EXPECT_EQ(payoffs_after_one_move("{type: nim, rows: [1]}"), (std::vector<Ratio>{1, 0}));
  EXPECT_EQ(payoffs_after_one_move("{type: nim, rows: [1], misere: true}"),
            (std::vector<Ratio>{0, 1}));
}

TEST(NimRules, AGameWithoutCoinsIsRefused) {
  EXPECT_TRUE(mentions(refusal_of([] { game("{type: nim, rows: [0, 0]}"); }), "no coin"));
}

TEST(NimRules, RandomPlayTakesAHarmonicNumberOfMovesPerRow) {
  // H(1) + ... + H(5)
  EXPECT_NEAR(lab().simulate(game("nim"), {strategy("random", game("nim"))}, 100'000).moves.mean,
              8.7, 0.02);
}

TEST(PaperRules, AStrokeIsAnyUnbrokenRun) {
  EXPECT_EQ(first_moves(game("{type: nim_paper, board: xxx, max_take: 2}")),
            (std::vector<std::string>{"take 1 from 1", "take 2 from 1", "take 1 from 1 after 1",
                                      "take 2 from 1 after 1", "take 1 from 1 after 2"}));
}

TEST(PaperRules, AStrokeInTheMiddleSplitsItsCorridor) {
  const AnyGame paper = game("{type: nim_paper, board: 'xx|xxxxxx|x'}");
  EXPECT_EQ(rows_in(after(paper, paper.start(), take(2, 1, 1))), (Rows{2, 1, 3, 1}));
  EXPECT_EQ(rows_in(after(paper, paper.start(), take(2, 1, 4))), (Rows{2, 4, 1}));
  EXPECT_EQ(rows_in(after(paper, paper.start(), take(2, 0))), (Rows{6, 1}));
}

TEST(PaperRules, EveryStrokeIsFollowedByTheBoard) {
  const AnyGame paper = game("{type: nim_paper, board: 'xx|xxxxxxxxxx'}");
  Position position = paper.start();
  Logs logs(2);
  paper.apply(position, take(1, 1, 8), &logs);
  EXPECT_EQ(paper.narrate_event(logs.of(1).back()), "The board is xx|xxxxxxxx|x");
}

TEST(PaperRules, LineBreaksAreWallsAndSpacesAreNothing) {
  EXPECT_EQ(rows_in(game(R"({type: nim_paper, board: "|x X x||xx|\r\nx\n"})").start()),
            (Rows{3, 2, 1}));
}

TEST(PaperRules, ABadBoardIsRefusedWithItsCause) {
  const auto refusal = [](const std::string& board) {
    return refusal_of([&] { game("{type: nim_paper, board: '" + board + "'}"); });
  };
  EXPECT_TRUE(mentions(refusal("xx-x"), "a wall as |"));
  EXPECT_TRUE(mentions(refusal("||"), "no cross"));
  EXPECT_TRUE(mentions(refusal(std::string(most_crosses + 1, 'x')), "96 crosses at most"));
  EXPECT_TRUE(
      conforms("{type: nim_paper, board: " + std::string(most_crosses, 'x') + "}", {.matches = 3}));
}

TEST(PaperRules, NewBoardsHaveAboutTheCrossesAskedFor) {
  for (const int crosses : {5, 20, 75}) {
    const AnyGame paper = game(concat("{type: nim_paper, crosses: ", crosses, "}"));
    Rng rng(1);
    double mean = 0;
    for (int deal = 0; deal < 1000; ++deal) {
      Position position = paper.start();
      while (paper.turn(position).is_chance()) paper.apply(position, paper.sample(position, rng));
      mean += view_in(position).coins_left / 1000.0;
    }
    EXPECT_NEAR(mean, crosses, 1);
  }
}

}  // namespace
}  // namespace agon::nim
