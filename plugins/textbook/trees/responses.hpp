// What play in a tree is worth, and a seat's best response to it.
#pragma once

#include "forms/extensive_form.hpp"

namespace agon::textbook {

/// By node: how likely play is to get there.
std::vector<Exact> reach_of(const ExtensiveForm& tree, const Behaviour& behaviour);

/// What the seats expect from that node on.
std::vector<Exact> payoffs_of(const ExtensiveForm& tree, const Behaviour& behaviour,
                              std::size_t node = 0);

struct BestResponse {
  Exact payoff;
  MoveSets moves;  ///< By set: the seat's best. All are, where the others' play never leads.
};

BestResponse best_response(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t seat);

/// The most that a seat gains by changing its play.
Exact regret_of(const ExtensiveForm& tree, const Behaviour& behaviour);

/// Gives each set that is left open a best move.
Behaviour filled_in(const ExtensiveForm& tree, Behaviour behaviour);

/// A pure equilibrium, if best responses in turn lead from even chances to one.
std::optional<Behaviour> resting_point(const ExtensiveForm& tree, const Lab& lab);

/// Every pure equilibrium of whole plans, or nothing if they take too long to find.
std::optional<std::vector<Behaviour>> pure_equilibria(const ExtensiveForm& tree, const Lab& lab);

}  // namespace agon::textbook
