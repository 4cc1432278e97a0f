#include "tournament/unit.hpp"

#include <agon/walk.hpp>

#include "session/session.hpp"
#include "tournament/match_sheet.hpp"

namespace agon::tournament {
namespace {

/// Plays a unit's deals with a player for each copy of a member.
class Dealer {
 public:
  Dealer(const Plan& plan, const Field& field, const Unit& unit)
      : seed_(plan.seed),
        lineup_(unit.table, plan.game.info(), unit.rotation, plan.seed),
        match_(plan.game) {
    for (int copy = 0; copy < lineup_.copies(); ++copy) {
      const AnyStrategy& strategy = field[unit.table.entrants[lineup_.member_of(copy)]]->strategy;
      copies_.push_back({player_of(strategy), strategy.info().reads_log});
    }
    take_seats();
  }

  const Lineup& lineup() const { return lineup_; }

  const Match& play(std::int64_t deal, EventSink* observer = nullptr) {
    if (lineup_.varies()) {
      lineup_.arrange(deal);
      take_seats();
    }
    match_.play(seed_of_deal(seed_, deal), observer);
    return match_;
  }

 private:
  struct Copy {
    std::unique_ptr<Player> player;
    bool reads_log = false;
  };

  void take_seats() {
    for (Seat seat = 0; seat < lineup_.seats(); ++seat) {
      const Copy& copy = copies_[lineup_.copy_in(seat)];
      match_.seat(seat, copy.player.get(), copy.reads_log);
    }
  }

  std::uint64_t seed_;
  Lineup lineup_;
  std::vector<Copy> copies_;
  Match match_;
};

struct MoveRecorder final : EventSink {
  explicit MoveRecorder(int seats) : by_seat(seats) {}
  void hear(const Event& event, Seats) noexcept override {
    if (const auto moved = event.as<Moved>()) by_seat[event.seat].push_back(moved->move);
  }

  std::vector<std::vector<Move>> by_seat;
};

}  // namespace

[[gnu::flatten]] Sums play_unit(const Plan& plan, const Field& field, const Unit& unit,
                                const Stop& stop, MatchSheet* sheet) {
  Dealer dealer(plan, field, unit);
  Scorer scorer(plan.game.info(), unit.table);
  Onlooker onlooker(plan.game.info(), unit.table);
  const bool is_watched = !onlooker.is_idle();
  MoveRecorder recorder(is_watched ? plan.game.seats() : 0);
  for (std::int64_t deal = unit.first_deal; deal < unit.end_deal(); ++deal) {
    stop.check();
    const bool is_followed = is_watched && onlooker.wants_moves(deal);
    const Match& match = dealer.play(deal, is_followed ? &recorder : nullptr);
    // Standings rest on the facts. The first deals show any slip that would move a figure.
    if (deal < 100) require_fitting_payoffs(plan.game, match.payoffs());
    scorer.add(deal, dealer.lineup(), match.payoffs(), match.fingerprint());
    if (sheet != nullptr) [[unlikely]]
      sheet->add(unit, deal, match);
    if (is_watched) onlooker.add_measures(deal, dealer.lineup(), match.measures());
    if (!is_followed) continue;
    onlooker.add_moves(dealer.lineup(), recorder.by_seat);
    for (std::vector<Move>& moves : recorder.by_seat) moves.clear();
  }
  Sums sums = scorer.take();
  sums.manners = onlooker.take();
  return sums;
}

std::vector<Ratio> play_heard(const Plan& plan, const Field& field, const Unit& unit,
                              EventSink& observer) {
  Dealer dealer(plan, field, unit);
  const std::span payoffs = dealer.play(unit.first_deal, &observer).payoffs();
  return {payoffs.begin(), payoffs.end()};
}

}  // namespace agon::tournament
