// The resample of a game that has none of its own.
#include <agon/detail/game_adapter.hpp>

namespace agon::detail {
namespace {

constexpr int most_attempts = 20'000;

/// Follows one seat's log, and notices the first event that departs from it.
class LogFollower final : public EventSink {
 public:
  LogFollower(Log log, Seat seat) : log_(log), seat_(seat) {}

  void hear(const Event& event, Seats audience) noexcept override {
    if (!contains(audience, seat_) || !agrees_) return;
    agrees_ = next_ < log_.size() && log_[next_] == event;
    if (agrees_) ++next_;
  }
  bool agrees() const { return agrees_; }
  bool is_finished() const { return next_ == log_.size(); }

  /// The move that the log shows `mover` making, if it is among the next `within` events.
  std::optional<Move> logged_move(Seat mover, int within) const {
    for (const Event& event : log_.subspan(next_)) {
      if (within-- == 0 || !event.is<Moved>()) break;
      if (event.seat == mover) return event.as<Moved>().value_or(Moved{}).move;
    }
    return std::nullopt;
  }

 private:
  Log log_;
  Seat seat_;
  std::size_t next_ = 0;
  bool agrees_ = true;
};

/// Replays the match. What the seat witnessed is steered to agree with its log; the rest is drawn
/// freely, and an attempt that the log then contradicts is rejected.
class Replay {
 public:
  Replay(const Game& game, const GameInfo& info, const Situation& known, Rng& rng, void* state)
      : game_(game),
        info_(info),
        known_(known),
        rng_(rng),
        state_(state),
        follower_(known.log.view(), known.seat),
        spare_(std::max(info.state_size, info.view_size)),
        moves_(static_cast<std::size_t>(info.most_choices)),
        outcomes_(static_cast<std::size_t>(info.most_choices)),
        agreeing_(static_cast<std::size_t>(info.most_choices)) {}

  bool attempt() {
    follower_ = LogFollower(known_.log.view(), known_.seat);
    check(game_.start(state_));
    for (std::int64_t turns = 0; turns <= info_.most_turns; ++turns) {
      Turn turn;
      check(game_.turn(state_, turn));
      if (turn.is_over()) return false;
      if (follower_.is_finished() && contains(turn.movers, known_.seat)) return shows_known_view();
      if (!(turn.is_chance() ? take_chance(turn) : take_moves(turn))) return false;
      if (!follower_.agrees()) return false;
    }
    return false;
  }

 private:
  bool shows_known_view() {
    check(game_.view(state_, known_.seat, spare_.data()));
    return std::memcmp(spare_.data(), known_.view, static_cast<std::size_t>(info_.view_size)) == 0;
  }

  bool take_chance(const Turn& turn) {
    Move outcome = 0;
    if (contains(turn.witnesses, known_.seat)) {
      outcomes_.clear();
      agreeing_.clear();
      check(game_.chance(state_, outcomes_));
      for (const WeightedMove& option : outcomes_) {
        LogFollower trial = follower_;
        std::memcpy(spare_.data(), state_, static_cast<std::size_t>(info_.state_size));
        check(game_.apply(spare_.data(), option.move, &trial));
        if (trial.agrees()) agreeing_.add(option.move, option.weight);
      }
      if (agreeing_.empty()) return false;
      outcome = agreeing_.draw(rng_);
    } else {
      check(game_.sample(state_, rng_, outcome));
    }
    check(game_.apply(state_, outcome, &follower_));
    return true;
  }

  bool take_moves(const Turn& turn) {
    std::array<Move, max_seats> by_seat{};
    for (const Seat mover : EachSeat(turn.movers)) {
      moves_.clear();
      check(game_.moves(state_, mover, moves_));
      if (contains(turn.witnesses | only(mover), known_.seat)) {
        const auto move = follower_.logged_move(mover, std::popcount(turn.movers));
        if (!move || std::find(moves_.begin(), moves_.end(), *move) == moves_.end()) return false;
        by_seat[mover] = *move;
      } else {
        by_seat[mover] = moves_.draw(rng_);
      }
    }
    const auto seats = static_cast<std::size_t>(info_.seats);
    check(turn.is_joint() ? game_.apply_joint(state_, {by_seat.data(), seats}, &follower_)
                          : game_.apply(state_, by_seat[turn.seat], &follower_));
    return true;
  }

  const Game& game_;
  const GameInfo& info_;
  const Situation& known_;
  Rng& rng_;
  void* state_;
  LogFollower follower_;
  ViewBuffer spare_;
  MoveBuffer moves_;
  WeightBuffer outcomes_;
  WeightBuffer agreeing_;
};

}  // namespace

void resample_by_replay(const Game& game, const GameInfo& info, const Situation& known, Rng& rng,
                        void* state) {
  Replay replay(game, info, known, rng, state);
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (replay.attempt()) return;
  }
  throw Refusal(
      concat("no state that fits the seat's log turned up in ", grouped(most_attempts),
             " guesses; for search, the game needs: State resample(const View&, "
             "agon::Seat, agon::Log, agon::Rng&) const, in which the Log may be left out"));
}

}  // namespace agon::detail
