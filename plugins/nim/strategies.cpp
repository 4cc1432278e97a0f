#include "strategies.hpp"

#include <algorithm>

#include "board.hpp"

namespace agon::nim {
namespace {

/// Up to four rows in rising order, with empty ones as the first.
using Pattern = std::array<int, 4>;

bool is_memorised(const Pattern& rows) {
  const bool two_pairs = rows[0] == rows[1] && rows[2] == rows[3];
  return two_pairs || rows == Pattern{0, 1, 2, 3} || rows == Pattern{0, 1, 4, 5} ||
         rows == Pattern{2, 3, 4, 5};
}

bool leaves_pattern(const View& view, Move move) {
  Pattern pattern{};
  std::size_t count = 0;
  const auto add = [&](int coins) {
    if (coins > 0 && count++ < pattern.size()) pattern[count - 1] = coins;
  };
  for (const int part : view.remains(move)) add(part);
  for (int row = 0; row < view.row_count && count <= pattern.size(); ++row) {
    if (row != row_of(move)) add(view.coins[row]);
  }
  if (count > pattern.size()) return false;
  std::sort(pattern.begin(), pattern.end());
  return is_memorised(pattern);
}

}  // namespace

void Perfect::prepare(const AnyGame& game, Lab&) {
  ViewBuffer seen = game.view_buffer();
  game.view(game.start(), 0, seen);
  const View& opening = *static_cast<const View*>(seen.data());
  Theory::Extent extent = Theory::Extent::of(opening);
  if (opening.mover == no_seat) {
    const RandomBoards boards(game.spec()["crosses"].as_int());
    extent = {boards.longest, boards.fullest()};
  }
  theory_ = Theory(opening.variant, extent);
}

Move Perfect::choose(const Decision<View>& decision) const {
  const auto moves = decision.moves();
  const auto win = std::find_if(moves.begin(), moves.end(), theory_.winning_test(decision.view()));
  if (win != moves.end()) return *win;
  const auto rows = decision.view().rows();
  return take(1, static_cast<int>(std::max_element(rows.begin(), rows.end()) - rows.begin()));
}

void Perfect::move_values(const Decision<View>& decision, std::span<double> values) const {
  const auto moves = decision.moves();
  std::transform(moves.begin(), moves.end(), values.begin(), theory_.winning_test(decision.view()));
}

void Memorised::policy(const Decision<View>& decision, Weights& weights) const {
  const View& view = decision.view();
  int nim_sum = 0;
  for (const int coins : view.rows()) nim_sum ^= coins;
  for (const Move move : decision.moves()) {
    // Every pattern has a nim-sum of 0, which rules out most moves quickly.
    const auto [before, after] = view.remains(move);
    const bool may_fit = (nim_sum ^ view.coins[row_of(move)]) == (before ^ after);
    if (may_fit && leaves_pattern(view, move)) weights.add(move);
  }
  if (!weights.empty()) return;
  for (const Move move : decision.moves()) weights.add(move);
}

}  // namespace agon::nim
