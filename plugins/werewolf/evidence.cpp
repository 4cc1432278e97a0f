#include "evidence.hpp"

namespace agon::werewolf {
namespace {

// Points of suspicion.
constexpr int certainty = 10'000;
constexpr int caught_lying = 40;
constexpr int cleared_by_the_seer = -60;
constexpr int being_the_seer = -60;
constexpr int voted_for_a_wolf = -16;
constexpr int voted_for_a_villager = 3;
constexpr int voted_for_by_a_wolf = -16;
constexpr int accused_today = 1;

}  // namespace

void Record::catch_up(Log log) {
  for (const Event& event : log.subspan(events_read)) {
    if (event.is<Day>()) accusations_today = {};
    const auto moved = event.as<Moved>();
    if (!moved) continue;
    const Act act = Act::of(moved->move);
    Speaker& speaker = speakers[event.seat];
    if (const auto role = act.claimed_role()) claimants[index_of(*role)] |= only(event.seat);
    if (act.kind == Act::vote) speaker.voted_for |= only(act.target);
    if (act.kind == Act::accuse) ++accusations_today[act.target];
    if (act.kind == Act::accuse_as_seer) speaker.accused_as_seer |= only(act.target);
    if (act.kind == Act::clear_as_seer) speaker.cleared_as_seer |= only(act.target);
  }
  events_read = log.size();
}

Evidence::Evidence(const Record& record, const Cast& cast, Seats harmless)
    : record_(record), cast_(cast), harmless_(harmless) {
  for (const Seat claimant : EachSeat(record.claiming(Role::seer))) {
    if (!has_lied(claimant)) seers_ |= only(claimant);
  }
  for (const Seat wolf : EachSeat(cast.wolves))
    spared_by_wolves_ &= ~record.speakers[wolf].voted_for;
}

bool Evidence::has_lied(Seat claimant) const {
  const Seat seer = cast_.holder(Role::seer);
  if (seer != claimant && (seer != no_seat || contains(cast_.known, claimant))) return true;
  const Record::Speaker& said = record_.speakers[claimant];
  return (said.accused_as_seer & (harmless_ | said.cleared_as_seer)) != nobody ||
         (said.cleared_as_seer & cast_.wolves) != nobody;
}

int Evidence::suspicion(Seat seat) const {
  if (contains(cast_.wolves, seat)) return certainty;
  if (contains(harmless_, seat)) return -certainty;

  // At most one of the seers is true, so they share the weight of one.
  int visions = contains(seers_, seat) ? being_the_seer : 0;
  for (const Seat seer : EachSeat(seers_)) {
    if (contains(record_.speakers[seer].accused_as_seer, seat)) visions += seers_word;
    if (contains(record_.speakers[seer].cleared_as_seer, seat)) visions += cleared_by_the_seer;
  }
  const Seats voted_for = record_.speakers[seat].voted_for;
  return (seers_ == nobody ? 0 : visions / count(seers_)) +
         (contains(record_.claiming(Role::seer) & ~seers_, seat) ? caught_lying : 0) +
         count(voted_for & cast_.wolves) * voted_for_a_wolf +
         count(voted_for & harmless_) * voted_for_a_villager +
         (contains(spared_by_wolves_, seat) ? 0 : voted_for_by_a_wolf) +
         record_.accusations_today[seat] * accused_today;
}

}  // namespace agon::werewolf
