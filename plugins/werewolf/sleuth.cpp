#include "sleuth.hpp"

#include "pack.hpp"

namespace agon::werewolf {
namespace {

/// What one decision rests on.
struct Outlook {
  const View& view;
  const Record& record;
  Seat seat;
  Evidence evidence;
  Rng& rng;

  /// The living whom it would speak against or harm.
  Seats others() const { return without(view.alive, seat) & ~beloved_of(seat, view.lovers); }
  Seat most_suspect(Seats seats) const {
    return any_of(highest(seats, [&](Seat s) { return evidence.suspicion(s); }), rng);
  }
  /// A living seer if there is one, else whoever is least suspect.
  Seat most_valued(Seats seats) const {
    if (const Seats seers = seats & evidence.seers()) seats = seers;
    return any_of(highest(seats, [&](Seat s) { return -evidence.suspicion(s); }), rng);
  }
};

Act seers_speech(const Outlook& my) {
  const Seats wolves = my.view.cast.wolves & my.others();
  if (wolves != nobody) return {Act::accuse_as_seer, my.most_suspect(wolves)};
  const Seats untold =
      my.view.harmless & my.others() & ~my.record.speakers[my.seat].cleared_as_seer;
  if (untold != nobody && contains(my.record.claiming(Role::seer), my.seat)) {
    return {Act::clear_as_seer, lowest(untold)};
  }
  return {Act::accuse, my.most_suspect(my.others())};
}

Act potions(const Outlook& my) {
  const Seat suspect = my.most_suspect(my.others());
  const bool cures = my.view.has_cure;
  // The poison is of no use to a witch who is about to die.
  const bool last_chance = my.view.victim == my.seat && !cures;
  if (my.view.has_poison && suspect != my.view.victim &&
      my.evidence.suspicion(suspect) > (last_chance ? 0 : Evidence::seers_word / 2)) {
    return {cures ? Act::cure_and_poison : Act::poison, suspect};
  }
  return {cures ? Act::cure : Act::pass};
}

Act as_villager(const Outlook& my) {
  const Role role = my.view.role;
  switch (my.view.phase) {
    case Phase::hunt: {
      if (role == Role::healer) {
        return {Act::shield, my.most_valued(without(my.view.alive, my.view.shielded))};
      }
      const Seats unknown = my.others() & ~my.view.cast.known;
      return {Act::inspect, my.most_suspect(unknown != nobody ? unknown : my.others())};
    }
    case Phase::potions: return potions(my);
    case Phase::talk:
      return role == Role::seer ? seers_speech(my) : Act{Act::accuse, my.most_suspect(my.others())};
    case Phase::shot: return {Act::shoot, my.most_suspect(my.others())};
    default: return {Act::vote, my.most_suspect(my.others())};
  }
}

/// A wolf's evidence is the village's, so that it knows whom the village can be turned against.
Act as_wolf(const Outlook& my) {
  const Seats pack = my.view.cast.wolves;
  const Seats prey = my.others() & ~pack;
  if (prey == nobody) {  // The last villager is its lover.
    return my.view.phase == Phase::vote ? Act{Act::vote, my.most_suspect(my.others())} : Act{};
  }
  if (my.view.phase == Phase::hunt) return {Act::attack, my.most_valued(prey)};
  if (my.view.phase == Phase::vote) return {Act::vote, my.most_suspect(prey)};

  const Seats posing = my.record.claiming(Role::seer) & pack & my.view.alive;
  if (contains(posing & my.evidence.seers(), my.seat)) {
    return {Act::accuse_as_seer, my.most_suspect(prey)};
  }
  for (const Seat seer : EachSeat(my.evidence.seers() & prey)) {
    if (posing == nobody && contains(my.record.speakers[seer].accused_as_seer, my.seat)) {
      return {Act::accuse_as_seer, seer};
    }
  }
  return {Act::accuse, my.most_suspect(prey)};
}

}  // namespace

Move Sleuth::choose(const Decision<View>& decision, Record& record, Rng& rng) const {
  const View& view = decision.view();
  if (decision.moves().size() == 1 || view.phase == Phase::binding)
    return rng.pick(decision.moves());
  record.catch_up(decision.log());
  if (view.role != Role::wolf) {
    const Evidence evidence(record, view.cast, view.harmless);
    return as_villager({view, record, decision.seat(), evidence, rng}).move();
  }
  const Evidence in_the_open(record, limited_to(view.cast, ~view.alive),
                             view.harmless & ~view.alive);
  Rng shared = luck_of_the_pack(view);
  return as_wolf({view, record, decision.seat(), in_the_open, shared}).move();
}

}  // namespace agon::werewolf
