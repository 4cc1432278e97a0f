#include "connect_four.hpp"

#include "support/workbench.hpp"

namespace agon::test {
namespace {

using connect_four::ConnectFour;

std::int64_t count_lines_of_play(const ConnectFour& rules, const ConnectFour::State& state,
                                 int depth) {
  if (depth == 0) return 1;
  if (rules.turn(state).is_over()) return 0;
  MoveBuffer moves(state.columns);
  rules.moves(state, state.mover, moves);
  std::int64_t count = 0;
  for (const Move move : moves) {
    ConnectFour::State next = state;
    rules.apply(next, move);
    count += count_lines_of_play(rules, next, depth - 1);
  }
  return count;
}

bool has_line_by_looking(const ConnectFour::State& board, Seat seat) {
  for (int cell = 0; cell < board.columns * board.rows; ++cell) {
    for (const auto& [across, up] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
      int length = 0;
      for (int column = 1 + cell / board.rows, row = 1 + cell % board.rows;
           column <= board.columns && row >= 1 && row <= board.rows &&
           board.owner(column, row) == seat;
           column += across, row += up) {
        ++length;
      }
      if (length >= board.connect) return true;
    }
  }
  return false;
}

TEST(ConnectFour, ConformsOnNarrowAndWideBoards) {
  EXPECT_TRUE(conforms("connect_four"));
  EXPECT_TRUE(conforms("{type: connect_four, columns: 16, rows: 7, connect: 5}", {.matches = 20}));
  EXPECT_TRUE(conforms("{type: connect_four, columns: 1, rows: 1}", {.matches = 20}));
  EXPECT_TRUE(mentions(refusal_of([] { game("{type: connect_four, columns: 12, rows: 12}"); }),
                       "limit of 128"));
}

TEST(ConnectFour, OnlyAFullColumnCutsTheFirstSevenMoves) {
  const auto rules = make<ConnectFour>();
  EXPECT_EQ(count_lines_of_play(rules, rules.start(), 7), 823'543 - 7);
}

TEST(ConnectFour, AMatchIsWonJustWhenALineIsThereAndTheEstimateSeesItComing) {
  Rng rng(1);
  for (const char* board : {"{}", "{columns: 8, rows: 7}", "{columns: 16, rows: 7, connect: 5}",
                            "{columns: 3, rows: 20, connect: 3}", "{columns: 9, rows: 1}"}) {
    const auto rules = make<ConnectFour>(board);
    for (int match = 0; match < 30; ++match) {
      for (auto state = rules.start(); !rules.turn(state).is_over();) {
        const Seat mover = state.mover;
        MoveBuffer moves(state.columns);
        rules.moves(state, mover, moves);
        bool can_win = false;
        for (const Move move : moves) {
          auto next = state;
          rules.apply(next, move);
          can_win = can_win || next.winner == mover;
        }
        std::array<double, 2> guesses{};
        rules.estimate(state, guesses);
        ASSERT_EQ(guesses[mover] > 0.99, can_win) << rules.draw(state);
        rules.apply(state, moves.draw(rng));
        ASSERT_EQ(state.winner == mover, has_line_by_looking(state, mover)) << rules.draw(state);
      }
    }
  }
}

TEST(ConnectFour, BotsGetTheRowsFromTheTop) {
  const AnyGame board = game("{type: connect_four, columns: 3, rows: 2}");
  Position position = board.start();
  for (const Move column : {1, 1, 3}) board.apply(position, column);
  EXPECT_EQ(board.describe_view(position.data())["board"].to_json(), "[[1,null,null],[0,null,0]]");
}

}  // namespace
}  // namespace agon::test
