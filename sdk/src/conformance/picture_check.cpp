#include <agon/picture.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "checks.hpp"

namespace agon::conformance {
namespace {

void collect_carried(const Picture& item, std::set<Move>& carried) {
  if (item.move) carried.insert(*item.move);
  for (const Picture& inner : item.items) collect_carried(inner, carried);
}

bool can_name(const AnyGame& game, Seat seat, Move move) {
  try {
    return !game.move_name(seat, move).empty();
  } catch (const Error&) {
    return false;
  }
}

/// Rules that keep a state to themselves could draw its secrets.
void require_picture_of_view_alone(const Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  const Asked asked(playing, rng);
  const Picture first = detail::picture_of(game, asked.situation());
  Playing other(game);
  while (!other.turn().is_over() && other.steps().size() < playing.steps().size()) {
    other.take(other.random_step(rng));
  }
  for (Seat seat = 0; seat < game.seats(); ++seat) other.view(seat);
  if (first == detail::picture_of(game, asked.situation())) return;
  playing.fail(concat("one view gave seat ", asked.seat,
                      " two pictures; draw from the view and log alone, and keep nothing outside "
                      "the state"));
}

}  // namespace

void check_picture(Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  int turns_with_moves = 0;
  bool carried_a_legal_move = false;
  const auto draw = [&](Seat seat) {
    const ViewBuffer view = playing.view(seat);
    const std::vector<Move> legal =
        contains(playing.turn().movers, seat) ? playing.moves(seat) : std::vector<Move>();
    std::set<Move> carried;
    collect_carried(
        detail::picture_of(game, {seat, view.data(), playing.log(seat), std::span(legal)}),
        carried);
    if (legal.empty() || carried.empty()) return;
    ++turns_with_moves;
    for (const Move move : legal) carried_a_legal_move |= carried.erase(move) != 0;
    for (const Move move : carried) {
      if (can_name(game, seat, move)) continue;
      playing.fail(concat("seat ", seat, "'s picture plays ", move, ", which is no move"));
    }
  };
  walk(playing, rng, [&] {
    if (!is_spot_check(playing, rng, 20)) return;
    if (playing.turn().movers != nobody) {
      draw(any_mover(playing.turn(), rng));
      if (is_spot_check(playing, rng, 2)) require_picture_of_view_alone(playing, rng);
    }
    draw(static_cast<Seat>(rng.below(game.seats())));
  });
  for (Seat seat = 0; seat < game.seats(); ++seat) draw(seat);
  constexpr int enough_turns = 4;
  if (turns_with_moves >= enough_turns && !carried_a_legal_move) {
    playing.fail("the picture plays moves, but never a legal one; give plays() what moves() adds");
  }
}

}  // namespace agon::conformance
