#pragma once

#include "worths.hpp"

namespace agon::textbook {

/// A coalition is worth 1 if its weights reach the quota, which is above 0 and within their sum.
struct Voting {
  std::vector<Exact> weights;
  Exact quota;

  /// Refuses if the weights have too many different sums.
  Contributions contributions(const Lab& lab) const;
  /// Those without whom the others cannot win. The core is all the ways to share among them.
  std::vector<std::size_t> veto_players() const;
  /// With a kind for each different weight, or for each player. Nothing if that is too many.
  std::optional<Worths> worths(bool merges_equals) const;
  /// By player. Nothing if there are too many different weights, or two players can each win alone.
  std::optional<std::vector<Exact>> nucleolus(const Lab& lab) const;
};

}  // namespace agon::textbook
