#include "werewolf.hpp"

#include <algorithm>

namespace agon::werewolf {
namespace {

using State = Werewolf::State;

/// The first of `seats` round the table from `seat` on.
Seat next_from(Seat seat, Seats seats) {
  const Seats later = seats & ~first_seats(seat);
  return lowest(later != nobody ? later : seats);
}

Seats most_named(Seats voters, std::span<const Move> by_seat) {
  std::array<std::uint8_t, max_seats> votes{};
  Seats named = nobody;
  for (const Seat voter : EachSeat(voters)) {
    const Act act = Act::of(by_seat[voter]);
    if (act.kind == Act::pass) continue;
    ++votes[act.target];
    named |= only(act.target);
  }
  return highest(named, [&](Seat seat) { return votes[seat]; });
}

/// Lovers of whom one is a wolf are a side of their own.
Seats mixed_pair(const State& state) {
  return count(state.lovers & state.cast.wolves) == 1 ? state.lovers : nobody;
}

}  // namespace

Werewolf::Werewolf(Params& params) : setup(params, {2, max_seats}, 1) {
  const std::vector<std::string> special(role_names.begin(), role_names.begin() + special_roles);
  const Value roles = params.value("roles", Shape::list(Shape::choice(special), {0, special_roles}),
                                   Value::list(), "Special roles, each taking a villager's place");
  for (const Value& role : roles.items()) {
    if (++cards[std::ranges::find(special, role.as_text()) - special.begin()] == 2) {
      params.reject("roles", concat("there is only one ", role, "; name each role once"));
    }
  }
  const int villagers = setup.players - setup.wolves - static_cast<int>(roles.size());
  if (params.ok() && villagers < 0) {
    params.reject("roles", concat(counted(setup.wolves, "wolf", "wolves"), " and ",
                                  counted(std::ssize(roles.items()), "special role"), " need ",
                                  setup.players - villagers, " players, not ", setup.players));
  }
  cards[index_of(Role::wolf)] = setup.wolves;
  cards[index_of(Role::villager)] = villagers;
  for (int role = 0; role < std::ssize(cards); ++role) {
    if (cards[role] > 0) roles_in_play |= only(role);
  }
}

Facts Werewolf::facts() const {
  const int players = setup.players;
  const int pairs = has(Role::cupid) ? players * (players - 1) / 2 : 0;
  return {.seats = players,
          .hidden_information = true,
          .most_choices = std::max(pairs, 4 * players + static_cast<int>(role_names.size())),
          .most_turns = (players + 1) * (players + 8),
          .measures = {{"wolves_win", "The share of matches that the wolves win", 0, 1}},
          .strongest = {"werewolf.juror"},
          .rules = rules_in_words()};
}

// Whose turn it is. The night's turns are the same whoever has which role: all the living move in
// secret, though most can only pass.

Turn Werewolf::turn(const State& state) const {
  switch (state.phase) {
    case Phase::deal: {
      const Seat seat = count(state.cast.known);
      return Turn::chance(0, seat).seen_by(only(seat));
    }
    case Phase::binding:
    case Phase::hunt:
    case Phase::potions: return Turn::joint(state.alive).secret();
    case Phase::wolves_lot: return Turn::chance(1, state.day).secret();
    case Phase::shot: return Turn::of(state.cast.holder(Role::hunter));
    case Phase::talk: return Turn::of(state.speaker);
    case Phase::vote: return Turn::joint(state.alive);
    case Phase::village_lot: return Turn::chance(2, state.day);
    case Phase::over: break;
  }
  return Turn::over();
}

/// The talk opens one seat further on each day.
Seat Werewolf::opener(const State& state) const {
  return next_from((state.day - 1) % setup.players, state.alive);
}

int Werewolf::cards_left(const Cast& cast, Role role) const {
  if (role == Role::wolf) return setup.wolves - count(cast.wolves);
  if (role != Role::villager) return cast.holder(role) == no_seat ? cards[index_of(role)] : 0;
  Seats villagers = cast.known & ~cast.wolves;
  for (const Seat holder : cast.holders) villagers = without(villagers, holder);
  return cards[index_of(role)] - count(villagers);
}

void Werewolf::chance(const State& state, Weights& outcomes) const {
  for (const Seat seat : EachSeat(state.in_lot)) outcomes.add(seat);
  if (state.phase != Phase::deal) return;
  for (Move role = 0; role < std::ssize(cards); ++role) {
    outcomes.add(role, cards_left(state.cast, static_cast<Role>(role)));
  }
}

// What a move does.

void Werewolf::apply(State& state, Move move, Events events) const {
  state.in_lot = nobody;
  switch (state.phase) {
    case Phase::deal: return deal(state, static_cast<Role>(move), events);
    case Phase::wolves_lot: return attack(state, move, events);
    case Phase::village_lot: return kill(state, only(move), Died::vote, events);
    case Phase::shot: return kill(state, only(Act::of(move).target), Died::shot, events);
    default:  // Words change nothing but who speaks next.
      state.speaker = static_cast<std::int8_t>(next_from(state.speaker + 1, state.alive));
      if (state.speaker != opener(state)) return;
      state.speaker = no_seat;
      state.phase = Phase::vote;
  }
}

void Werewolf::apply_joint(State& state, std::span<const Move> by_seat, Events events) const {
  const auto act_of = [&](Role role) {
    return state.living(role) != nobody ? Act::of(by_seat[state.cast.holder(role)]) : Act{};
  };
  switch (state.phase) {
    case Phase::binding: return bind(state, act_of(Role::cupid), events);
    case Phase::hunt: return hunt(state, by_seat, events);
    case Phase::potions: return dawn(state, act_of(Role::witch), events);
    default: return vote(state, by_seat, events);
  }
}

void Werewolf::deal(State& state, Role role, Events events) const {
  const Seat seat = count(state.cast.known);
  give(state.cast, seat, role);
  events.tell(seat, Dealt{role}, only(seat));
  if (seat + 1 < setup.players) return;
  events.disclose(no_seat, Met{state.cast.wolves}, state.cast.wolves);
  state.night = setup.first == Setup::First::day;  // As if the other half had just ended.
  state.phase = Phase::binding;
  if (!has(Role::cupid)) move_on(state, events);
}

void Werewolf::bind(State& state, Act act, Events events) const {
  state.lovers = only(act.target) | only(act.second);
  events.disclose(no_seat, Bound{state.lovers}, state.lovers | state.living(Role::cupid));
  move_on(state, events);
}

void Werewolf::hunt(State& state, std::span<const Move> by_seat, Events events) const {
  for (const Seat seer : EachSeat(state.living(Role::seer))) {
    const Seat target = Act::of(by_seat[seer]).target;
    state.inspected |= only(target);
    events.disclose(target, Seen{state.cast.role_of(target)}, only(seer));
  }
  for (const Seat healer : EachSeat(state.living(Role::healer))) {
    state.shielded = static_cast<std::int8_t>(Act::of(by_seat[healer]).target);
  }
  // The lot is drawn even when the wolves agree, or its absence would tell that they do.
  state.in_lot = most_named(state.wolves(), by_seat);
  state.phase = Phase::wolves_lot;
}

void Werewolf::attack(State& state, Seat victim, Events events) const {
  state.victim = static_cast<std::int8_t>(victim);
  events.disclose(victim, Attacked{}, state.wolves() | state.living(Role::witch));
  if (state.living(Role::witch) != nobody) state.shown_to_witch |= only(victim);
  state.phase = Phase::potions;
  if (!has(Role::witch)) dawn(state, Act{}, events);
}

Seats State::toll(Act potions) {
  const bool saved = potions.cures() || (victim == shielded && living(Role::healer) != nobody);
  if (potions.cures()) has_cure = false;
  if (potions.poisons()) has_poison = false;
  return (saved ? nobody : only(victim)) | (potions.poisons() ? only(potions.target) : nobody);
}

void Werewolf::dawn(State& state, Act potions, Events events) const {
  const Seats dead = state.toll(potions);
  state.victim = no_seat;
  events.disclose(no_seat, Dawn{dead});
  kill(state, dead, Died::night, events);
}

void Werewolf::vote(State& state, std::span<const Move> by_seat, Events events) const {
  const Seats condemned = most_named(state.alive, by_seat);
  if (count(condemned) == 1) return kill(state, condemned, Died::vote, events);
  events.tell(no_seat, Tied{condemned});
  state.in_lot = condemned;
  state.phase = Phase::village_lot;
}

/// A lover follows at once, then a dead hunter shoots, and only then is the win judged.
void Werewolf::kill(State& state, Seats seats, Died::Cause cause, Events events) const {
  const Seats hunter = state.living(Role::hunter);
  const auto bury = [&](Seats dead, Died::Cause how) {
    state.alive &= ~dead;
    for (const Seat seat : EachSeat(dead)) {
      events.disclose(seat, Died{state.cast.role_of(seat), how, contains(state.lovers, seat)});
    }
  };
  bury(seats, cause);
  if ((seats & state.lovers) != nobody) bury(state.lovers & state.alive, Died::grief);
  state.phase = Phase::shot;
  if ((hunter & ~state.alive) == nobody || state.alive == nobody) move_on(state, events);
}

void Werewolf::move_on(State& state, Events events) const {
  if (const std::optional<Side> side = winner(state)) {
    state.phase = Phase::over;
    return events.disclose(no_seat, Won{*side});
  }
  state.night = !state.night;
  if (state.night) {
    state.phase = Phase::hunt;
    return events.tell(no_seat, Dusk{});
  }
  events.tell(no_seat, Day{++state.day});
  state.speaker = static_cast<std::int8_t>(opener(state));
  state.phase = Phase::talk;
}

// Who wins.

std::optional<Side> Werewolf::winner(const State& state) const {
  const int wolves = count(state.wolves());
  if (wolves == 0) return Side::village;
  if (state.alive == mixed_pair(state)) return Side::lovers;
  if (setup.wolves_prevail(wolves, count(state.alive) - wolves)) return Side::wolves;
  return std::nullopt;
}

void Werewolf::payoffs(const State& state, std::span<Ratio> payoffs) const {
  const std::optional<Side> side = winner(state);
  const Seats pair = mixed_pair(state);
  const Seats camp = side == Side::wolves ? state.cast.wolves : ~state.cast.wolves;
  const Seats winners = side == Side::lovers ? pair : camp & ~pair & state.cast.known;
  for (const Seat seat : EachSeat(winners)) payoffs[seat] = 1;
}

void Werewolf::measure(const State& state, std::span<double> measures) const {
  measures[0] = winner(state) == Side::wolves ? 1 : 0;
}

// What a seat knows.

View Werewolf::view(const State& state, Seat seat) const {
  const Role role = state.cast.role_of(seat);
  const bool wolf = role == Role::wolf && state.phase != Phase::deal;
  const bool witch = role == Role::witch;
  const Seats known = only(seat) | ~state.alive | (wolf ? state.cast.wolves : nobody) |
                      (role == Role::seer ? state.inspected : nobody);
  const Seats judged = wolf ? everyone : known | (witch ? state.shown_to_witch : nobody);
  const bool knows_lovers =
      role == Role::cupid || (state.lovers & (only(seat) | ~state.alive)) != 0;
  const bool knows_victim = (wolf || witch) && contains(state.alive, seat);
  constexpr std::int8_t unknown = no_seat;
  return {.cast = limited_to(state.cast, known),
          .alive = state.alive,
          .harmless = judged & state.cast.known & ~state.cast.wolves,
          .lovers = knows_lovers ? state.lovers : nobody,
          .role = role,
          .phase = state.phase,
          .day = state.day,
          .victim = knows_victim ? state.victim : unknown,
          .shielded = role == Role::healer ? state.shielded : unknown,
          .has_cure = witch && state.has_cure,
          .has_poison = witch && state.has_poison,
          .night = state.night};
}

}  // namespace agon::werewolf
