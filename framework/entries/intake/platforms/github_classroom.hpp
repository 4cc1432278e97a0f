// Repositories called `assignment-login` or `assignment-team`. They are read as plain folders.
#pragma once

#include "entries/intake/intake.hpp"

namespace agon::intake {

/// Gives each repository to its student or team on the roster. Throws Refusal.
void apply_roster(const fs::path& roster, Submissions& submissions);

}  // namespace agon::intake
