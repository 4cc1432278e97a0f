// Sets of seats, and the roles known of them.
#pragma once

#include <agon/games/werewolf.hpp>

namespace agon::werewolf {

/// The set of one seat, or the empty set for `no_seat`.
constexpr Seats set_of(Seat seat) { return seat == no_seat ? nobody : only(seat); }
constexpr int count(Seats seats) { return std::popcount(seats); }
/// Of a set that is not empty.
constexpr Seat lowest(Seats seats) { return std::countr_zero(seats); }
constexpr Seats without(Seats seats, Seat seat) { return seats & ~set_of(seat); }

/// Whom a seat may neither vote for nor harm: the other lover, if it is one.
constexpr Seats beloved_of(Seat seat, Seats lovers) {
  return contains(lovers, seat) ? without(lovers, seat) : nobody;
}

/// The member at `place`, from 0, in rising order.
constexpr Seat nth(Seats seats, int place) {
  for (; place > 0; --place) seats &= seats - 1;
  return lowest(seats);
}

/// `no_seat` if there is none.
constexpr Seat any_of(Seats seats, Rng& rng) {
  return seats == nobody ? no_seat : nth(seats, rng.below(count(seats)));
}

/// Those of `seats` with the highest score.
template <class Score>
constexpr Seats highest(Seats seats, Score score) {
  Seats best = nobody;
  int best_score = 0;
  for (const Seat seat : EachSeat(seats)) {
    const int points = score(seat);
    if (best == nobody || points > best_score) {
      best = nobody;
      best_score = points;
    }
    if (points == best_score) best |= only(seat);
  }
  return best;
}

inline void give(Cast& cast, Seat seat, Role role) {
  cast.known |= only(seat);
  if (role == Role::wolf) cast.wolves |= only(seat);
  if (index_of(role) < special_roles) cast.holders[index_of(role)] = static_cast<std::int8_t>(seat);
}

/// What remains when only the roles of `seats` are known.
inline Cast limited_to(const Cast& cast, Seats seats) {
  Cast part{cast.known & seats, cast.wolves & seats, cast.holders};
  for (std::int8_t& seat : part.holders) {
    if ((set_of(seat) & seats) == nobody) seat = no_seat;
  }
  return part;
}

}  // namespace agon::werewolf
