// What people are shown of both kinds of Nim: their pictures, and their rules in words.
#include <agon/picture.hpp>

#include "nim.hpp"
#include "paper.hpp"

namespace agon::nim {
namespace {

std::optional<Event> last_move_in(Log log) {
  const auto last = std::find_if(log.rbegin(), log.rend(), std::mem_fn(&Event::is<Moved>));
  return last == log.rend() ? std::nullopt : std::optional(*last);
}

Picture both_players(const Decision<View>& seen) {
  const View& view = seen.view();
  const auto last = last_move_in(seen.log());
  const bool is_over = last && view.coins_left == 0;
  Picture players = Picture::row();
  for (const Seat seat : {0, 1}) {
    const bool stands_out = seat == (is_over ? winner(view) : view.mover);
    std::string note = is_over ? "lost" : "waiting";
    if (last && last->seat == seat) note = concat("took ", coins_of(last->as<Moved>()->move));
    if (stands_out) note = is_over ? "won" : "to move";
    players.add(Picture::player(seat).marked(stands_out).noted(note));
  }
  return players;
}

std::string limit_and_goal(const Variant& variant, const char* verb, const char* piece) {
  return concat(
      variant.max_take < most_coins ? concat(", but no more than ", variant.max_take) : "",
      ".\n\nWhoever ", verb, " the last ", piece, variant.misere ? " loses." : " wins.");
}

Picture goal_of(const View& view, const char* piece) {
  return Picture::label(concat("The last ", piece, view.variant.misere ? " loses" : " wins"))
      .small();
}

}  // namespace

void Nim::picture(const Decision<View>& seen, Picture& table) const {
  constexpr int most_coins_drawn = 400, most_large_coins = 70;
  const View& view = seen.view();
  const auto last = last_move_in(seen.log());
  const Move taken = last ? last->as<Moved>()->move : take(0, 0);
  table.add(both_players(seen));
  // While they fit, the places of taken coins stay, so that the others do not move.
  const View& places = opening.coins_left <= most_large_coins ? opening : view;
  if (places.coins_left > most_coins_drawn) {
    Picture counts = Picture::row();
    for (int row = 0; row < view.row_count; ++row) {
      counts.add(Picture::coin(concat(view.coins[row])).noted(concat("row ", row + 1)));
    }
    table.add(counts);
    return;
  }
  for (int row = 0; row < view.row_count; ++row) {
    Picture heap = Picture::heap().noted(concat(row + 1));
    const int coins = view.coins[row];
    for (int place = 0; place < places.coins[row]; ++place) {
      const bool was_last = row == row_of(taken) && place < coins + coins_of(taken);
      heap.add(place < coins ? Picture::coin().plays(take(coins - place, row))
                             : Picture::slot().marked(was_last));
    }
    table.add(heap);
  }
  if (!seen.moves().empty()) table.add(Picture::label("Touch a coin to take it and all after it"));
  table.add(goal_of(view, "coin"));
}

std::string Nim::rules_in_words() const {
  std::vector<std::string> counts;
  for (const int coins : opening.rows()) counts.push_back(concat(coins));
  return concat("Coins lie in ", counts.size() == 1 ? "a row" : "rows", " of ", listed(counts),
                ". Two players take turns. A turn takes one or more coins from a single row",
                limit_and_goal(opening.variant, "takes", "coin"));
}

void Paper::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const bool is_asked = !seen.moves().empty();
  Picture board = is_asked
                      ? Picture::menu("Touch the stroke's first cross, and then its last below")
                      : Picture::row();
  for (int row = 0; row < view.row_count; ++row) {
    Picture corridor = Picture::heap();
    for (int first = 0; first < view.coins[row]; ++first) {
      const int longest = std::min<int>(view.coins[row] - first, view.variant.max_take);
      Picture ends = Picture::row();
      for (int length = 1; is_asked && length <= longest; ++length) {
        ends.add(Picture::cross().noted(concat(length)).plays(take(length, row, first)));
      }
      corridor.add(is_asked ? Picture::option(Picture::cross(), ends)
                                  .noted(concat("corridor ", row + 1, ", cross ", first + 1))
                            : Picture::cross());
    }
    board.add(corridor);
  }
  table.add(both_players(seen)).add(board).add(goal_of(view, "cross"));
}

std::string Paper::rules_in_words() const {
  return concat("Crosses stand in corridors between walls",
                opening_.coins_left == 0 ? ", drawn anew for each match" : "",
                ". Two players take turns. A stroke in the middle of a corridor splits it in two. "
                "A turn strikes an unbroken run of one or more crosses in a single corridor",
                limit_and_goal(opening_.variant, "strikes", "cross"));
}

}  // namespace agon::nim
