#pragma once

#include <agon/any_game.hpp>
#include <algorithm>
#include <optional>

namespace agon::beliefs {

/// Follows one seat's log through a guessed match, and notices the first event that departs from
/// it.
class LogFollower final : public EventSink {
 public:
  explicit LogFollower(const Situation& known, std::size_t followed = 0)
      : log_(known.log.view()), seat_(known.seat), followed_(followed) {}

  void hear(const Event& event, Seats audience) noexcept override {
    if (!contains(audience, seat_) || !agrees_) return;
    agrees_ = followed_ < log_.size() && log_[followed_] == event;
    if (agrees_) ++followed_;
  }
  bool agrees() const { return agrees_; }
  std::size_t followed() const { return followed_; }
  /// Whether `turn` is the one at which the seat has to decide.
  bool has_arrived(const Turn& turn) const {
    return followed_ == log_.size() && contains(turn.movers, seat_);
  }
  bool sees(const Turn& turn, Seat mover) const {
    return contains(turn.witnesses | only(mover), seat_);
  }

  /// The move that the log shows `mover` making in `turn`, if it is among `legal`.
  std::optional<Move> logged_move(const Turn& turn, Seat mover, const Moves& legal) const {
    for (int left = std::popcount(turn.movers); const Event& event : log_.subspan(followed_)) {
      if (left-- == 0 || !event.is<Moved>()) break;
      if (event.seat != mover) continue;
      const Move move = event.as<Moved>()->move;
      if (std::ranges::find(legal, move) != legal.end()) return move;
    }
    return std::nullopt;
  }

 private:
  Log log_;
  Seat seat_;
  std::size_t followed_;
  bool agrees_ = true;
};

}  // namespace agon::beliefs
