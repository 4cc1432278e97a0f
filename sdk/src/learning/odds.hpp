#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace agon::detail {

/// In place, by the softmax.
inline void turn_into_odds(std::span<float> scores) {
  const float highest = std::ranges::max(scores);
  float sum = 0;
  for (float& score : scores) sum += score = std::exp(std::max(score - highest, -30.F));
  for (float& score : scores) score /= sum;
}

}  // namespace agon::detail
