#pragma once

#include <agon/boundary/game.hpp>

namespace agon {

/// An extension of games that can guess how an unfinished match will end, for searches.
class Estimator {
 public:
  static constexpr const char* name = "agon.estimate/1";
  /// Null if the game has none.
  static const Estimator* of(const Game& game) {
    return static_cast<const Estimator*>(game.extension(name));
  }

  /// Each seat's expected payoff, in a state that is not over.
  virtual Status estimate(const void* state, Span<double> out) const noexcept = 0;

 protected:
  ~Estimator() = default;
};

}  // namespace agon
