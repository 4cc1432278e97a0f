#include "tournament/unit.hpp"

#include "base/stop.hpp"

namespace agon::tournament {

Dealer::Dealer(const Plan& plan, const Field& field, const Unit& unit)
    : seed_(plan.seed),
      lineup_(unit.table, plan.game.info(), unit.rotation, plan.seed),
      copies_(lineup_.copies()),
      match_(plan.game) {
  for (int copy = 0; copy < lineup_.copies(); ++copy) {
    const AnyStrategy& strategy = field[unit.table.entrants[lineup_.member_of(copy)]]->strategy;
    if (!strategy || strategy.info().uniform) continue;
    copies_[copy].owned = strategy.make_player();
    set_player(copy, copies_[copy].owned.get(), strategy.info().reads_log);
  }
}

void Dealer::set_player(int copy, Player* player, bool reads_log) {
  copies_[copy].player = player;
  copies_[copy].reads_log = reads_log;
  is_seated_ = false;
}

void Dealer::arrange(std::int64_t deal) {
  deal_ = deal;
  if (!lineup_.varies()) return;
  lineup_.arrange(deal);
  is_seated_ = false;
}

const Match& Dealer::play(EventSink* observer) {
  if (stop_requested()) throw Interrupted();
  if (!is_seated_) {
    for (Seat seat = 0; seat < lineup_.seats(); ++seat) {
      const Copy& copy = copies_[lineup_.copy_in(seat)];
      match_.seat(seat, copy.player, copy.reads_log);
    }
    is_seated_ = true;
  }
  match_.play(seed_of_deal(seed_, deal_), observer);
  return match_;
}

[[gnu::flatten]] Sums play_unit(const Plan& plan, const Field& field, const Unit& unit) {
  Dealer dealer(plan, field, unit);
  Scorer scorer(plan.game.info(), unit.table);
  for (std::int64_t deal = unit.first_deal; deal < unit.end_deal(); ++deal) {
    dealer.arrange(deal);
    const Match& match = dealer.play();
    scorer.add(deal, dealer.lineup(), match.payoffs(), match.fingerprint());
  }
  return scorer.take();
}

}  // namespace agon::tournament
