#include "tactics.hpp"

#include <algorithm>

namespace agon::coup {
namespace {

/// A second copy adds nothing to a hand.
int worth_of(const Cards& hand) {
  constexpr Cards worth{5, 3, 4, 1, 2};
  int sum = 0;
  for (const Card card : all_cards) sum += hand[card] > 0 ? worth[card] : 0;
  return sum;
}

}  // namespace

Seat strongest(const View& view, Seats seats) {
  const auto strength = [&](Seat seat) {
    return std::pair(view.influence[seat], view.coins[seat]);
  };
  Seat best = no_seat;
  for (Seat seat = view.left_of(view.seat); seat != view.seat; seat = view.left_of(seat)) {
    if (contains(seats, seat) && (best == no_seat || strength(seat) > strength(best))) best = seat;
  }
  return best;
}

Seats undefended(const View& view, Seats seats, Verb action) {
  for (const Card card : all_cards) {
    if (!blocks(card, action)) continue;
    for (const Seat seat : EachSeat(seats)) {
      if (view.has_claimed(seat, card)) seats &= ~only(seat);
    }
  }
  return seats;
}

bool faces_death(const View& view) {
  return view.action == Verb::assassinate && view.target == view.seat &&
         view.influence[view.seat] == 1;
}

Move answer_with(const View& view, const Cards& cards) {
  for (const Cards& choice : {view.hand, cards}) {
    for (const Card card : all_cards) {
      if (choice[card] > 0 && blocks(card, view.action)) return block_with(card);
    }
  }
  return pass;
}

Move action_with(const View& view, const Cards& cards, Seats rivals) {
  const int coins = view.coins[view.seat];
  if (coins >= coup_fee) return act(Verb::coup, strongest(view, rivals));
  if (cards[assassin] > 0 && coins >= assassin_fee) {
    const Seat victim = strongest(view, undefended(view, rivals, Verb::assassinate));
    if (victim != no_seat) return act(Verb::assassinate, victim);
  }
  Seats purses = cards[captain] > 0 ? undefended(view, rivals, Verb::steal) : nobody;
  for (const Seat seat : EachSeat(purses)) {
    if (view.coins[seat] < 2) purses &= ~only(seat);
  }
  // Against one rival, two coins stolen are worth four, and so more than the tax.
  if (purses != nobody && (cards[duke] == 0 || std::has_single_bit(rivals))) {
    return act(Verb::steal, strongest(view, purses));
  }
  if (cards[duke] > 0) return act(Verb::tax);
  if (cards[ambassador] > 0 && cards[assassin] == 0 && cards[captain] == 0) {
    return act(Verb::exchange);
  }
  const bool aid_is_free = undefended(view, rivals, Verb::foreign_aid) == rivals;
  return act(aid_is_free ? Verb::foreign_aid : Verb::income);
}

Move best_discard(const View& view, std::span<const Move> moves) {
  return std::ranges::max(moves, {}, [&](Move move) {
    Cards kept = view.hand;
    --kept[card_of(move)];
    if (verb_of(move) == Verb::put_back) --kept[second_card_of(move)];
    return worth_of(kept);
  });
}

}  // namespace agon::coup
