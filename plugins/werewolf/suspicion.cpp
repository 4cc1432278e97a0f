#include "suspicion.hpp"

#include <algorithm>
#include <numeric>

namespace agon::werewolf {
namespace {

// How likely a deed is in a wolf, where the same deed in a villager counts 1.
constexpr double attacking_a_packmate = 0.25;
constexpr double posing_as_seer = 0.2;
constexpr double answering_a_seer = 0.5;
constexpr double posing_as_another = 0.3;
/// How likely a villager is to lie.
constexpr double lying = 0.005;

class Hearing {
 public:
  Hearing(const Minutes& minutes, const Cast& cast) : minutes_(minutes), cast_(cast) {}

  /// How well `suspect` fits as the last wolf of a pack.
  double fit(Seat suspect, Seats others) const {
    const Minutes::Speaker& speaker = minutes_.speakers[suspect];
    double fit = 1;
    for (const Seat wolf : EachSeat(others)) {
      const int attacks = speaker.attacks[wolf] + minutes_.speakers[wolf].attacks[suspect];
      for (int i = 0; i < attacks; ++i) fit *= attacking_a_packmate;
    }
    if (speaker.claim && index_of(*speaker.claim) < special_roles && speaker.claim != Role::seer) {
      const Seat holder = cast_.holder(*speaker.claim);
      fit *= holder == no_seat ? posing_as_another : 1 / lying;
    }
    return fit * fit_of_seers(others | only(suspect));
  }

 private:
  double fit_of_seers(Seats pack) const {
    double fit = 1;
    bool is_taken = false;
    for (const Seat claimant : minutes_.seers) {
      if (contains(pack, claimant)) {
        fit *= claimant == minutes_.seers.front() ? posing_as_seer : answering_a_seer;
        continue;
      }
      const Minutes::Speaker& said = minutes_.speakers[claimant];
      const Seat seer = cast_.holder(Role::seer);
      const bool may_be = seer == claimant || (seer == no_seat && !contains(cast_.known, claimant));
      const bool is_true =
          (said.accused_as_seer & ~pack) == nobody && (said.cleared_as_seer & pack) == nobody;
      if (!may_be || !is_true || std::exchange(is_taken, true)) fit *= lying;
    }
    return fit;
  }

  const Minutes& minutes_;
  const Cast& cast_;
};

}  // namespace

void Minutes::catch_up(Log log) {
  for (const Event& event : log.subspan(std::exchange(events_read, log.size()))) {
    if (event.is<Day>()) accusations_today = {};
    const auto moved = event.as<Moved>();
    if (!moved) continue;
    const Act act = Act::of(moved->move);
    Speaker& speaker = speakers[event.seat];
    if (const auto role = act.claimed_role()) {
      speaker.claim = role;
      if (role == Role::seer && std::ranges::count(seers, event.seat) == 0) {
        seers.push_back(event.seat);
      }
    }
    const bool accuses = act.kind == Act::accuse || act.kind == Act::accuse_as_seer;
    if (accuses) ++accusations_today[act.target];
    if (accuses || act.kind == Act::vote) {
      ++speaker.attacks[act.target];
      moves_in_the_open = derive_seed(moves_in_the_open, moved->move);
    }
    if (act.kind == Act::accuse_as_seer) speaker.accused_as_seer |= only(act.target);
    if (act.kind == Act::clear_as_seer) speaker.cleared_as_seer |= only(act.target);
  }
}

Suspicion suspicion_of(const Minutes& minutes, const Knowledge& known, int players, int wolves,
                       Rng& rng) {
  Suspicion chances{};
  for (const Seat wolf : EachSeat(known.cast.wolves)) chances[wolf] = 1;
  const Seats open = first_seats(players) & ~known.harmless & ~known.cast.known;
  const int hidden = wolves - count(known.cast.wolves);
  Seats guessed = nobody;
  for (int i = 0; i < hidden; ++i) guessed |= only(any_of(open & ~guessed, rng));

  const Hearing hearing(minutes, known.cast);
  const int steps = hidden > 1 ? 40 * hidden : hidden;
  for (int step = 0; step < steps; ++step) {
    guessed = without(guessed, any_of(guessed, rng));
    Suspicion fits{};
    for (const Seat suspect : EachSeat(open & ~guessed)) {
      // Never quite 0, so that a table at which everyone lies still has suspects.
      fits[suspect] = std::max(hearing.fit(suspect, guessed | known.cast.wolves), 1e-300);
    }
    const double total = std::accumulate(fits.begin(), fits.begin() + players, 0.0);
    double left = rng.unit() * total;
    Seat drawn = no_seat;
    for (const Seat suspect : EachSeat(open & ~guessed)) {
      chances[suspect] += fits[suspect] / total * hidden / steps;
      if (left >= 0) drawn = suspect;
      left -= fits[suspect];
    }
    guessed |= only(drawn);
  }
  return chances;
}

}  // namespace agon::werewolf
