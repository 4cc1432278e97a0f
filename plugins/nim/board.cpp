#include "board.hpp"

namespace agon::nim {

View read_board(Params& params) {
  const Value given = params.value(
      "board", Shape::text(), {},
      "A drawing such as xxx|xx|xxxx, in which | and a line break are walls; without it, each "
      "deal draws a new board");
  if (given.is_null()) return {};
  const auto reject = [&](const std::string& why) {
    params.reject("board", why);
    return View{};
  };
  View board;
  bool after_wall = true;
  for (const char sign : given.as_text()) {
    if (sign == '|' || sign == '\n' || sign == '\r') {
      after_wall = true;
    } else if (sign == 'x' || sign == 'X') {
      if (++board.coins_left > most_crosses) {
        return reject(concat("a board holds ", most_crosses, " crosses at most; draw fewer"));
      }
      if (std::exchange(after_wall, false)) ++board.row_count;
      ++board.coins[board.row_count - 1];
    } else if (sign != ' ' && sign != '\t') {
      return reject("draw a cross as x and a wall as | or a line break, as in xxx|xx|xxxx");
    }
  }
  return board.coins_left > 0 ? board : reject("there is no cross to strike; draw some as x");
}

std::string drawing_of(const std::vector<int>& corridors) {
  std::vector<std::string> runs;
  for (const int length : corridors) runs.emplace_back(length, 'x');
  return joined(runs, "|");
}

}  // namespace agon::nim
