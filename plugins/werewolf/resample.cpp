// Guesses the secrets: first the roles, then secret moves that explain every night's deaths.
//
// A guess is drawn as if nobody were in love and the healer could shield one seat twice running,
// which is easy to do with exact odds. Its weight then says how much likelier it is under the
// rules.
#include <algorithm>

#include "werewolf.hpp"

namespace agon::werewolf {
namespace {

using State = Werewolf::State;

/// What one seat saw of a night.
struct Night {
  Seats alive = nobody;
  Seat victim = no_seat;
  Act own_hunt{};
  Act own_potions{};
  std::optional<Seats> dead{};  ///< Nothing before dawn.
};

struct Memory {
  std::vector<Night> nights;
  std::array<Seats, max_seats> voted_for{};

  bool allows(Seats lovers) const {
    for (const Seat lover : EachSeat(lovers)) {
      if ((voted_for[lover] & lovers) != nobody) return false;
    }
    return true;
  }
};

Memory memory_of(Log log, Seat seat, const View& view, int players) {
  Memory memory;
  std::vector<Night>& nights = memory.nights;
  Seats alive = first_seats(players);
  for (const Event& event : log) {
    const Act act = Act::of(event.as<Moved>().value_or(Moved{}).move);
    if (act.kind == Act::vote) memory.voted_for[event.seat] |= only(act.target);
    if (event.is<Died>()) alive = without(alive, event.seat);
    if (event.is<Dusk>()) nights.push_back({alive});
    if (nights.empty()) continue;
    if (event.is<Attacked>()) nights.back().victim = event.seat;
    if (const auto dawn = event.as<Dawn>()) nights.back().dead = dawn->dead;
    if (event.seat != seat) continue;
    if (act.kind == Act::attack || act.kind == Act::inspect || act.kind == Act::shield)
      nights.back().own_hunt = act;
    if (act.cures() || act.poisons()) nights.back().own_potions = act;
  }
  if (view.phase == Phase::hunt) nights.pop_back();
  return memory;
}

/// The potions that the witch has left, a bit for each.
using Stock = unsigned;
constexpr Stock cure_left = 1;
constexpr Stock poison_left = 2;
constexpr Stock full_stock = cure_left | poison_left;

constexpr Stock spent_by(Act potions) {
  return (potions.cures() ? cure_left : 0) | (potions.poisons() ? poison_left : 0);
}
constexpr int witch_moves(Stock stock, int targets) {
  return ((stock & cure_left) != 0 ? 2 : 1) * ((stock & poison_left) != 0 ? 1 + targets : 1);
}

/// One way in which a night may have gone.
struct Explanation {
  Seats victims = nobody;  ///< Any one of them.
  bool is_shielded = false;
  Act potions;
  double odds = 0;  ///< Of the victim and the shield.
};

/// Plays all nights again with guessed secret moves.
class NightsGuess {
 public:
  NightsGuess(const std::vector<Night>& nights, Seat seat, Role own_role, Rng& rng)
      : nights_(nights), seat_(seat), own_role_(own_role), rng_(rng), outlooks_(nights.size() + 1) {
    outlooks_.back().odds.fill(1);
  }

  /// Takes a state with roles and lovers through the nights, and returns its weight.
  double play(State& state) {
    state_ = &state;
    for (std::size_t night = nights_.size(); night-- > 0;) look_ahead(night);
    double weight = outlooks_.front().odds[full_stock];
    for (std::size_t night = 0; night < nights_.size() && weight > 0; ++night)
      weight *= play_night(night);
    return weight;
  }

 private:
  struct Outlook {
    std::vector<Explanation> explanations;
    std::array<double, full_stock + 1> odds{};  ///< Of this night and all later ones, by stock.
  };

  bool is_guessed(Role role) const { return state_->living(role) != nobody && own_role_ != role; }
  Seats prey() const { return state_->alive & ~state_->wolves(); }

  void look_ahead(std::size_t index) {
    const Night& night = nights_[index];
    state_->alive = night.alive;
    Outlook& outlook = outlooks_[index];
    outlook.explanations.clear();
    const Seats victims = prey() & (night.victim != no_seat ? only(night.victim) : everyone);
    const Seats dead = night.dead.value_or(nobody);
    const Seats own_shield = own_role_ == Role::healer ? only(night.own_hunt.target) : nobody;
    const auto explain_victims = [&](Seats alike) {
      if (alike == nobody) return;
      const double hit = is_guessed(Role::healer) ? 1.0 / count(night.alive) : alike == own_shield;
      explain(night, {alike, true, {}, count(alike) * hit}, outlook);
      explain(night, {alike, false, {}, count(alike) * (1 - hit)}, outlook);
    };
    for (const Seat seat : EachSeat(victims & (dead | own_shield))) explain_victims(only(seat));
    explain_victims(victims & ~dead & ~own_shield);
    for (Stock stock = 0; stock <= full_stock; ++stock) {
      outlook.odds[stock] = 0;
      for (const Explanation& one : outlook.explanations)
        outlook.odds[stock] += odds_of(one, index, stock);
    }
  }

  /// Adds it once for each use of the potions that leaves the right seats dead.
  void explain(const Night& night, Explanation start, Outlook& outlook) const {
    if (start.odds == 0) return;
    State trial = *state_;
    trial.victim = static_cast<std::int8_t>(lowest(start.victims));
    trial.shielded = start.is_shielded ? trial.victim : std::int8_t{no_seat};
    const auto consider = [&](Act potions) {
      start.potions = potions;
      if (!night.dead || trial.toll(potions) == *night.dead) outlook.explanations.push_back(start);
    };
    consider(night.own_potions);
    if (!night.dead || !is_guessed(Role::witch)) return;
    consider({Act::cure});
    for (const Seat seat : EachSeat(*night.dead)) {
      consider({Act::poison, seat});
      consider({Act::cure_and_poison, seat});
    }
  }

  /// With all that follows it.
  double odds_of(const Explanation& one, std::size_t index, Stock stock) const {
    const Stock spent = spent_by(one.potions);
    if ((spent & ~stock) != 0) return 0;
    const bool has_chosen = is_guessed(Role::witch) && nights_[index].dead;
    const int moves = has_chosen ? witch_moves(stock, count(state_->alive)) : 1;
    return one.odds / moves * outlooks_[index + 1].odds[stock & ~spent];
  }

  double play_night(std::size_t index) {
    const Night& night = nights_[index];
    State& state = *state_;
    state.alive = night.alive;
    const Stock stock = (state.has_cure ? cure_left : 0) | (state.has_poison ? poison_left : 0);
    Explanation chosen;
    for (double sum = 0; const Explanation& one : outlooks_[index].explanations) {
      const double odds = odds_of(one, index, stock);
      sum += odds;
      if (rng_.unit() * sum < odds) chosen = one;
    }
    state.victim = static_cast<std::int8_t>(any_of(chosen.victims, rng_));
    if (state.living(Role::witch) != nobody) state.shown_to_witch |= only(state.victim);
    if (own_role_ == Role::seer) state.inspected |= only(night.own_hunt.target);
    if (is_guessed(Role::seer))
      state.inspected |= only(any_of(night.alive & ~state.living(Role::seer), rng_));
    if (own_role_ == Role::healer) state.shielded = static_cast<std::int8_t>(night.own_hunt.target);
    double weight = weigh_wolf_in_love(night);
    if (is_guessed(Role::healer)) weight *= shield(chosen.is_shielded);
    if (!night.dead) return weight;
    if (is_guessed(Role::witch)) weight *= weigh_witch_in_love(chosen.potions, stock);
    state.toll(chosen.potions);
    return weight;
  }

  /// Returns the weight, for the healer may not repeat a choice.
  double shield(bool hits) {
    State& state = *state_;
    const Seats wanted = hits ? only(state.victim) : without(state.alive, state.victim);
    const Seats allowed = without(state.alive, state.shielded);
    state.shielded = static_cast<std::int8_t>(any_of(wanted & allowed, rng_));
    return 1.0 * count(wanted & allowed) / count(allowed) * count(state.alive) / count(wanted);
  }

  double weigh_witch_in_love(Act potions, Stock stock) const {
    const Seats spared = beloved_of(state_->cast.holder(Role::witch), state_->lovers);
    if (potions.poisons() && contains(spared, potions.target)) return 0;
    return 1.0 * witch_moves(stock, count(state_->alive)) /
           witch_moves(stock, count(state_->alive & ~spared));
  }

  /// Draws the wolves' votes until they fall on the victim, to see whether love would forbid them.
  double weigh_wolf_in_love(const Night& night) {
    const State& state = *state_;
    const Seats lover = without(state.wolves(), seat_) & state.lovers;
    const Seats spared = prey() & state.lovers;
    if (lover == nobody || spared == nobody || spared == prey()) return 1;
    while (true) {
      std::array<std::uint8_t, max_seats> votes{};
      bool is_forbidden = false;
      for (const Seat wolf : EachSeat(state.wolves())) {
        const bool is_own = wolf == seat_ && night.own_hunt.kind == Act::attack;
        const Seat target = is_own ? night.own_hunt.target : any_of(prey(), rng_);
        ++votes[target];
        is_forbidden |= contains(lover, wolf) && contains(spared, target);
      }
      if (any_of(highest(prey(), [&](Seat seat) { return votes[seat]; }), rng_) != state.victim)
        continue;
      return is_forbidden ? 0 : count(prey()) / (count(prey()) - 1.0);
    }
  }

  const std::vector<Night>& nights_;
  Seat seat_;
  Role own_role_;
  Rng& rng_;
  std::vector<Outlook> outlooks_;
  State* state_ = nullptr;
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
  constexpr int most_guesses = 100'000;
  const Memory memory = memory_of(log, seat, view, setup.players);
  NightsGuess nights(memory.nights, seat, view.role, rng);
  // Metropolis' rule picks among several guesses. Without these two roles, all weigh the same.
  int wanted = !memory.nights.empty() && (has(Role::healer) || has(Role::cupid)) ? 8 : 1;
  State state;
  double weight = 0;
  for (int guesses = 0; guesses < most_guesses && wanted > 0; ++guesses) {
    State rival = guess_roles(view, seat, rng);
    const double rival_weight = memory.allows(rival.lovers) ? nights.play(rival) : 0;
    if (rival_weight == 0) continue;
    --wanted;
    if (rng.unit() * weight >= rival_weight) continue;
    state = rival;
    weight = rival_weight;
  }
  if (weight == 0) throw Error("no roles and night moves explain this log of werewolf");
  state.alive = view.alive;
  state.phase = view.phase;
  state.day = view.day;
  state.night = view.night;
  if (view.phase != Phase::potions) state.victim = no_seat;
  if (view.phase == Phase::talk) state.speaker = static_cast<std::int8_t>(seat);
  return state;
}

}  // namespace agon::werewolf
