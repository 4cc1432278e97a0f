#include "reading.hpp"

#include <algorithm>

namespace agon::coup {
namespace {

// What is assumed of a stranger, as counts of imagined earlier cases.
constexpr double assumed_lies = 0.1;
constexpr double assumed_truths = 1;
constexpr double assumed_challenges = 0.03;
constexpr double assumed_passes = 1;
/// How often a player lets a card's power go unused.
constexpr double forgoing = 0.1;

}  // namespace

void Reading::catch_up(const View& view, Log log) {
  alive_ &= first_seats(view.players);
  for (const Event& event : log.subspan(std::exchange(events_read_, log.size()))) {
    if (event.seat == no_seat) continue;
    Record& record = records_[event.seat];
    if (const auto moved = event.as<Moved>()) {
      note_move(view, event.seat, moved->move);
    } else if (const auto caught = event.as<Disproved>()) {
      ++record.lies;
      record.lacks |= 1 << caught->card;
    } else if (event.is<Proved>() || event.is<Exchanged>()) {
      record.truths += event.is<Proved>() ? 1 : 0;
      record.exchanges += event.is<Exchanged>() ? 1 : 0;
      record.forgone = record.lacks = 0;
      record.times_claimed = {};
    } else if (event.is<WentOut>()) {
      alive_ &= ~only(event.seat);
    }
  }
}

void Reading::note_move(const View& view, Seat seat, Move move) {
  Record& record = records_[seat];
  const Verb verb = verb_of(move);
  if (is_action(verb)) {
    actor_ = seat;
    action_ = move;
    if (verb == Verb::income || verb == Verb::foreign_aid) record.forgone |= 1 << duke;
    if (target_of(move) == view.seat) foes_ |= only(seat);
  }
  if (verb == Verb::block && actor_ == view.seat) foes_ |= only(seat);

  if (is_action(verb) || verb == Verb::block) {
    claimant_ = seat;
    claim_ = verb == Verb::block ? card_of(move) : claim_of(verb);
    if (claim_ != no_card) ++record.times_claimed[claim_];
    yet_to_answer_ = claim_ != no_card ? alive_ & ~only(seat) : nobody;
  } else if (verb == Verb::challenge) {
    ++record.challenges;
    yet_to_answer_ = nobody;
    if (claimant_ == view.seat) foes_ |= only(seat);
  } else if (move == concede) {  // Most likely a lie, but no proof of one.
    ++record.lies;
    record.forgone |= 1 << claim_;
  } else if (move == pass && contains(yet_to_answer_, seat)) {
    ++record.passes;
    yet_to_answer_ &= ~only(seat);
  } else if (move == pass) {
    for (const Card card : all_cards) {
      if (blocks(card, verb_of(action_))) record.forgone |= 1 << card;
    }
  }
}

/// How well a hand, a bit for each card, explains the seat's play.
double Reading::likelihood(const View& view, Seat seat, unsigned hand) const {
  const Record& record = records_[seat];
  if ((hand & record.lacks) != 0) return 0;
  // Claiming more cards than one has is a lie, although nobody knows which.
  const int lies =
      record.lies + std::max(0, std::popcount(view.claims[seat]) - view.influence[seat]);
  const double lying =
      (lies + assumed_lies) / (lies + record.truths + assumed_lies + assumed_truths);
  double fit = 1;
  for (unsigned left = view.claims[seat] & ~hand; left != 0; left &= left - 1) fit *= lying;
  for (unsigned left = record.forgone & hand; left != 0; left &= left - 1) fit *= forgoing;
  return fit;
}

double Reading::chance_of_holding(const View& view, Seat seat, Card card) const {
  std::array<int, all_cards.size()> unseen{};
  for (const Card one : all_cards) unseen[one] = view.unseen(one);
  double with = 0;
  double all = 0;
  const auto weigh = [&](Card one, Card other, int ways) {
    const double weight = ways * likelihood(view, seat, 1U << one | 1U << other);
    all += weight;
    if (one == card || other == card) with += weight;
  };
  for (const Card one : all_cards) {
    if (view.influence[seat] == 1) {
      weigh(one, one, unseen[one]);
      continue;
    }
    weigh(one, one, unseen[one] * (unseen[one] - 1) / 2);
    for (const Card other : std::span(all_cards).first(one)) {
      weigh(one, other, unseen[one] * unseen[other]);
    }
  }
  return with / all;
}

double Reading::chance_of_challenge(Seats seats) const {
  double all_pass = 1;
  for (const Seat seat : EachSeat(seats)) {
    const Record& record = records_[seat];
    all_pass *= (record.passes + assumed_passes) /
                (record.passes + record.challenges + assumed_passes + assumed_challenges);
  }
  return 1 - all_pass;
}

}  // namespace agon::coup
