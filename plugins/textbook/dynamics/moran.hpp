// The Moran process: at each step one member, chosen in proportion to its fitness, puts a copy of
// itself in the place of one chosen evenly.
#pragma once

#include "stability.hpp"

namespace agon::textbook {

struct Moran {
  int population = 2;
  Exact background = 0;  ///< Fitness is this and the mean payoff against all the others.

  /// The least that either kind has while both are there.
  Exact lowest_fitness(const Earnings& earnings, std::size_t a, std::size_t b) const;
  /// The chance that one invader's copies take over. No fitness may be negative. Nothing if play
  /// can come to where nobody has any.
  std::optional<Exact> fixation(const Earnings& earnings, std::size_t invader,
                                std::size_t resident) const;
};

}  // namespace agon::textbook
