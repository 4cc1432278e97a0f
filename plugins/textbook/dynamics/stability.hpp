// Which mixes of a population resist every small group of mutants.
#pragma once

#include "algebra/tableau.hpp"
#include "forms/normal_form.hpp"

namespace agon::textbook {

/// What each row's move earns against each column's.
using Earnings = Grid<Exact>;

Exact earned_against(const std::vector<Exact>& row, const Mixture& mix);

/// A mix that is a best response to itself.
struct SymmetricEquilibrium {
  enum class Stability : std::uint8_t { stable, neutral, invaded, unknown };

  Mixture mix;
  Exact payoff;
  Stability stability = Stability::unknown;
  /// Earns as much against the mix as the mix does. Against itself it earns more than the mix does
  /// if that is invaded, and the same if it is neutral.
  Mixture mutant{};
};

struct SymmetricEquilibria {
  std::vector<SymmetricEquilibrium> listed;  ///< Those with the fewest moves come first.
  bool has_every_extreme = true;             ///< If not, it has every pure one.
};

/// Every evolutionarily stable mix is one of the extreme ones.
SymmetricEquilibria symmetric_equilibria(const Earnings& earnings, const Lab& lab);

}  // namespace agon::textbook
