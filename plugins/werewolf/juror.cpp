#include "juror.hpp"

#include <algorithm>
#include <cmath>

#include "setup.hpp"

namespace agon::werewolf {
namespace {

constexpr double likely = 0.6;

/// What one decision rests on.
struct Deliberation {
  const View& view;
  const Minutes& minutes;
  Seat seat;
  Suspicion chances;  ///< A wolf's are those of a villager in its seat.
  double average;     ///< Among the living others.
  Rng& rng;

  Seats others() const { return without(view.alive, seat) & ~beloved_of(seat, view.lovers); }
  const Minutes::Speaker& own() const { return minutes.speakers[seat]; }

  /// Chances that differ by less than their sampling error count as equal, and the lot ranks them.
  template <class Score>
  Seat top(Seats seats, Score score) const {
    const std::uint64_t luck = rng.next();
    return lowest(highest(seats, [&](Seat s) {
      return static_cast<int>(std::lround(50 * score(s)) * 1024 + derive_seed(luck, s) % 1024);
    }));
  }
  Seat suspect(Seats seats) const {
    return top(seats, [&](Seat s) { return chances[s]; });
  }
  /// Whom the village can least spare.
  Seat pillar(Seats seats) const {
    return top(seats, [&](Seat s) {
      const std::optional<Role> claim = minutes.speakers[s].claim;
      const bool is_special = claim && index_of(*claim) < special_roles;
      return (1 - chances[s]) * (claim == Role::seer ? 3 : is_special ? 1.5 : 1);
    });
  }
  bool is_most_accused() const {
    const auto& today = minutes.accusations_today;
    return today[seat] > 1 && today[seat] == std::ranges::max(today);
  }
};

Act plain_speech(const Deliberation& my) {
  const Role role = my.view.role;
  if (my.is_most_accused() && index_of(role) < special_roles && !my.own().claim) {
    return {Act::claim, index_of(role)};
  }
  // Even a hunch tells something, as a wolf seldom names its own pack.
  return {Act::accuse, my.suspect(my.others())};
}

Act vision_or_speech(const Deliberation& my) {
  const Seats wolves = my.view.cast.wolves & my.others();
  if (wolves != nobody) return {Act::accuse_as_seer, my.suspect(wolves)};
  const Seats untold = my.view.harmless & my.others() & ~my.own().cleared_as_seer;
  const bool must_speak = !my.minutes.seers.empty() || my.is_most_accused();
  if (!must_speak) return plain_speech(my);
  if (untold != nobody) return {Act::clear_as_seer, my.suspect(untold)};
  return my.own().claim ? plain_speech(my) : Act{Act::claim, index_of(Role::seer)};
}

Act brew(const Deliberation& my) {
  const Seat suspect = my.suspect(my.others());
  const bool cures = my.view.has_cure;
  const bool last_chance = my.view.victim == my.seat && !cures;
  if (my.view.has_poison && suspect != my.view.victim &&
      my.chances[suspect] > (last_chance ? my.average : likely)) {
    return {cures ? Act::cure_and_poison : Act::poison, suspect};
  }
  return {cures ? Act::cure : Act::pass};
}

/// `all` goes by what the whole table knows, so that the village's votes gather.
Act for_the_village(const Deliberation& my, const Deliberation& all) {
  switch (my.view.phase) {
    case Phase::hunt: {
      if (my.view.role == Role::healer) {
        return {Act::shield, my.pillar(without(my.view.alive, my.view.shielded))};
      }
      const Seats unknown = my.others() & ~my.view.cast.known;
      return {Act::inspect, my.suspect(unknown != nobody ? unknown : my.others())};
    }
    case Phase::potions: return brew(my);
    case Phase::talk: return my.view.role == Role::seer ? vision_or_speech(my) : plain_speech(my);
    case Phase::shot: return {Act::shoot, my.suspect(my.others())};
    default: {
      const Seats wolves = my.view.cast.wolves & my.others();
      const Seats open = my.others() & ~my.view.harmless;
      return {Act::vote, all.suspect(wolves != nobody ? wolves
                                     : open != nobody ? open
                                                      : my.others())};
    }
  }
}

Act for_the_pack(const Deliberation& my, const Deliberation& all) {
  const Seats pack = my.view.cast.wolves & my.view.alive;
  const Seats prey = my.others() & ~pack;
  if (prey == nobody) {  // The last villager is its lover.
    return my.view.phase == Phase::vote ? Act{Act::vote, my.suspect(my.others())} : Act{};
  }
  if (my.view.phase == Phase::hunt) return {Act::attack, all.pillar(prey)};
  // One more wrong verdict wins the match, so nothing is gained by hiding any longer.
  const bool can_finish = count(my.view.alive) <= 2 * count(pack) + 2;
  if (my.view.phase == Phase::vote) {
    // It votes with the likely majority, even against a packmate, so as not to stand out.
    Seat named = all.suspect(my.others());
    for (const Seat accused : EachSeat(my.others())) {
      if (2 * my.minutes.accusations_today[accused] >= count(my.view.alive) - 1) named = accused;
    }
    return {Act::vote, can_finish && !contains(prey, named) ? all.suspect(prey) : named};
  }
  const Seats unnamed = prey & ~my.own().accused_as_seer & ~my.own().cleared_as_seer;
  if (my.own().claim == Role::seer && unnamed != nobody &&
      my.view.cast.holder(Role::seer) == no_seat) {
    return {Act::clear_as_seer, my.pillar(unnamed)};
  }
  const bool is_posing =
      std::ranges::any_of(my.minutes.seers, [&](Seat s) { return contains(pack, s); });
  for (const Seat seer : my.minutes.seers) {
    const bool is_named = contains(my.minutes.speakers[seer].accused_as_seer, my.seat);
    if (is_named && !is_posing && contains(prey, seer)) return {Act::accuse_as_seer, seer};
  }
  return plain_speech(my);
}

}  // namespace

void Juror::prepare(const AnyGame& game, Lab&) {
  players_ = game.seats();
  wolves_ = wolves_among(players_, game.spec()["wolves"]);
}

Move Juror::choose(const Decision<View>& decision, Minutes& minutes, Rng& rng) const {
  const View& view = decision.view();
  if (decision.moves().size() == 1 || view.phase == Phase::binding) {
    return rng.pick(decision.moves());
  }
  minutes.catch_up(decision.log());
  const Seat seat = decision.seat();
  const auto deliberate = [&](const Knowledge& known, Rng& luck) {
    const Suspicion chances = suspicion_of(minutes, known, players_, wolves_, luck);
    double sum = 0;
    for (const Seat other : EachSeat(without(view.alive, seat))) sum += chances[other];
    return Deliberation{view, minutes, seat, chances, sum / (count(view.alive) - 1), luck};
  };
  const Knowledge open{limited_to(view.cast, ~view.alive), view.harmless & ~view.alive};
  Rng shared(view.alive ^ mix(minutes.moves_in_the_open));
  if (view.role != Role::wolf) {
    return for_the_village(deliberate({view.cast, view.harmless}, rng), deliberate(open, shared))
        .move();
  }
  return for_the_pack(deliberate({open.cast, open.harmless | only(seat)}, rng),
                      deliberate(open, shared))
      .move();
}

}  // namespace agon::werewolf
