#include "replay.hpp"

#include <cmath>

namespace agon::beliefs {

Replay::Replay(const Game& game, const GameInfo& info, const Situation& known)
    : game_(game),
      info_(info),
      known_(known),
      follower_(known),
      state_(info.state_size),
      trial_(info.state_size),
      view_(info.view_size),
      moves_(static_cast<std::size_t>(info.most_choices)),
      outcomes_(static_cast<std::size_t>(info.most_choices)),
      agreeing_(static_cast<std::size_t>(info.most_choices)) {}

bool Replay::calibrate() {
  constexpr double enough_kept = 100;
  constexpr double most_attempts_per_kept = 3000;
  constexpr double credit = 7;
  Rng rng;  // Not the caller's, whose luck must not depend on whether this was done before.
  double kept = 0;
  for (int attempts = 0; attempts < most_attempts_per_kept * (kept + credit); ++attempts) {
    const auto found = attempt(rng);
    if (!found) continue;
    if (kept == 0 || *found > highest_log_likelihood_) {
      if (kept > 0) kept *= std::exp(highest_log_likelihood_ - *found);
      highest_log_likelihood_ = *found;
    }
    kept += std::exp(*found - highest_log_likelihood_);
    if (kept >= enough_kept) return true;
  }
  return false;
}

void Replay::draw(Rng& rng, void* state) {
  std::optional<double> found;
  while (!found || rng.unit() >= std::exp(*found - highest_log_likelihood_)) found = attempt(rng);
  std::memcpy(state, state_.data(), static_cast<std::size_t>(info_.state_size));
}

std::optional<double> Replay::attempt(Rng& rng) {
  follower_ = LogFollower(known_);
  check(game_.start(state_.data()));
  double log_likelihood = 0;
  for (std::int64_t turns = 0; turns <= info_.most_turns; ++turns) {
    Turn turn;
    check(game_.turn(state_.data(), turn));
    if (turn.is_over()) break;
    if (follower_.has_arrived(turn))
      return shows_known_view() ? std::optional(log_likelihood) : std::nullopt;
    const double chance = turn.is_chance() ? take_chance(turn, rng) : take_moves(turn, rng);
    if (chance == 0 || !follower_.agrees()) break;
    if (chance < 1) log_likelihood += std::log(chance);
  }
  return std::nullopt;
}

double Replay::take_chance(const Turn& turn, Rng& rng) {
  if (!contains(turn.witnesses, known_.seat)) {
    Move outcome = 0;
    check(game_.sample(state_.data(), rng, outcome));
    check(game_.apply(state_.data(), outcome, &follower_));
    return 1;
  }
  outcomes_.clear();
  agreeing_.clear();
  check(game_.chance(state_.data(), outcomes_));
  for (const auto& [outcome, weight] : outcomes_) {
    LogFollower follower = follower_;
    trial_ = state_;
    check(game_.apply(trial_.data(), outcome, &follower));
    if (follower.agrees()) agreeing_.add(outcome, weight);
  }
  if (agreeing_.empty()) return 0;
  check(game_.apply(state_.data(), agreeing_.draw(rng), &follower_));
  return static_cast<double>(agreeing_.total()) / static_cast<double>(outcomes_.total());
}

double Replay::take_moves(const Turn& turn, Rng& rng) {
  std::array<Move, max_seats> by_seat{};
  double chance = 1;
  for (const Seat mover : EachSeat(turn.movers)) {
    moves_.clear();
    check(game_.moves(state_.data(), mover, moves_));
    if (follower_.sees(turn, mover)) {
      const auto move = follower_.logged_move(turn, mover, moves_);
      if (!move) return 0;
      by_seat[mover] = *move;
      chance /= static_cast<double>(moves_.size());
    } else {
      by_seat[mover] = moves_.draw(rng);
    }
  }
  const auto seats = static_cast<std::size_t>(info_.seats);
  check(turn.is_joint() ? game_.apply_joint(state_.data(), {by_seat.data(), seats}, &follower_)
                        : game_.apply(state_.data(), by_seat[turn.seat], &follower_));
  return chance;
}

bool Replay::shows_known_view() {
  check(game_.view(state_.data(), known_.seat, view_.data()));
  return std::memcmp(view_.data(), known_.view, static_cast<std::size_t>(info_.view_size)) == 0;
}

}  // namespace agon::beliefs
