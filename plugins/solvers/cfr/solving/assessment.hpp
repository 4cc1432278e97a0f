#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace agon::solvers::cfr {

/// Of a policy, by seat.
template <class Number>
struct Assessment {
  std::vector<Number> payoffs;    ///< When all play it.
  std::vector<Number> responses;  ///< By a best response, when the others play it.

  Number nash_conv() const {
    Number gains{0};
    for (std::size_t seat = 0; seat < payoffs.size(); ++seat) {
      gains = gains + (responses[seat] - payoffs[seat]);
    }
    return std::max(Number{0}, gains);
  }
  Number exploitability() const { return nash_conv() / Number(static_cast<int>(payoffs.size())); }
};

}  // namespace agon::solvers::cfr
