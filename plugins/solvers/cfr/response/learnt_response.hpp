#pragma once

#include <agon/agon.hpp>

namespace agon::solvers::cfr {

/// All its figures are from deals that played no part in the learning.
struct LearntResponse {
  Estimate gain;                  ///< Averaged over the seats, and never below 0.
  std::vector<Estimate> payoffs;  ///< By the seat in which it responds.
  std::int64_t matches = 0;       ///< In which it learnt.
  std::int64_t deals = 0;         ///< On which it was scored, in every seat.
  std::string adviser;            ///< The strategy that it started from, if any.

  /// "0.100 (0.090 to 0.110)"
  std::string gain_in_words() const;
  void add_to(Findings& findings) const;
};

/// Learns to play against a strategy in all other seats, which it only ever plays against. Without
/// `matches`, it goes by how long they are and what kind of strategy that is.
LearntResponse learn_response(const AnyGame& game, const AnyStrategy& strategy,
                              std::optional<std::int64_t> matches, const Lab& lab);

}  // namespace agon::solvers::cfr
