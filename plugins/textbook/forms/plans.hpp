// A tree's reduced normal form.
#pragma once

#include "extensive_form.hpp"

namespace agon::textbook {

/// A seat's move at each of its information sets that its own earlier moves leave possible, in the
/// order of the sets.
using Plan = std::vector<ExtensiveForm::Choice>;

double count_plans(const ExtensiveForm& tree, std::size_t seat);

/// Visits those made of `allowed` moves, which are given by set, until `visit` returns false.
/// Returns whether it saw them all. Without `allowed`, any move is.
bool for_each_plan(const ExtensiveForm& tree, std::size_t seat, const MoveSets* allowed,
                   const std::function<bool(const Plan&)>& visit);

/// Whether the table of plans has no more payoffs than that, and is quick to fill.
bool has_table_within(const ExtensiveForm& tree, double payoffs);
/// By seat.
std::vector<std::vector<Plan>> all_plans(const ExtensiveForm& tree);
NormalForm table_of_plans(const ExtensiveForm& tree, const std::vector<std::vector<Plan>>& plans);

/// What plays as each seat's mixture of its plans does.
Behaviour behaviour_of(const ExtensiveForm& tree, const std::vector<std::vector<Plan>>& plans,
                       const std::vector<Mixture>& mixtures);

/// Leaves open the sets that a seat's own moves never lead to.
Behaviour reduced(const ExtensiveForm& tree, Behaviour behaviour);

}  // namespace agon::textbook
