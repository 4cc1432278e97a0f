// What a seat may do.
#include "werewolf.hpp"

namespace agon::werewolf {
namespace {

/// Calls `offer(kind, targets)` for each kind of move. Cupid's pairs are not among them.
template <class Offer>
void each_offer(const Werewolf& rules, const Werewolf::State& state, Seat seat, Offer offer) {
  constexpr Seats no_target = only(0);
  const Seats others = without(state.alive, seat);
  const Seats unloved = state.alive & ~beloved_of(seat, state.lovers);
  const Seats prey = unloved & ~state.wolves();
  const auto is = [&](Role role) { return state.cast.holder(role) == seat; };
  switch (state.phase) {
    case Phase::hunt:
      if (contains(state.wolves(), seat) && prey != nobody) return offer(Act::attack, prey);
      if (is(Role::seer)) return offer(Act::inspect, others);
      if (is(Role::healer)) return offer(Act::shield, without(state.alive, state.shielded));
      return offer(Act::pass, no_target);
    case Phase::potions:
      offer(Act::pass, no_target);
      if (!is(Role::witch)) return;
      if (state.has_cure) offer(Act::cure, no_target);
      if (state.has_poison) offer(Act::poison, unloved);
      if (state.has_cure && state.has_poison) offer(Act::cure_and_poison, unloved);
      return;
    case Phase::talk:
      offer(Act::pass, no_target);
      offer(Act::claim, rules.roles_in_play);
      offer(Act::accuse, others);
      offer(Act::clear, others);
      if (!rules.has(Role::seer)) return;
      offer(Act::accuse_as_seer, others);
      return offer(Act::clear_as_seer, others);
    case Phase::vote: return offer(Act::vote, others & unloved);
    case Phase::shot: return offer(Act::shoot, others);
    default: return offer(Act::pass, no_target);
  }
}

bool binds(const Werewolf::State& state, Seat seat) {
  return state.phase == Phase::binding && state.cast.holder(Role::cupid) == seat;
}

}  // namespace

void Werewolf::moves(const State& state, Seat seat, Moves& moves) const {
  if (binds(state, seat)) {
    for (Seat second = 1; second < setup.players; ++second) {
      moves.add_range(Act{Act::bind, 0, second}.move(), Act{Act::bind, second - 1, second}.move());
    }
    return;
  }
  each_offer(*this, state, seat, [&](Act::Kind kind, Seats targets) {
    for (const Seat target : EachSeat(targets)) moves.add(Act{kind, target}.move());
  });
}

Move Werewolf::random_move(const State& state, Seat seat, Rng& rng) const {
  if (binds(state, seat)) {
    const Seat one = any_of(state.alive, rng);
    const Seat other = any_of(without(state.alive, one), rng);
    return Act{Act::bind, std::min(one, other), std::max(one, other)}.move();
  }
  int total = 0;
  each_offer(*this, state, seat, [&](Act::Kind, Seats targets) { total += count(targets); });
  int place = rng.below(total);
  Act act;
  each_offer(*this, state, seat, [&](Act::Kind kind, Seats targets) {
    if (place < 0) return;
    const int size = count(targets);
    if (place < size) act = {kind, nth(targets, place)};
    place -= size;
  });
  return act.move();
}

}  // namespace agon::werewolf
