// Guesses the secrets: first the roles, then secret moves that explain every night's deaths.
// What was said and voted is not weighed, but no guess has lovers vote for or harm each other.
#include <algorithm>

#include "werewolf.hpp"

namespace agon::werewolf {
namespace {

using State = Werewolf::State;

constexpr int most_guesses = 100'000;

/// What one seat saw of a night.
struct Night {
  Seats alive = nobody;
  Seat victim = no_seat;
  Act own_hunt{};
  Act own_potions{};
  std::optional<Seats> dead{};  ///< Nothing before dawn.
};

std::vector<Night> nights_in(Log log, Seat seat, const View& view, int players) {
  std::vector<Night> nights;
  Seats alive = first_seats(players);
  for (const Event& event : log) {
    if (event.is<Died>()) alive = without(alive, event.seat);
    if (event.is<Dusk>()) nights.push_back({alive});
    if (nights.empty()) continue;
    if (event.is<Attacked>()) nights.back().victim = event.seat;
    if (const auto dawn = event.as<Dawn>()) nights.back().dead = dawn->dead;
    if (const auto moved = event.as<Moved>(); moved && event.seat == seat) {
      const Act act = Act::of(moved->move);
      if (act.kind == Act::inspect || act.kind == Act::shield) nights.back().own_hunt = act;
      if (act.cures() || act.poisons()) nights.back().own_potions = act;
    }
  }
  if (view.phase == Phase::hunt) nights.pop_back();
  return nights;
}

bool voted_for_each_other(Seats lovers, Log log) {
  return lovers != nobody && std::ranges::any_of(log, [&](const Event& event) {
           const Act act = Act::of(event.as<Moved>().value_or(Moved{}).move);
           return act.kind == Act::vote && (only(event.seat) | only(act.target)) == lovers;
         });
}

/// Plays a night again with guessed secret moves.
class NightGuess {
 public:
  NightGuess(State& state, const Night& night, Role own_role, Rng& rng)
      : state_(state), night_(night), own_role_(own_role), rng_(rng) {}

  /// Whether the guess has the outcome that was seen.
  bool fits() {
    state_.alive = night_.alive;
    const Seats dead = night_.dead.value_or(nobody);
    const Seat victim = night_.victim != no_seat ? night_.victim : guess_victim(dead);
    if ((set_of(victim) & prey()) == nobody) return false;
    const bool survives = night_.dead && !contains(dead, victim);
    state_.victim = static_cast<std::int8_t>(victim);
    if (lives(Role::witch)) state_.shown_to_witch |= only(victim);
    if (lives(Role::seer)) state_.inspected |= only(guess_inspected());
    if (lives(Role::healer)) state_.shielded = static_cast<std::int8_t>(guess_shielded(survives));
    if (!night_.dead) return true;
    const Act potions = own_role_ == Role::witch ? night_.own_potions : guess_potions(survives);
    const Seats pair = state_.living(Role::witch) | only(potions.target);
    return !(potions.poisons() && pair == state_.lovers) && state_.toll(potions) == dead;
  }

 private:
  bool lives(Role role) const { return state_.living(role) != nobody; }
  bool can_cure() const { return lives(Role::witch) && state_.has_cure; }
  /// Where a potion is one explanation of several, it is the rarer: a later night may need it.
  bool blames_a_potion() { return rng_.below(count(night_.alive) + 2) < 2; }

  /// A lone wolf spares its lover.
  Seats prey() const {
    const Seats wolves = state_.wolves();
    return night_.alive & ~wolves &
           ~(count(wolves) == 1 ? beloved_of(lowest(wolves), state_.lovers) : nobody);
  }

  Seat guess_victim(Seats dead) {
    const Seats prey = this->prey();
    const Seats shielded = own_role_ == Role::healer ? only(night_.own_hunt.target) : nobody;
    if (const Seats killed = dead & prey & ~shielded) return any_of(killed, rng_);
    const bool shield_held = night_.dead && (shielded & prey) != nobody;
    return any_of(shield_held && !(can_cure() && blames_a_potion()) ? shielded : prey, rng_);
  }

  Seat guess_inspected() {
    if (own_role_ == Role::seer) return night_.own_hunt.target;
    return any_of(night_.alive & ~state_.living(Role::seer), rng_);
  }

  Seat guess_shielded(bool survives) {
    if (own_role_ == Role::healer) return night_.own_hunt.target;
    const Seats allowed = without(night_.alive, state_.shielded);
    const bool cured =
        own_role_ == Role::witch ? night_.own_potions.cures() : can_cure() && blames_a_potion();
    if (survives && !cured && contains(allowed, state_.victim)) return state_.victim;
    const Seats missing = without(allowed, state_.victim);
    return any_of(night_.dead && !survives && missing != nobody ? missing : allowed, rng_);
  }

  Act guess_potions(bool survives) {
    const bool shielded = lives(Role::healer) && state_.shielded == state_.victim;
    const bool cures = survives && !shielded && can_cure();
    const Seats poisoned = shielded ? *night_.dead : without(*night_.dead, state_.victim);
    if (poisoned == nobody || !lives(Role::witch) || !state_.has_poison) {
      return {cures ? Act::cure : Act::pass};
    }
    return {cures ? Act::cure_and_poison : Act::poison, lowest(poisoned)};
  }

  State& state_;
  const Night& night_;
  Role own_role_;
  Rng& rng_;
};

}  // namespace

State Werewolf::guess_roles(const View& view, Seat seat, Rng& rng) const {
  State state{.cast = view.cast, .lovers = view.lovers};
  const auto unknown = [&] { return first_seats(setup.players) & ~state.cast.known; };
  while (cards_left(state.cast, Role::wolf) > 0) {
    give(state.cast, any_of(unknown() & ~view.harmless, rng), Role::wolf);
  }
  for (int index = 0; index < special_roles; ++index) {
    const auto role = static_cast<Role>(index);
    if (cards_left(state.cast, role) > 0) give(state.cast, any_of(unknown(), rng), role);
  }
  state.cast.known = first_seats(setup.players);
  // Lovers that the seat does not know of are two others, and alive.
  if (has(Role::cupid) && view.phase > Phase::binding && view.lovers == nobody) {
    const Seats others = without(view.alive, seat);
    const Seat one = any_of(others, rng);
    state.lovers = set_of(one) | set_of(any_of(without(others, one), rng));
  }
  return state;
}

State Werewolf::resample(const View& view, Seat seat, Log log, Rng& rng) const {
  const std::vector<Night> nights = nights_in(log, seat, view, setup.players);
  for (int guess = 0; guess < most_guesses; ++guess) {
    State state = guess_roles(view, seat, rng);
    if (voted_for_each_other(state.lovers, log)) continue;
    const auto fits = [&](const Night& night) {
      return NightGuess(state, night, view.role, rng).fits();
    };
    if (!std::all_of(nights.begin(), nights.end(), fits)) continue;
    state.alive = view.alive;
    state.phase = view.phase;
    state.day = view.day;
    state.night = view.night;
    if (view.phase != Phase::potions) state.victim = no_seat;
    if (view.phase == Phase::talk) state.speaker = static_cast<std::int8_t>(seat);
    return state;
  }
  throw Error("no roles and night moves explain this log of werewolf");
}

}  // namespace agon::werewolf
