#include "strategies.hpp"

#include "counting.hpp"
#include "tactics.hpp"

namespace agon::coup {
namespace {

/// Acts and blocks with `cards`, whether it holds them or not.
Move plain_move(const Decision<View>& decision, const Cards& cards) {
  const View& view = decision.view();
  switch (view.phase) {
    case Phase::action: return action_with(view, cards, rivals_of(view));
    case Phase::block: return answer_with(view, cards);
    case Phase::challenge:
    case Phase::challenge_block: {
      const bool is_lost = faces_death(view) && !view.holds(contessa);
      return view.unseen(view.claim()) == 0 || is_lost ? challenge : pass;
    }
    case Phase::challenged: return view.holds(view.claim()) ? show : concede;
    default: return best_discard(view, decision.moves());
  }
}

/// The hand, and every card that it could still hold.
Cards pretended_hand(const View& view) {
  Cards cards = view.hand;
  for (const Card card : all_cards) cards[card] += view.unseen(card);
  return cards;
}

}  // namespace

Move Honest::choose(const Decision<View>& decision) const {
  return plain_move(decision, decision.view().hand);
}

void Bluffer::policy(const Decision<View>& decision, Weights& moves) const {
  const Move truth = plain_move(decision, decision.view().hand);
  const Move bluff = plain_move(decision, pretended_hand(decision.view()));
  if (bluff == truth) return moves.add(truth);
  moves.add(truth, rate.denominator() - rate.numerator());
  moves.add(bluff, rate.numerator());
}

Move Counter::choose(const Decision<View>& decision, Reading& reading, Rng&) const {
  reading.catch_up(decision.view(), decision.log());
  return counted_move(decision, reading, rivals_of(decision.view()));
}

Ally::Ally(Params& params) {
  for (const Seat seat : params.integers("with", {}, {0, most_players - 1}, {0, most_players},
                                         "The seats of the pact; its own may be among them")) {
    allies_ |= only(seat);
  }
  until_ = params.integer("until", 2, {1, most_players},
                          "It leaves the pact once only this many players are left");
  retaliates_ =
      params.flag("retaliate", false, "It drops an ally who attacks, blocks or challenges it");
}

void Ally::prepare(const AnyGame& game, Lab&) const {
  if ((allies_ & ~first_seats(game.seats())) != nobody) {
    throw Refusal(concat("`with` names a seat that a game of ", game.seats(),
                         " players does not have; the seats are 0 to ", game.seats() - 1));
  }
}

Move Ally::choose(const Decision<View>& decision, Reading& reading, Rng&) const {
  const View& view = decision.view();
  reading.catch_up(view, decision.log());
  const Seats outsiders = rivals_of(view, allies_ & ~(retaliates_ ? reading.foes() : nobody));
  const bool pact_holds = outsiders != nobody && std::popcount(view.alive) > until_;
  return counted_move(decision, reading, pact_holds ? outsiders : rivals_of(view));
}

}  // namespace agon::coup
