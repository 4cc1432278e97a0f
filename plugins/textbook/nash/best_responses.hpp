#pragma once

#include "answer.hpp"

namespace agon::textbook {

/// For two seats: the table with their best responses marked, and for two moves each their curves.
void show_best_responses(const NormalForm& form, const Answer& answer, Findings& findings);

/// Whether the strategies are an equilibrium, and each seat's best response to the others'.
void check_strategies(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                      const Lab& lab, Findings& findings);

}  // namespace agon::textbook
