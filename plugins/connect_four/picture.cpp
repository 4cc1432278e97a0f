#include <agon/picture.hpp>

#include "connect_four.hpp"

namespace agon::connect_four {

std::string ConnectFour::rules() const {
  return concat(
      "The board stands upright, with ", counted(empty_.columns, "column"), " and ",
      counted(empty_.rows, "row"),
      ". In turn, each of two players drops a disc into a column that has room, where it falls to "
      "the lowest free cell.\n\nWhoever first has ",
      empty_.connect,
      " discs in an unbroken line, across, upright or slanting, wins. If the board fills up "
      "without such a line, the match is a draw.");
}

void ConnectFour::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const auto disc = [](Seat seat) {
    return Picture::coin(seat == 0 ? "X" : "O").in(Picture::colour_of(seat));
  };
  const auto last = seen.log().empty() ? std::nullopt : seen.log().back().as<Moved>();
  Picture board = Picture::grid(view.columns);
  for (int row = view.rows; row >= 1; --row) {
    for (int column = 1; column <= view.columns; ++column) {
      const Seat owner = view.owner(column, row);
      if (owner == no_seat) {
        board.add(Picture::slot().plays(drop(column)));
      } else {
        const bool is_top = row == view.rows || view.owner(column, row + 1) == no_seat;
        board.add(disc(owner).marked(is_top && last && last->move == drop(column)));
      }
    }
  }
  for (int column = 1; column <= view.columns; ++column) board.add(Picture::cell(concat(column)));
  Picture players = Picture::row();
  for (const Seat seat : {0, 1}) {
    players.add(Picture::player(seat, {disc(seat).small()})
                    .marked(turn(view).seat == seat || view.winner == seat));
  }
  table.add(players).add(board);
}

}  // namespace agon::connect_four
