// What all the strategies agree on: whom to attack, which cards to keep, and how to play a hand.
#pragma once

#include <agon/games/coup.hpp>

namespace agon::coup {

/// The seats still in, without one's own and without `allies`.
constexpr Seats rivals_of(const View& view, Seats allies = nobody) {
  return view.alive & ~only(view.seat) & ~allies;
}

/// The one of `seats` with the most cards, then coins, then the next to the left; or `no_seat`.
Seat strongest(const View& view, Seats seats);
/// Those of `seats` who have claimed no card that blocks `action`.
Seats undefended(const View& view, Seats seats, Verb action);
/// Whether the action under way takes one's last card unless it is stopped.
bool faces_death(const View& view);
/// Blocks the action under way with a card held, or else with one of `cards`, or passes.
Move answer_with(const View& view, const Cards& cards);

/// The action of a player who holds `cards`, or says so.
Move action_with(const View& view, const Cards& cards, Seats rivals);
/// Of the moves that lose or return cards, the one that leaves the best hand.
Move best_discard(const View& view, std::span<const Move> moves);

}  // namespace agon::coup
