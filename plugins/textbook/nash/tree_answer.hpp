// What nash adds for a game of several turns.
#pragma once

#include "answer.hpp"

namespace agon::textbook {

/// The pure equilibria of a tree that has too many plans for a table, if they can be had.
Answer pure_answer(const ExtensiveForm& tree, const Lab& lab);

/// Says of each row whether it is subgame-perfect, and adds the perfect ones that are missing.
void judge_perfection(const Reading& reading, Answer& answer, const Lab& lab);

/// The count of the perfect ones, and each one's play and beliefs at each information set.
void report_plans(const ExtensiveForm& tree, const Answer& answer, const Lab& lab,
                  Findings& findings);

}  // namespace agon::textbook
