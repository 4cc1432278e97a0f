#include "endgame.hpp"

#include <functional>

namespace agon::bluff {
namespace {

/// The log that a seat would have if the ending were the whole match.
class EndingLog final : public EventSink {
 public:
  explicit EndingLog(Seat seat) : seat_(seat) {}
  void hear(const Event& event, Seats audience) noexcept override {
    if (contains(audience, seat_)) events_[size_++] = event;
  }
  Log events() const { return std::span(events_).first(size_); }

 private:
  /// The round, one's own roll, and each face bid once and twice.
  std::array<Event, 2 + 2 * star> events_;
  std::size_t size_ = 0;
  Seat seat_;
};

/// Every event since the last roll of a round without rerolls is a bid.
Log bids_of_this_round(Log log) {
  const auto roll = std::find_if(log.rbegin(), log.rend(), std::mem_fn(&Event::is<Rolled>));
  return {roll.base(), log.end()};
}

int face_of_single(Hand hand) {
  int face = 1;
  while (hand.count(face) == 0) ++face;
  return face;
}

}  // namespace

Endgame::Endgame(Params& params)
    : weigh_(params),
      target_(params.number("target", Ratio(1, 1000), {Ratio(1, 100'000), 1},
                            "How exploitable the computed ending may be")) {}

void Endgame::prepare(const AnyGame&, Lab& lab) {
  const AnyGame ending = lab.game(Value::map({{"type", Bluff::name}, {"players", 2}, {"dice", 1}}));
  equilibrium_ = lab.strategy(Value::map({{"type", "cfr"}, {"target", target_}}), ending);
}

void Endgame::policy(const Decision<View>& decision, Weights& weights) const {
  if (decision.view().dice_in_play() > 2) return weights.add(weigh_.choose(decision));

  // Replay the round as a match of its own, in which the opener has seat 0.
  const Log bids = bids_of_this_round(decision.log());
  const auto seat = static_cast<Seat>(bids.size() % 2);
  EndingLog log(seat);
  const Events events(&log);
  Bluff::State state = ending_.start();
  // The other die leaves no trace in this seat's log, so its own stands in for it.
  const int face = face_of_single(decision.view().hand);
  while (ending_.turn(state).is_chance()) ending_.apply(state, face, events);
  for (const Event& event : bids) {
    const Moved bid = *event.as<Moved>();
    events.tell(state.mover, bid);
    ending_.apply(state, bid.move, events);
  }
  const View view = ending_.view(state, seat);
  equilibrium_.policy({seat, &view, log.events(), decision.moves()}, weights);
}

}  // namespace agon::bluff
