// A belief is a mixture of an information set's nodes.
#pragma once

#include "forms/extensive_form.hpp"

namespace agon::textbook {

/// Empty if play never comes there. `reach` is by node.
Mixture belief_by_bayes(const ExtensiveForm::InformationSet& set, const std::vector<Exact>& reach);

/// The one under which the set's moves in `behaviour` are best by the widest margin. Empty if they
/// are best under none.
Mixture belief_that_justifies(const ExtensiveForm& tree, const Behaviour& behaviour,
                              std::size_t set, const Lab& lab);

/// For each node of the set, the moves and outcomes that tell it from the others.
std::vector<std::string> node_names(const ExtensiveForm& tree,
                                    const ExtensiveForm::InformationSet& set);

}  // namespace agon::textbook
