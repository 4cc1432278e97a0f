// What trying entries has shown, as text.
#pragma once

#include "model/trial.hpp"

namespace agon::report {

/// Empty for a scenario without entries.
std::string roll_call_text(const results::RollCall& roll);
/// Its payoffs, what it printed, and its faults.
std::string trial_text(const results::Trial& trial);
/// A message of several lines, set off below a heading.
std::string set_off(std::string_view text);

}  // namespace agon::report
