#pragma once

#include <agon/boundary/game.hpp>

namespace agon {

/// An extension of games that play many matches in one call, to a referee's results but faster.
class MatchSeries {
 public:
  static constexpr const char* name = "agon.match_series/1";
  /// Plays each deal once. No player may read the log; a null one moves at random.
  /// It adds to `sums`, in the units of `Tally`: each seat's payoff, each measure, and the moves.
  /// `measures` is room for those of one match.
  virtual Status add_up(Span<Player* const> players, Span<const std::uint64_t> deal_seeds,
                        Span<double> measures, Span<Int128> sums) const noexcept = 0;

 protected:
  ~MatchSeries() = default;
};

}  // namespace agon
