#include "trained.hpp"

#include "reading.hpp"
#include "tactics.hpp"

namespace agon::coup {
namespace {

constexpr std::string_view bundled_network =
#include "network.inc"
    ;

class Watcher {
 public:
  explicit Watcher(const Situation& situation)
      : view_(*static_cast<const View*>(situation.view)), rivals_(rivals_of(view_)) {
    reading_.catch_up(view_, situation.log.view());
  }

  void note_table(Features& out) const {
    const Seat me = view_.seat;
    const bool is_asked = view_.phase == Phase::challenge || view_.phase == Phase::challenge_block;
    const Seat mover = is_asked ? view_.claimant() : view_.actor;
    const Seat rival = contains(rivals_, mover) ? mover : strongest(view_, rivals_);
    out.note_one_of(static_cast<int>(view_.phase), 6);
    out.note_one_of(view_.phase == Phase::action ? -1 : static_cast<int>(view_.action), 7);
    out.note(view_.target == me, view_.actor == me, view_.after_loss != Phase::end_of_turn);
    out.note_one_of(std::popcount(rivals_) - 1, 3);
    out.note(std::min<int>(view_.turn, 30) / 15.0, view_.left_of(me) == rival);
    for (const Card card : all_cards) {
      out.note(view_.holds(card), (copies - view_.unseen(card)) / 2.0,
               reading_.chance_of_holding(view_, rival, card));
    }
    note_seat(me, out);
    note_seat(rival, out);

    int coins = 0;
    int cards = 0;
    for (const Seat seat : EachSeat(rivals_ & ~only(rival))) {
      coins = std::max<int>(coins, view_.coins[seat]);
      cards += view_.influence[seat];
    }
    out.note(coins / 7.0, coins >= coup_fee, cards / 4.0,
             undefended(view_, rivals_, Verb::foreign_aid) != rivals_,
             1 - reading_.chance_of_challenge(rivals_));

    const Card claim = is_asked ? view_.claim() : no_card;
    out.note_one_of(claim, 5);
    out.note_one_of(is_asked ? view_.unseen(claim) : -1, 3);
    out.note(is_asked ? reading_.chance_of_holding(view_, rival, claim) : 0,
             is_asked && has(reading_.of(rival).forgone, claim),
             is_asked ? std::min(reading_.of(rival).times_claimed[claim] - 1, 3) / 2.0 : 0,
             is_asked && answer_with(view_, view_.hand) != pass);
  }

  void note_move(Move move, Features& out) const {
    const Verb verb = verb_of(move);
    out.note_one_of(static_cast<int>(verb), 14);
    const Card claim = verb == Verb::block ? card_of(move) : claim_of(verb);
    const bool claims = claim != no_card;
    out.note(claims && view_.holds(claim), claims && !view_.holds(claim),
             claims && view_.has_claimed(view_.seat, claim),
             claims && has(reading_.of(view_.seat).forgone, claim),
             claims ? (copies - view_.unseen(claim) - view_.hand[claim]) / 2.0 : 0);

    const Seat target = target_of(move);
    double shield = 0;
    for (const Card card : all_cards) {
      if (target == no_seat || !blocks(card, verb)) continue;
      shield += reading_.chance_of_holding(view_, target, card);
    }
    const bool aims = target != no_seat;
    const int coins = aims ? view_.coins[target] : 0;
    out.note(
        shield, coins / 7.0, coins >= 2, coins >= coup_fee, aims && view_.influence[target] == 1,
        aims && undefended(view_, only(target), verb) == nobody,
        aims && target == view_.left_of(view_.seat), aims && target == strongest(view_, rivals_));

    Cards kept{};
    if (verb == Verb::lose || verb == Verb::put_back) {
      kept = view_.hand;
      --kept[card_of(move)];
      if (verb == Verb::put_back) --kept[second_card_of(move)];
    }
    int claimed = 0;
    for (const Card card : all_cards) {
      out.note(kept[card] > 0);
      claimed += kept[card] > 0 && view_.has_claimed(view_.seat, card);
    }
    out.note(claimed);
  }

 private:
  static bool has(std::uint8_t cards, Card card) { return (cards >> card & 1) != 0; }

  /// What the whole table knows of a seat.
  void note_seat(Seat seat, Features& out) const {
    const Reading::Record& record = reading_.of(seat);
    out.note(view_.influence[seat] == 1, view_.coins[seat] / 5.0);
    out.note_one_of(std::min<int>(view_.coins[seat], 8), 9);
    for (const Card card : all_cards) {
      out.note(view_.has_claimed(seat, card), has(record.forgone | record.lacks, card));
    }
    out.note(std::min(record.lies, 2), std::min(record.truths, 2), std::min(record.challenges, 2),
             std::min(record.passes, 10) / 5.0, std::min(record.exchanges, 3) / 2.0);
  }

  const View& view_;
  Seats rivals_;
  Reading reading_;
};

void look_at_table(const Situation& situation, Features& out) {
  const std::span moves = situation.moves.view();
  // To concede with the card in hand is too rare a ruse to be learnt.
  if (moves.size() == 1 || moves.front() == show) return out.offer(moves.front());
  const Watcher watcher(situation);
  watcher.note_table(out);
  for (const Move move : moves) {
    out.offer(move);
    watcher.note_move(move, out);
  }
}

constexpr Senses senses{"coup/1", look_at_table};

}  // namespace

Trained::Trained(Params& params) : network_(params, senses, bundled_network) {}

void Trained::policy(const Decision<View>& decision, Weights& weights) const {
  network_.policy(decision.situation(), weights);
}

Train::Train(Params& params) : Training(params, senses, "coup") {}

}  // namespace agon::coup
