// One exact equilibrium of two seats.
#pragma once

#include "forms/extensive_form.hpp"

namespace agon::textbook {

bool has_constant_sum(const NormalForm& form);

/// Of a table with a constant sum. `is_unique` is set if there is surely no other.
std::vector<Mixture> minimax(const NormalForm& form, bool& is_unique, const Lab& lab);

/// Each gives nothing if it takes too long. `effort` is the share of the most work to spend.
std::optional<std::vector<Mixture>> one_equilibrium(const NormalForm& form, double effort,
                                                    const Lab& lab);
/// Of a tree in which no more than two seats decide.
std::optional<Behaviour> one_equilibrium(const ExtensiveForm& tree, const Lab& lab);

}  // namespace agon::textbook
