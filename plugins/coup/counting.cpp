#include "counting.hpp"

#include <algorithm>

#include "tactics.hpp"

namespace agon::coup {
namespace {

// How sure of a lie a challenge must be, as tuned by play against the other strategies. With more
// than two left, catching a liar helps the whole table at the challenger's risk alone.
constexpr double doubt_when_losing = 0.55;
constexpr double doubt_when_hurt = 0.8;
constexpr double doubt_otherwise = 0.9;
/// The highest chance of a challenge at which a bluff pays.
constexpr double bluffing_risk = 0.1;

/// The turns that a seat needs to coup all of another's cards, if it taxes whenever it must.
int turns_to_finish(const View& view, Seat seat, Seat victim) {
  const int missing = std::max(0, coup_fee * view.influence[victim] - view.coins[seat]);
  return view.influence[victim] + (missing + 2) / 3;
}

bool doubts(const View& view, const Reading& reading, Seats rivals) {
  const Seat claimant = view.claimant();
  if (!contains(rivals, claimant)) return false;
  const double lie = 1 - reading.chance_of_holding(view, claimant, view.claim());
  if (view.phase == Phase::challenge && view.target == view.seat) {
    if (answer_with(view, view.hand) != pass) return lie > doubt_otherwise;
    // The other way out is a false Contessa.
    if (faces_death(view)) {
      return view.unseen(contessa) == 0 || lie > 1 - reading.chance_of_challenge(rivals);
    }
    // Being wrong about an Assassin costs both cards, however the race stands.
    if (view.action == Verb::assassinate) return lie > doubt_when_hurt;
  }
  if (std::popcount(view.alive) == 2 &&
      turns_to_finish(view, claimant, view.seat) < turns_to_finish(view, view.seat, claimant)) {
    return lie > doubt_when_losing;
  }
  const bool is_hurt = view.target == view.seat || view.actor == view.seat;
  return lie > (is_hurt ? doubt_when_hurt : doubt_otherwise);
}

/// The hand, and the cards worth a bluff. A false Assassin is never one: a victim with nothing to
/// lose challenges it.
Cards playable(const View& view, const Reading& reading, Seats rivals) {
  Cards cards = view.hand;
  if (reading.chance_of_challenge(rivals) > bluffing_risk) return cards;
  for (const Card card : all_cards) {
    // A rival may hold the last copy, and would then be sure.
    if (card != assassin && view.unseen(card) > 1) ++cards[card];
  }
  return cards;
}

/// Coins threaten sooner than cards do.
Seat most_dangerous(const View& view, Seats rivals) {
  const auto danger = [&](Seat seat) { return view.coins[seat] + 2 * view.influence[seat]; };
  Seat worst = strongest(view, rivals);
  for (const Seat seat : EachSeat(rivals)) {
    if (danger(seat) > danger(worst)) worst = seat;
  }
  return worst;
}

}  // namespace

Move counted_move(const Decision<View>& decision, const Reading& reading, Seats rivals) {
  const View& view = decision.view();
  switch (view.phase) {
    case Phase::action:
      if (view.coins[view.seat] >= coup_fee) return act(Verb::coup, most_dangerous(view, rivals));
      return action_with(view, playable(view, reading, rivals), rivals);
    case Phase::block:
      if (!contains(rivals, view.actor)) return pass;
      if (faces_death(view)) return block_with(contessa);
      return answer_with(view, playable(view, reading, rivals));
    case Phase::challenge:
    case Phase::challenge_block: return doubts(view, reading, rivals) ? challenge : pass;
    case Phase::challenged: return view.holds(view.claim()) ? show : concede;
    default: return best_discard(view, decision.moves());
  }
}

}  // namespace agon::coup
