// A game of coalitions, and the ways to share what all of them make together.
#pragma once

#include <agon/agon.hpp>
#include <agon/exact.hpp>

namespace agon::textbook {

// Limit (Textbook): `coalition`: players with `values`, or of different weights for the nucleolus
inline constexpr std::size_t most_distinct_players = 16;

/// What each coalition can get by itself. Players of one kind are interchangeable.
struct Worths {
  std::vector<std::size_t> kinds;  ///< How many players there are of each.
  /// By how many of each kind take part, the first kind counting fastest. So if all players differ,
  /// an index has a bit for each.
  std::vector<Exact> values{};

  std::vector<Exact> members(std::size_t coalition) const;
  /// What one player of that kind gets alone.
  const Exact& alone(std::size_t kind) const;
};

/// What players add to coalitions.
struct Contributions {
  std::vector<Exact> shapley;
  std::vector<Exact> swings;  ///< The sum over all coalitions of the others.

  /// One more player, from the sum of what it adds to the others' coalitions of each size.
  void add(const std::vector<Exact>& by_size);
};

/// All players must differ.
Contributions contributions_to(const Worths& worths);

/// By kind. Nothing if the players can get more alone than all together.
std::optional<std::vector<Exact>> nucleolus_of(const Worths& worths, const Lab& lab);

/// Whether no coalition can get more by itself than these shares, by kind, give it.
bool is_in_core(const Worths& worths, const std::vector<Exact>& shares);

}  // namespace agon::textbook
