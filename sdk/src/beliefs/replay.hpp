// Guessing a seat's state where there are too many to list.
#pragma once

#include "log_follower.hpp"

namespace agon::beliefs {

/// Replays the match. What the seat witnessed is steered to agree with its log and the rest is
/// drawn freely. A replay is then kept with a chance in proportion to how likely it makes what was
/// steered.
class Replay {
 public:
  Replay(const Game& game, const GameInfo& info, const Situation& known);

  /// Finds out how likely a replay can make the log. False if too few would be kept for a search.
  bool calibrate();
  /// Only after `calibrate` has succeeded.
  void draw(Rng& rng, void* state);

 private:
  /// The logarithm of the likelihood, or nothing if the log contradicts the replay.
  std::optional<double> attempt(Rng& rng);
  /// Each returns the chance of what it steered: 0 if that cannot happen.
  double take_chance(const Turn& turn, Rng& rng);
  double take_moves(const Turn& turn, Rng& rng);
  bool shows_known_view();

  const Game& game_;
  const GameInfo& info_;
  const Situation& known_;
  double highest_log_likelihood_ = 0;
  LogFollower follower_;
  Position state_;
  Position trial_;
  ViewBuffer view_;
  MoveBuffer moves_;
  WeightBuffer outcomes_;
  WeightBuffer agreeing_;
};

}  // namespace agon::beliefs
