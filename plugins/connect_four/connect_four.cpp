// Setting Connect Four up, and putting it into words.
#include "connect_four.hpp"

#include <algorithm>

namespace agon::connect_four {
namespace {

// Limit (Games): `connect_four`: columns × (rows + 1)
constexpr int most_bits = 128;

}  // namespace

ConnectFour::ConnectFour(Params& params) {
  const int columns = params.integer("columns", 7, {1, 20}, "The board's width");
  const int rows = params.integer("rows", 6, {1, 20}, "The board's height");
  const int connect = params.integer("connect", 4, {2, 20}, "How many in a line win");
  const int bits = columns * (rows + 1);
  if (bits > most_bits) {
    params.reject("",
                  concat("a board of ", columns, " by ", rows, " is too large: columns × (rows ",
                         "+ 1) is past the limit of ", most_bits));
    return;
  }
  empty_ = {.columns = static_cast<std::uint8_t>(columns),
            .rows = static_cast<std::uint8_t>(rows),
            .connect = static_cast<std::uint8_t>(connect),
            .free_cells = static_cast<std::int16_t>(columns * rows)};
  is_wide_ = bits > 64;
  wide_lines_ = Lines<WideBits>(empty_);
  if (!is_wide_) lines_ = Lines<std::uint64_t>(empty_);
}

Facts ConnectFour::facts() const {
  constexpr int most_cells_solved = 16;
  // About 5 ms a move. A step takes longer with longer lines, and on a wide board.
  const int steps = (is_wide_ ? 60'000 : 160'000) / std::max<int>(empty_.connect, 4);
  const Value search =
      Value::map({{"type", "minimax"}, {"depth", empty_.free_cells}, {"steps", steps}});
  return {.constant_sum = 1,
          .most_choices = empty_.columns,
          .most_turns = empty_.free_cells,
          .strongest = {empty_.free_cells <= most_cells_solved ? "optimal" : search},
          .rules = rules()};
}

void ConnectFour::describe_move(Move column, Fields& fields) const {
  fields.add("column", column, "From 1, at the left");
}

void ConnectFour::describe(const View& view, Fields& fields) const {
  Value board = Value::list();
  for (int row = view.rows; row >= 1; --row) {
    Value cells = Value::list();
    for (int column = 1; column <= view.columns; ++column) {
      const Seat owner = view.owner(column, row);
      cells.push(owner == no_seat ? Value() : Value(owner));
    }
    board.push(std::move(cells));
  }
  fields.add("board", board,
             "The rows from the top, each from the left: the seat whose disc lies there, or null");
}

std::string ConnectFour::draw(const View& view) const {
  std::string text;
  for (int row = view.rows; row >= 1; --row) {
    for (int column = 1; column <= view.columns; ++column) {
      text += {' ', ' ', ".XO"[view.owner(column, row) + 1]};
    }
    text += "\n";
  }
  for (int column = 1; column <= view.columns; ++column) {
    text += concat(column < 10 ? "  " : " ", column);
  }
  return text + "\nSeat 0 has X, and seat 1 has O.\n";
}

}  // namespace agon::connect_four
