// Each check plays its own match in `playing`, and throws Breach at the first broken rule.
#pragma once

#include "playing.hpp"

namespace agon::conformance {

void check_moves(Playing& playing, Rng& rng);
void check_ending(Playing& playing, Rng& rng);
void check_facts(Playing& playing, Rng& rng);
void check_descriptions(Playing& playing, Rng& rng);
void check_picture(Playing& playing, Rng& rng);
void check_repeatability(Playing& playing, Rng& rng);
void check_fast_paths(Playing& playing, Rng& rng);
void check_secrets(Playing& playing, Rng& rng);
void check_resampling(Playing& playing, Rng& rng);
void check_resample_odds(Playing& playing, Rng& rng);
void check_default_resample(Playing& playing, Rng& rng);

/// Thrown by a check whose match gave it nothing that it could judge.
struct Inconclusive {};

/// Plays to the end at random, calling `inspect` before each turn.
template <class Inspect>
void walk(Playing& playing, Rng& rng, Inspect inspect) {
  while (!playing.turn().is_over()) {
    inspect();
    playing.take(playing.random_step(rng));
  }
}

/// True at every early turn and ever more rarely later, so that costly looks stay cheap overall.
inline bool is_spot_check(const Playing& playing, Rng& rng, std::size_t early_turns) {
  return rng.below(playing.steps().size() + 1) < early_turns;
}

}  // namespace agon::conformance
