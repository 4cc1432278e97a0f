#include "strategies.hpp"

#include <algorithm>

namespace agon::flip7 {
namespace {

/// A third card costs many times as much and wins no more.
constexpr int cards_ahead = 2;

/// How well a card serves its giver in a rival's hands. Freeze is for the leader, less what its
/// hand would bank; Flip Three for whoever has most to lose; Second Chance for the last.
int merit_of_gift(const View& view, Card card, Seat rival) {
  const Hand& hand = view.hands[rival];
  if (card == freeze) return view.totals[rival] - hand.score();
  if (card == second_chance) return -view.totals[rival] - hand.score();
  return next_card(hand, view.deck).busts * hand.score() + view.totals[rival];
}

template <class WantsCard>
Move play(const Decision<View>& decision, WantsCard wants_card) {
  const View& view = decision.view();
  if (view.phase == Phase::give) return best_gift(view, decision.seat(), decision.moves());
  const Hand& hand = view.hands[decision.seat()];
  return hand.empty() || wants_card(hand) ? hit : stay;
}

}  // namespace

Move best_gift(const View& view, Seat seat, std::span<const Move> gifts) {
  const auto rank = [&](Move gift) {
    const int distance = (receiver_of(gift) + view.players - seat) % view.players;
    return std::tuple(distance != 0, merit_of_gift(view, card_of(gift), receiver_of(gift)),
                      -distance);
  };
  return std::ranges::max(gifts, {}, rank);
}

Move StayAt::choose(const Decision<View>& decision) const {
  return play(decision, [&](const Hand& hand) { return hand.score() < points; });
}

Move Expectation::choose(const Decision<View>& decision) const {
  return play(decision, [&](const Hand& hand) {
    return next_card(hand, decision.view().deck).is_worth_drawing();
  });
}

void CatchUp::prepare(const AnyGame& game, Lab&) { goal_.emplace(game.spec()); }

Move CatchUp::choose(const Decision<View>& decision) const {
  constexpr double rounding = 1e-12;
  const View& view = decision.view();
  return play(decision, [&](const Hand& hand) {
    const NextCard next = next_card(hand, view.deck);
    if (next.busts == 0) return true;
    Outlook outlook(*goal_, view, decision.seat());
    const double staying = outlook.banking(hand.score());
    // Staying gives the match up, so a bust costs nothing.
    if (staying == 0) return true;
    // Alone, or with the win certain whatever happens, only the points are left to play for.
    if (outlook.banking(0) == 1) return next.is_worth_drawing();
    for (int depth = 1; depth <= cards_ahead; ++depth) {
      if (outlook.hitting(hand, depth) > staying * (1 + rounding)) return true;
    }
    return false;
  });
}

}  // namespace agon::flip7
